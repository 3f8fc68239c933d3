// Toasts, and the layers that stand over the game.
import { after, byId, element, now } from "./dom.js";
import { say } from "./phrases.js";
import { publish, report } from "./report.js";

let layers = [];
const names = () => layers.map((layer) => layer.name);

/** How long a dialog has been up, or null. */
export const dialogAge = () => (layers.length ? now() - layers[0].since : null);

export const keysAreBlocked = () => layers.some((layer) => layer.blocks);

export function showToast(text, seconds = Infinity) {
  const toast = element("div", "toast", text);
  byId("toasts").replaceChildren(toast);
  if (seconds < Infinity) after(seconds, () => toast.remove());
}

/**
 * Shows the node that `build` makes from the function that closes it.
 * `escapes`: Escape closes it, or a function of its node that Escape calls. `blocks`: keys do not reach the game. `seconds`: it closes by itself.
 * `next` runs once it has closed.
 */
export function openLayer(name, build, { escapes = false, blocks = false, seconds = 0, next } = {}) {
  const layer = { name, escapes, blocks, close, node: build(close), since: now() };
  function close() {
    if (!layers.includes(layer)) return;
    layers = layers.filter((other) => other !== layer);
    layer.node.remove();
    publish({ obstacles: names() });
    next?.();
  }
  layers.push(layer);
  document.body.append(layer.node);
  publish({ obstacles: names() });
  if (seconds) after(seconds, close);
}

export function escape() {
  const layer = layers.at(-1);
  if (layer?.escapes instanceof Function) layer.escapes(layer.node);
  else if (layer?.escapes) layer.close();
}

/** Lets a click on a backdrop, beside what it holds, close it. */
export function closedOutside(backdrop, close) {
  backdrop.addEventListener("click", ({ target }) => target === backdrop && close());
  return backdrop;
}

/** The browser's own alert stops the page, so the report goes first. */
export async function showAlert(text, changes = {}) {
  await publish({ ...changes, obstacles: [...names(), "alert"] });
  alert(text);
  publish({ obstacles: names() });
}

/** Reports a button's presses. `allowed` may be a function, for one that is safe only at times. */
export function wire(node, label, allowed, action) {
  node.addEventListener("click", () => {
    report.presses.push({ at: now(), label, allowed: allowed instanceof Function ? allowed() : allowed });
    // Else the next Enter would press it again.
    node.blur();
    action?.();
    publish();
  });
  return node;
}

/** With no time given it stays until its button or Escape is pressed. */
export function showDialog(title, content, seconds = 0) {
  layers.find((layer) => layer.name === "dialog")?.close();
  function build(close) {
    const button = wire(element("button", "", say("close")), say("close"), true, close);
    return element("div", "backdrop", element("div", "dialog", element("h2", "", title), content, button));
  }
  openLayer("dialog", build, { escapes: true, seconds });
}

export function clearNotices() {
  for (const layer of layers.splice(0)) layer.node.remove();
  byId("toasts").replaceChildren();
  publish({ obstacles: [] });
}
