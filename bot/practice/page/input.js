// Takes keys and clicks, logs them, and loses or delays them as the faults say.
import { after, now } from "./dom.js";
import { closeDialog, dialogAge } from "./notices.js";
import { draw } from "./random.js";
import { publish, report } from "./report.js";
import { options } from "./setup.js";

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
}

/** `press` gets lower-case letters, and other keys by name. */
export function listen(press) {
  const deliver = (key) => after(options.key_delay, () => press(key.length === 1 ? key.toLowerCase() : key));

  addEventListener(options.key_up ? "keyup" : "keydown", (event) => {
    const shortcut = event.metaKey || (event.ctrlKey && !event.altKey);
    const dropped = !shortcut && isLost(event);
    log("key", event.key, dropped);
    if (event.key === "Escape") closeDialog();
    if (dropped || shortcut) return;
    lastTaken = event.timeStamp;
    deliver(event.key);
  });

  addEventListener("click", (event) => {
    const key = event.target.closest?.(".key")?.dataset.key ?? null;
    log("click", key, false);
    if (key) deliver(key);
  });
}
