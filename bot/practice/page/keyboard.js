// Draws the on-screen keyboard.
import { byId, element, range } from "./dom.js";
import { alphabet, look, options } from "./setup.js";

const LATIN = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
const LAYOUTS = {
  de: ["qwertzuiopü", "asdfghjklöä", "yxcvbnm"],
  el: ["ερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ"],
  es: ["qwertyuiop", "asdfghjklñ", "zxcvbnm"],
  fr: ["azertyuiop", "qsdfghjklm", "wxcvbn"],
  sv: ["qwertyuiopå", "asdfghjklöä", "zxcvbnm"],
  tr: ["ertyuıopğü", "asdfghjklşi", "zcvbnmöç"],
  uk: ["йцукенгшщзхї", "фівапролджє", "ґячсмитьбю"],
  ru: ["йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю"],
};
const LABELS = {
  mixed: { Enter: "Enter", Backspace: "⌫" },
  swapped: { Backspace: "⌫", Enter: "Enter" },
  words: { Enter: "Enter", Backspace: "Del" },
  symbols: { Enter: "↵", Backspace: "⌫" },
};

function padRows() {
  const signs = [..."+-*/="].filter((sign) => alphabet.includes(sign));
  const digits = look.key_order === "alphabet" ? ["123", "456", "789", "0"] : ["1234567890"];
  return [...digits.map((row) => [...row]), ...(signs.length ? [signs] : [])];
}

function letterRows() {
  if (options.words) return padRows();
  const usual = alphabet.includes("ж") ? LAYOUTS.ru : LATIN;
  const isTaken = (letter) => options.lang in LAYOUTS || usual === LATIN || alphabet.includes(letter);
  const layout = (LAYOUTS[options.lang] ?? usual).map((row) => [...row].filter(isTaken));
  if (look.key_order === "alphabet") {
    const across = Math.ceil((alphabet.length + 2) / layout.length);
    return range(layout.length).map((row) => alphabet.slice(row * across, (row + 1) * across));
  }
  const others = alphabet.filter((letter) => !layout.flat().includes(letter));
  return others.length ? [others, ...layout] : layout;
}

function key(name, label = name) {
  const node = element("div", "key", label);
  node.dataset.key = name;
  node.classList.toggle("wide", name.length > 1);
  node.classList.toggle("worded", label.length > 1);
  return node;
}

export function buildKeyboard() {
  if (look.keys === "none") return;
  const rows = letterRows().map((letters) => letters.map((letter) => key(letter)));
  const [left, right] = Object.entries(LABELS[look.key_labels]).map(([name, label]) => key(name, label));
  rows.push([left, ...rows.pop(), right]);
  const keyboard = element("div", "keyboard", ...rows.map((keys) => element("div", "keys", ...keys)));
  keyboard.style.setProperty("--keys-across", Math.max(...rows.map((keys) => keys.length)) + 0.5);
  byId("controls").append(keyboard);
}

/** Each key takes the best mark that its letter has had on any board. */
export function colourKeys(game) {
  const clues = game.answers.flatMap((answer) => game.clues(answer));
  for (const node of document.querySelectorAll(".key")) {
    const marks = clues.flatMap(({ word, feedback }) =>
      [...feedback].filter((_, at) => word[at] === node.dataset.key),
    );
    const best = [..."GYB"].find((mark) => marks.includes(mark));
    if (best) node.dataset.state = best;
    else delete node.dataset.state;
  }
}
