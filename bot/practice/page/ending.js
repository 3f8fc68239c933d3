// The end of a game, and the ways to the next one.
import { showLevelBanner } from "./covers.js";
import { after, byId, element } from "./dom.js";
import { button, buttonRow, card, cross, dress } from "./dress.js";
import { openLayer, showDialog, showToast } from "./notices.js";
import { draw } from "./random.js";
import { report } from "./report.js";
import { statistics } from "./scenery.js";
import { options } from "./setup.js";

const PAUSE_BETWEEN_GAMES_SECONDS = 3;
const isOver = () => report.result !== "playing";
const verdict = (game) =>
  game.result === "won"
    ? `Solved in ${game.guesses.length}`
    : `It was ${game.answers.join(", ").toLocaleUpperCase(options.lang)}`;

export const endDialog = options.end_dialog ?? (options.new_game === "dialog" ? "soon" : null);

/** Some pages show it all the time, and a press in mid-game throws the game away. */
export function buildNewGameButton(startNext) {
  if (options.new_game !== "page") return;
  const row = dress(buttonRow(button("newGame", isOver, startNext)), "new game");
  row.classList.toggle("once-over", draw("new game") < 0.6);
  byId("controls")[draw("new game") < 0.5 ? "prepend" : "append"](row);
}

export function announceResult(game, startNext) {
  if (options.new_game === "level" && game.result === "won")
    return showLevelBanner(PAUSE_BETWEEN_GAMES_SECONDS, startNext);
  showToast(verdict(game));
  if (options.new_game === "auto") after(PAUSE_BETWEEN_GAMES_SECONDS, () => isOver() && startNext());
}

export function showEndDialog(game, startNext) {
  const offersNext = options.new_game === "dialog";
  if (!options.end_buttons && !offersNext) return showDialog(verdict(game), statistics());
  const next = offersNext ? [button("newGame", true, startNext)] : [];
  const buttons = buttonRow(button("share", false), ...next);
  const build = (close) => card("end", cross(close), element("h2", "", verdict(game)), statistics(), buttons);
  openLayer("end_dialog", build, { escapes: draw("end") < 0.5 });
}
