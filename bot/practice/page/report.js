// Tells the server what happened, and goes where it says.
import { visit } from "./setup.js";

/** The fields are those of Report in report.py. */
export const report = {
  earlier: [],
  inputs: [],
  heard: [],
  presses: [],
  short_enters: 0,
  repeated_enters: 0,
  restarts: 0,
  animation_seconds: 0,
};

let sending = null;
let stale = false;

/** Where things are on the screen, for a script that plays the user. */
function places() {
  const [left, top] = [screenX + (outerWidth - innerWidth) / 2, screenY + outerHeight - innerHeight];
  const onScreen = ({ x, y, width, height }) =>
    [left + x, top + y, width, height].map((length) => Math.round(length * devicePixelRatio));
  const shown = [...document.querySelectorAll("[data-place]")].filter((node) => node.offsetWidth);
  return Object.fromEntries([
    ["page", onScreen(new DOMRect(0, 0, innerWidth, innerHeight))],
    ...shown.map((node) => [node.dataset.place, onScreen(node.getBoundingClientRect())]),
  ]);
}

async function send() {
  while (stale) {
    // Gathers all the changes that one event makes.
    await null;
    stale = false;
    const body = JSON.stringify({ ...report, places: places() });
    // The game stays playable after its server has gone.
    await fetch(`/report?${visit}`, { method: "POST", body }).catch(() => {});
  }
  sending = null;
}

/** Reports go one at a time, so that an older one cannot overtake a newer. Resolves once all have gone. */
export function publish(changes = {}) {
  Object.assign(report, changes);
  stale = true;
  return (sending ??= send());
}

export async function followServer() {
  const destination = await fetch(`/destination?${visit}`).then(
    (reply) => reply.text(),
    () => "",
  );
  if (destination) location.replace(destination);
}
