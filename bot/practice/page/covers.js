// What hides the row just after Enter.
import { consentParts } from "./arrival.js";
import { byId, element, now } from "./dom.js";
import { button, buttonRow, card, cross, dress } from "./dress.js";
import { closedOutside, openLayer } from "./notices.js";
import { say } from "./phrases.js";
import { between, draw } from "./random.js";
import { publish, report } from "./report.js";
import { options } from "./setup.js";

const SAVED = "before the reload";

/** A panel from the row being played to the foot of the board. It dims nothing. */
function panel(children, overhang, row = document.querySelector("#boards .row.active:not([hidden])")) {
  const boards = byId("boards").getBoundingClientRect();
  const top = (row?.getBoundingClientRect() ?? boards).top;
  const node = dress(element("div", "panel", ...children), "cover");
  Object.assign(node.style, {
    top: `${top - 3}px`,
    left: `${Math.max(0, boards.left - overhang)}px`,
    right: `${Math.max(0, innerWidth - boards.right - overhang)}px`,
    minHeight: `${boards.bottom - top + 6}px`,
  });
  return node;
}

function modal(close) {
  const node = card("cover", ...consentParts("subscribe", close));
  Object.assign(node.firstChild.style, { minHeight: "80vh", marginTop: "3vh" });
  return node;
}

function advert() {
  const pitch = element("div", "advert", "More puzzles, every morning");
  return panel([pitch, buttonRow(button("subscribe", false))], between("cover", 10, 120));
}

/** An advert's praise, whatever the row under it scored. */
function prize(close) {
  const crosses = !options.cover_time || draw("cover") < 0.5 ? [cross(close)] : [];
  const parts = [...crosses, element("h2", "", say("won")), buttonRow(button("prize", false))];
  return panel(parts, between("cover", 10, 120));
}

/** A box over the next row, with no cross. */
export function showRefusal(objection) {
  const box = panel([objection], 10, document.querySelector("#boards .row.active + .row:not([hidden])"));
  box.style.minHeight = "calc(var(--height) * 1.5)";
  openLayer("refusal", (close) => closedOutside(element("div", "backdrop clear", box), close), { blocks: true });
}

/** Covers the winning row. */
export function showLevelBanner(seconds, next) {
  const banner = panel([element("h3", "", say("level"))], 40, [...document.querySelectorAll("#boards .row:has(.scored)")].at(-1));
  banner.style.minHeight = "calc(var(--height) + 6px)";
  openLayer("level", () => banner, { blocks: true, seconds, next });
}

function reload(game) {
  addEventListener("pagehide", () => sessionStorage.setItem(SAVED, JSON.stringify({ report, game })));
  location.reload();
}

const layer = (build) => () => openLayer("cover", build, { seconds: options.cover_time });
const COVERS = {
  modal: layer(modal),
  advert: layer(advert),
  prize: layer(prize),
  cookies: layer((close) => panel(consentParts("cookies", close), innerWidth)),
  tab: () => open(`/chat.html?${options.cover_time}`),
  reload,
  reset: reload,
};

/** Covers the game once, as the word that `cover_word` names is entered. */
export function coverIfDue(game) {
  const due = options.cover_word ? game.typed === options.cover_word : game.typed.length === options.length;
  if (!options.cover || report.covered_at || !due) return;
  publish({ covered_at: now() });
  COVERS[options.cover](game);
}

/** The report and the game as they were before `cover` reloaded the page, or null. */
export function takeSaved() {
  const saved = JSON.parse(sessionStorage.getItem(SAVED));
  sessionStorage.removeItem(SAVED);
  return saved;
}
