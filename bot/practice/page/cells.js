// A row whose tiles are each a text box. A space in the typed word is a box that is still empty.
import { draw } from "./random.js";
import { alphabet, options } from "./setup.js";

const advances = options.tile_boxes === "advancing";
const startsFocused = draw("cells") < 0.6;

/** The place of the box that has the focus, or null. */
export let cursor = null;

export function focusCell(place) {
  cursor = place;
}

export function beginRow() {
  cursor = options.tile_boxes && startsFocused ? 0 : null;
}

function withLetter(typed, letter) {
  const cells = [...typed.padEnd(options.length)];
  cells[cursor] = letter;
  return cells.join("").trimEnd();
}

/** The typed word after this key. */
export function editCells(typed, key) {
  if (cursor === null) return typed;
  const isEmpty = (typed[cursor] ?? " ") === " ";
  if (key === "Backspace") {
    if (isEmpty && advances) cursor = Math.max(0, cursor - 1);
    return withLetter(typed, " ");
  }
  const edited = alphabet.includes(key) && isEmpty ? withLetter(typed, key) : typed;
  if (key === "Tab" || (advances && edited !== typed)) cursor = Math.min(options.length - 1, cursor + 1);
  return edited;
}
