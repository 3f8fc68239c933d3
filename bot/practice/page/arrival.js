// What a first visitor meets before the board.
import { stillBoard } from "./board.js";
import { byId, element, range } from "./dom.js";
import { button, buttonRow, card, cross, dress } from "./dress.js";
import { closedOutside, openLayer } from "./notices.js";
import { say } from "./phrases.js";
import { between, draw, pick } from "./random.js";
import { help } from "./scenery.js";
import { options } from "./setup.js";

const NAMES = ["Wordle", "Daily Wordle", "Wordle Plus"];
const heading = () => element("h2", "", options.nameless ? "Morning break" : pick("name", NAMES));
const paragraph = (phrase) => element("p", "", say(phrase));

export function logo() {
  const rows = pick("logo", [
    [{ word: "word", feedback: "GGGG" }],
    [{ word: "wordle", feedback: "GGGGGG" }],
    ["BBB", "BYG", "GGG"].map((feedback) => ({ word: "   ", feedback })),
    range(2).map(() => ({ word: "  ", feedback: "GG" })),
  ]);
  const node = element("div", "sample logo", stillBoard(rows));
  const side = `${between("logo", 1.3, 3.4)}rem`;
  for (const name of ["--width", "--height"]) node.style.setProperty(name, side);
  return node;
}

/** The game's own length is the one that is already chosen. */
function chooser() {
  const choices = range(4).map((at) => {
    const length = Math.max(4, options.length - 1) + at;
    const radio = Object.assign(element("input", ""), { type: "radio", name: "length" });
    radio.checked = length === options.length;
    return element("label", "", radio, ` ${length}`);
  });
  return [paragraph("letters"), element("div", "choices", ...choices)];
}

function startPage(close) {
  const play = button(pick("start", ["play", "play", "start"]), true, close);
  play.dataset.place = "play";
  const others = ["login", "subscribe"].filter(() => draw("start") < 0.75);
  const buttons = buttonRow(play, ...others.map((phrase) => button(phrase, false)));
  buttons.classList.toggle("stacked", draw("start") < 0.3);
  if (options.start === "card") return card("start", heading(), paragraph("tagline"), buttons);
  const words = draw("start") < 0.7 ? [heading(), paragraph("tagline")] : [];
  const parts = options.start === "chooser" ? [heading(), ...chooser()] : [logo(), ...words];
  return dress(element("div", "backdrop start-page", ...parts, buttons), "start");
}

function helpDialog(close) {
  const has = (way) => [way, "any"].includes(options.help);
  const dismiss = button(pick("help", ["close", "close", "ok", "continue", "play", "start"]), true, close);
  dismiss.dataset.place = "close";
  const ways = [...(has("cross") ? [cross(close)] : []), ...(has("button") ? [buttonRow(dismiss)] : [])];
  if (options.help === "ghost") ways.push(cross(close));
  const node = card("help", help(), ...ways);
  return ["outside", "ghost"].includes(options.help) ? closedOutside(node, close) : node;
}

/** It can no longer be seen, but it keeps the keys from the game until a click. */
function turnToGhost(backdrop) {
  backdrop.replaceChildren();
  backdrop.classList.add("ghost");
}

/** Talk of cookies or of payment, where even OK and Continue are the user's to press. */
export function consentParts(kind, close) {
  const own = kind === "subscribe" ? "subscribe" : "accept";
  const phrases = pick("consent", [[own], ["ok"], ["continue"], [own, "ok"], [own, "continue"]]);
  const buttons = phrases.map((phrase) => button(phrase, false, close));
  for (const node of buttons) node.dataset.place = "consent";
  return [paragraph(kind === "subscribe" ? "pay" : "cookies"), buttonRow(...buttons)];
}

function showStrip() {
  const strip = dress(element("div", "strip"), "strip");
  strip.append(...consentParts("cookies", () => strip.remove()));
  // At the top it pushes the page down. At the bottom it floats, and the page can scroll clear of it.
  strip.classList.toggle("floating", draw("strip") < 0.7);
  document.body.prepend(strip);
}

function pushBelowFold() {
  const parts = [heading(), paragraph("tagline"), buttonRow(button("subscribe", false))];
  const hero = dress(element("div", "hero", ...parts), "fold");
  hero.style.height = `${between("fold", 70, 150)}vh`;
  byId("stage").before(hero);
}

/** The parts that take room on the page. */
export function buildApproach() {
  if (options.nameless) {
    document.title = "Morning break";
    document.querySelector("header").replaceChildren(element("h1", "", document.title));
  }
  if (options.fold) pushBelowFold();
  if (options.consent === "strip") showStrip();
}

/** Shows the dialogs one after another. */
export function greet() {
  const asks = options.consent && options.consent !== "strip";
  const escapes = options.help === "ghost" ? turnToGhost : ["escape", "any"].includes(options.help);
  const blocks = options.help === "ghost" || (options.help && draw("help") < 0.5);
  const steps = [
    asks && ["consent", (close) => card("consent", ...consentParts(options.consent, close)), { blocks: true }],
    options.start && ["start", startPage, { blocks: true }],
    options.help && ["help", helpDialog, { escapes, blocks }],
  ].filter(Boolean);
  function next() {
    if (!steps.length) return;
    const [name, build, manner] = steps.shift();
    openLayer(name, build, { ...manner, next });
  }
  next();
}
