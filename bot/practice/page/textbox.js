// The game's own text box: a drawn one that mirrors the keys, or a real field.
import { byId, element } from "./dom.js";
import { button, dress } from "./dress.js";
import { say } from "./phrases.js";
import { between, draw, pick } from "./random.js";
import { options } from "./setup.js";

const lowered = (text) => text.toLocaleLowerCase(options.lang);

function fieldRow(setTyped, submit) {
  const field = element("input", "field");
  Object.assign(field, { maxLength: options.length, spellcheck: false, autocomplete: "off" });
  field.dataset.place = "field";
  field.style.width = `calc(var(--board-width) * ${between("box", 0.55, 0.95)})`;
  if (options.box_style === "bare" || (options.box_style && draw("hint") < 0.5)) field.placeholder = say("guess");
  field.addEventListener("input", () => setTyped(lowered(field.value)));
  const row = dress(element("div", "field-row", field), "box");
  const keepsFocus = draw("box") < 0.5;
  if (keepsFocus) requestAnimationFrame(() => field.focus({ preventScroll: true }));
  if (options.box_submit === "enter") return row;
  const send = button(pick("box", ["send", "ok"]), true, () => {
    submit();
    if (keepsFocus) field.focus();
  });
  send.dataset.place = "send";
  row.append(send);
  return row;
}

export function buildTextBox(setTyped, submit) {
  if (!options.text_box) return;
  const box = options.text_box === "field" ? fieldRow(setTyped, submit) : element("div", "text-box");
  if (options.box_place === "above") byId("boards").before(box);
  else byId("controls").prepend(box);
}

export function drawTextBox(game) {
  document.querySelector(".text-box")?.replaceChildren(game.typed);
  const field = document.querySelector(".field");
  if (field && lowered(field.value) !== game.typed) field.value = game.typed;
}

/** Whether a key is the game's to act on. A field edits its own text, and leaves the game only Enter. */
export const reachesGame = ({ key, target }) =>
  options.text_box !== "field" ||
  (key === "Enter" && options.box_submit !== "button" && target.matches?.(".field"));
