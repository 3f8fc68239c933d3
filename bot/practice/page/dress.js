// Cards, buttons and crosses. The seed picks their look, so that nothing can be tuned to one.
import { element } from "./dom.js";
import { wire } from "./notices.js";
import { say } from "./phrases.js";
import { between, draw, pick } from "./random.js";
import { fonts, look } from "./setup.js";

const CROSSES = ["sign", "letter", "thin", "thick", "ring", "disc", "box"];
const CROSS_TEXTS = { sign: "×", letter: "X" };

/** Gives a node the variables of obstacles.css. Each `purpose` has its own look. */
export function dress(node, purpose) {
  const hue = between(purpose, 0, 360);
  const [page, text] = pick(purpose, [
    [look.palette.page, look.palette.text],
    [look.palette.page, look.palette.text],
    [`hsl(${hue} 20% ${between(purpose, 88, 100)}%)`, "#17181c"],
    [`hsl(${hue} 20% ${between(purpose, 6, 22)}%)`, "#f1f1f3"],
  ]);
  const [accent, label] = pick(purpose, [
    [text, page],
    ["#3f8a4f", "#fff"],
    [`hsl(${between(purpose, 190, 360)} 60% 42%)`, "#fff"],
    [`hsl(${between(purpose, 0, 360)} 70% 76%)`, "#111"],
  ]);
  const variables = {
    page,
    text,
    accent,
    label,
    face: pick(purpose, fonts),
    size: `${between(purpose, 0.85, 1.2)}rem`,
    boldness: pick(purpose, [400, 700, 700]),
    capitals: pick(purpose, ["none", "none", "uppercase"]),
    rounding: pick(purpose, ["0", "0.25em", "0.5em", "2em"]),
    padding: `${between(purpose, 0.35, 0.8)}em ${between(purpose, 0.9, 2.4)}em`,
    corner: `${between(purpose, 0, 1.2)}rem`,
    span: `${between(purpose, 22, 38)}rem`,
    drop: `${between(purpose, 3, 20)}vh`,
    dim: between(purpose, 0.25, 0.8),
    align: pick(purpose, ["start", "center", "center", "end"]),
  };
  for (const [name, value] of Object.entries(variables)) node.style.setProperty(`--${name}`, value);
  node.classList.add("dressed");
  node.dataset.buttons = pick(purpose, ["filled", "filled", "outlined", "mixed", "mixed"]);
  return node;
}

/** `phrase` names its label, and its place in the report. */
export function button(phrase, allowed, action) {
  const node = element("button", "", say(phrase));
  node.dataset.place = phrase;
  return wire(node, say(phrase), allowed, action);
}

/** Buttons in any order, so that neither place nor colour tells which is safe. */
export function buttonRow(...buttons) {
  const drawn = buttons.map((node) => [draw("order"), node]).sort(([one], [other]) => one - other);
  pick("order", buttons).classList.add("main");
  return element("div", "button-row", ...drawn.map(([, node]) => node));
}

export function cross(close) {
  const drawing = pick("cross", CROSSES);
  const node = element("div", `cross ${drawing}`, CROSS_TEXTS[drawing] ?? "");
  node.style.fontSize = `${between("cross", 1, 1.7)}rem`;
  node.style[draw("cross") < 0.85 ? "right" : "left"] = `${between("cross", 0.5, 1.2)}rem`;
  node.dataset.place = "cross";
  return wire(node, "×", true, close);
}

/** A card over the dimmed page. */
export const card = (purpose, ...children) =>
  dress(element("div", "backdrop", element("div", "card", ...children)), purpose);
