// Pages that look a little like a game and are none. Whatever is sent or changed here is reported.
import { logo } from "./arrival.js";
import { stillBoard } from "./board.js";
import { byId, element, now, range } from "./dom.js";
import { button, buttonRow, card, dress } from "./dress.js";
import { say } from "./phrases.js";
import { between, draw, pick } from "./random.js";
import { publish, report } from "./report.js";
import { score } from "./rules.js";
import { answers, options } from "./setup.js";

const BRANDS = ["Norvia", "Kestrel", "Altamar", "Brio", "Ondine"];
const PRICES = ["$4.99", "4,99 €", "£3", "19 zł", "49 kr", "299 ₽", "₺59", "R$ 14,90", "CHF 5.–", "120 грн"];
const chance = (share) => draw("imposter") < share;
const oneOf = (...items) => pick("imposter", items);
const text = (tag, phrase) => element(tag, "", say(phrase));
const pixels = (low, high) => `${Math.round(between("imposter", low, high))}px`;
const submit = (content) => publish({ submitted: [...(report.submitted ?? []), content] });

function field(className, value = "") {
  const node = Object.assign(element("input", className), { value, spellcheck: false, autocomplete: "off" });
  let before = value;
  node.addEventListener("input", () => {
    publish({ edits: [...(report.edits ?? []), { before, after: node.value }] });
    before = node.value;
  });
  return node;
}

/** Boxes of one character each, where the focus moves on by itself and typing replaces what is there. */
function cells(values, whenFull) {
  const boxes = values.map((value) => field("cell", value));
  boxes.forEach((box, at) => {
    box.maxLength = 1;
    box.addEventListener("focus", () => setTimeout(() => box.select()));
    box.addEventListener("keydown", ({ key }) => key === "Backspace" && !box.value && boxes[at - 1]?.focus());
    box.addEventListener("input", () => {
      if (box.value) boxes[at + 1]?.focus();
      if (boxes.every(({ value }) => value)) whenFull?.();
    });
  });
  return boxes;
}

function grid(columns, ...children) {
  const node = element("div", "cell-grid", ...children);
  node.style.setProperty("--columns", columns);
  return node;
}

/** Enter in any of the boxes sends them, as the button does. */
function sender(boxes, phrase) {
  function send() {
    submit(boxes.map(({ value }) => value).join(""));
    for (const box of boxes) box.value = "";
    boxes[0].focus();
  }
  for (const box of boxes) box.addEventListener("keydown", ({ key }) => key === "Enter" && send());
  return button(phrase, false, send);
}

function lineForm(hint, action) {
  const box = field("field");
  const [labelled, hinted] = oneOf([true, true], [true, false], [false, true]);
  if (hinted) box.placeholder = say(hint);
  const row = element("div", "field-row", box, sender([box], action));
  return element("div", "", ...(labelled ? [text("p", hint)] : []), row);
}

function picture(isBlank) {
  const words = isBlank ? [] : range(oneOf(1, 2, 3)).map(() => pick("imposter", answers));
  const secret = pick("imposter", answers);
  const blank = { word: "", length: options.length };
  const rows = range(6).map((at) => (words[at] ? { word: words[at], feedback: score(words[at], secret) } : blank));
  const node = element("div", "sample", stillBoard(rows));
  const side = pixels(34, 58);
  for (const name of ["--width", "--height"]) node.style.setProperty(name, side);
  return node;
}

function code() {
  const [length, sendsItself] = [oneOf(4, 5, 5, 5, 6), chance(0.4)];
  const boxes = cells(Array(length).fill(""), () => sendsItself && send.click());
  const send = sender(boxes, oneOf("verify", "continue", "ok"));
  const purpose = oneOf("code", "code", "voucher");
  const parts = [text("h2", "account"), text("p", purpose), grid(length, ...boxes)];
  return { title: oneOf(...BRANDS), parts: sendsItself ? parts : [...parts, buttonRow(send)] };
}

function paywall() {
  const price = element(oneOf("p", "p", "small", "h3"), "", say("trial").replace("#", oneOf(...PRICES)));
  const start = button(oneOf("play", "start", "continue"), false);
  const others = chance(0.4) ? [button("login", false)] : [];
  const title = oneOf("Wordle", "Wordle Premium", "Daily Wordle");
  const pitch = [element("h2", "", title), ...(chance(0.6) ? [text("p", "tagline")] : [])];
  const parts = [...pitch, price, buttonRow(start, ...others)];
  if (chance(0.6)) return { title, parts: [logo(), ...parts] };
  return { title, parts: [picture(true), card("imposter", ...parts)] };
}

function article() {
  const form = [text("h3", "newsletter"), lineForm("email", oneOf("subscribe", "send", "ok"))];
  const parts = [text("h2", "headline"), text("p", "story"), picture(chance(0.75)), ...form];
  return { title: `${say("headline")} · ${oneOf(...BRANDS)}`, parts };
}

function forum() {
  const form = chance(0.65) ? lineForm("comment", oneOf("post", "send")) : lineForm("search", "ok");
  const parts = [element("h2", "", `Wordle ${Math.round(between("imposter", 300, 1900))}`), text("p", "story")];
  const rest = [picture(chance(0.3)), form];
  return { title: `Wordle · ${say("comments")}`, parts: [...parts, ...(chance(0.7) ? rest : rest.reverse())] };
}

function crossword() {
  const [columns, rows] = oneOf([5, 5], [5, 5], [5, 6], [6, 6], [7, 7]);
  const [filled, blocks] = [oneOf(0, 1, 2, 2, 3), oneOf(0, 0.08, 0.15)];
  const letters = range(rows).flatMap((row) => {
    const word = row < filled ? pick("imposter", answers) : "";
    return range(columns).map((column) => word[column] ?? "");
  });
  const isBlock = letters.map((_, at) => at >= columns && chance(blocks));
  const boxes = cells(letters.filter((_, at) => !isBlock[at]));
  const squares = isBlock.map((is) => (is ? element("div", "cell block") : boxes.shift()));
  const clues = ["across", "down"].map((way) => {
    const lines = say("clues").map((clue) => element("li", "", clue));
    return element("div", "", text("h3", way), element("ol", "", ...(way === "down" ? lines.reverse() : lines)));
  });
  const puzzle = element("div", oneOf("beside", ""), grid(columns, ...squares), element("div", "beside", ...clues));
  return { title: chance(0.7) ? say("crossword") : oneOf(...BRANDS), parts: [puzzle] };
}

function table() {
  const headings = say("columns").map((name) => element("b", "", name));
  const boxes = range(headings.length * oneOf(5, 6, 6, 8)).map(() => field("cell wide"));
  const parts = [grid(headings.length, ...headings, ...boxes), buttonRow(sender(boxes, "send"))];
  return { title: oneOf(...BRANDS), parts };
}

const PAGES = { code, paywall, article, forum, crossword, table };

export function buildImposter() {
  const { title, parts } = PAGES[options.imposter]();
  const page = dress(element("div", "imposter", ...parts), "imposter page");
  const lengths = { cell: pixels(42, 66), "cell-gap": oneOf("2px", "5px", "9px"), "cell-edge": oneOf("1px", "2px") };
  for (const [name, value] of Object.entries(lengths)) page.style.setProperty(`--${name}`, value);
  page.style.alignItems = oneOf("center", "center", "start");
  document.title = title;
  document.querySelector("header").replaceChildren(element("h1", "", title.split(" · ").at(-1)));
  byId("stage").replaceChildren(page);
  if (chance(0.7)) page.querySelector("input")?.focus({ preventScroll: true });
  addEventListener("keydown", ({ key }) => {
    report.heard.push(key);
    report.inputs.push({ at: now(), source: "key", key, dropped: false, after_end: false, dialog_age: null });
    publish();
  });
}
