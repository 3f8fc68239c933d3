// Tells the server what happened, and goes where it says.
import { visit } from "./setup.js";

/** The fields are those of Report in report.py. */
export const report = { inputs: [], short_enters: 0, repeated_enters: 0, restarts: 0, animation_seconds: 0 };

let sending = false;
let stale = false;

/** Reports go one at a time, so that an older one cannot overtake a newer. */
export async function publish(changes = {}) {
  Object.assign(report, changes);
  stale = true;
  if (sending) return;
  sending = true;
  while (stale) {
    // Gathers all the changes that one event makes.
    await null;
    stale = false;
    // The game stays playable after its server has gone.
    await fetch(`/report?${visit}`, { method: "POST", body: JSON.stringify(report) }).catch(() => {});
  }
  sending = false;
}

export async function followServer() {
  const destination = await fetch(`/destination?${visit}`).then(
    (reply) => reply.text(),
    () => "",
  );
  if (destination) location.replace(destination);
}
