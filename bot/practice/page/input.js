// Takes keys and clicks, logs them, and loses or delays them as the faults say.
import { coverIfDue } from "./covers.js";
import { after, now } from "./dom.js";
import { dialogAge, escape, keysAreBlocked } from "./notices.js";
import { draw } from "./random.js";
import { publish, report } from "./report.js";
import { options } from "./setup.js";
import { temptIfDue } from "./temptations.js";
import { reachesGame } from "./textbox.js";
import { clickTile, game, press } from "./turns.js";

let lastTaken = -Infinity;
let entersLost = 0;

function isLost(event) {
  if (options.ignore_keys) return true;
  if (options.ignore_capitals && event.key.length === 1 && event.key !== event.key.toLowerCase()) return true;
  if (event.timeStamp - lastTaken < options.key_gap * 1000) return true;
  return event.key === "Enter" ? entersLost++ < options.drop_enters : draw("drop") < options.drop_keys;
}

function log(source, key, dropped) {
  report.inputs.push({
    at: now(),
    source,
    key,
    dropped,
    after_end: report.result !== "playing",
    dialog_age: dialogAge(),
  });
  publish();
  // Even an Enter that a fault drops brings the cover.
  if (key === "Enter") coverIfDue(game);
  if (key === "Enter" || key?.length === 1) temptIfDue();
}

function deliver(key) {
  if (keysAreBlocked()) return;
  after(options.key_delay, () => press(key.length === 1 ? key.toLocaleLowerCase(options.lang) : key));
}

export function listen() {
  addEventListener("keydown", (event) => {
    if (!event.repeat && !event.target.matches?.(".message-box")) report.heard.push(event.key);
    if (keysAreBlocked() && event.target.matches?.(".field")) event.preventDefault();
    if (options.tile_boxes && event.key === "Tab") event.preventDefault();
    publish();
  });

  addEventListener(options.key_up ? "keyup" : "keydown", (event) => {
    const shortcut = event.metaKey || (event.ctrlKey && !event.altKey);
    const dropped = !shortcut && isLost(event);
    log("key", event.key, dropped);
    if (event.key === "Escape") escape();
    if (dropped || shortcut || (options.deaf_in_comments && event.target.id === "comments")) return;
    lastTaken = event.timeStamp;
    if (reachesGame(event)) deliver(event.key);
  });

  addEventListener("click", (event) => {
    const key = event.target.closest?.(".key")?.dataset.key ?? null;
    log("click", key, false);
    if (key) deliver(key);
    else if (options.tile_boxes) clickTile(event.target.closest?.(".tile"));
  });
}
