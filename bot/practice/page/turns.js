// The course of a game: typing, submitting, revealing and ending.
import { affectActiveRows, buildBoards, drawBoards, revealSeconds } from "./board.js";
import { after, now } from "./dom.js";
import { Game } from "./game.js";
import { colourKeys, drawTextBox } from "./keyboard.js";
import { clearNotices, showDialog, showToast } from "./notices.js";
import { publish, report } from "./report.js";
import { help, statistics } from "./scenery.js";
import { alphabet, options } from "./setup.js";
import { shiftBoard } from "./shifts.js";

const TOAST_SECONDS = 1.5;
const END_DIALOG_SECONDS = {
  late: revealSeconds + 2,
  soon: revealSeconds + 0.45,
  instant: revealSeconds,
  early: revealSeconds / 2,
};

export let game;
let rowsPlayed = 0;
let repliesDue = 0;
let revealsRunning = 0;
let editedSinceEnter = true;
let lastSubmitted = null;

export function start(newGame) {
  game = newGame;
  rowsPlayed = 0;
  lastSubmitted = null;
  clearNotices();
  buildBoards();
  colourKeys(game);
  update({ ended_at: null });
  if (game.result === "playing") return interrupt();
  announceResult();
  if (options.end_dialog) showEndDialog();
}

export function press(key) {
  if (key === "Enter") return enter();
  if (game.result !== "playing" || isBusy()) return;
  if (key === "Backspace") game.typed = game.typed.slice(0, -1);
  else if (alphabet.includes(key)) game.typed = (game.typed + key).slice(0, options.length);
  else return;
  editedSinceEnter = true;
  update();
}

const isBusy = () => repliesDue > 0 || (options.busy_reveal && revealsRunning > 0);

function update(changes = {}) {
  drawBoards(game);
  drawTextBox(game);
  const { result, guesses, rejected, typed } = game;
  publish({
    result,
    guesses,
    rejected,
    typed,
    answers: result === "playing" ? [] : game.answers,
    ...changes,
  });
}

function enter() {
  const repeated = !editedSinceEnter;
  const short = game.typed.length < options.length;
  editedSinceEnter = false;
  if (repeated) publish({ repeated_enters: report.repeated_enters + 1 });
  else if (short) publish({ short_enters: report.short_enters + 1 });

  if (game.result !== "playing") {
    if (options.second_enter !== "restart") return;
    publish({ restarts: report.restarts + 1 });
    start(new Game());
  } else if (repeated && lastSubmitted && options.second_enter === "resubmit") {
    submit(lastSubmitted);
  } else if (!isBusy()) {
    if (short) showToast("Not enough letters", TOAST_SECONDS);
    else submit(game.typed);
  }
}

function submit(word) {
  lastSubmitted = word;
  repliesDue += 1;
  after(options.server_delay, () => {
    repliesDue -= 1;
    if (game.result !== "playing") return;
    const objection = game.objection(word);
    if (objection) reject(word, objection);
    else accept(word);
  });
}

function reject(word, objection) {
  const style = options.reject_style;
  game.rejected.push(word);
  if (style === "clear") game.typed = "";
  update();
  if (style === "shake" || style === "red") affectActiveRows(style);
  if (style === "shake" || style === "toast") showToast(objection, TOAST_SECONDS);
}

function accept(word) {
  if (revealSeconds) affectActiveRows(options.reveal);
  game.guesses.push(word);
  game.typed = "";
  const [played, over] = [game, game.result !== "playing"];
  update({
    animation_seconds: report.animation_seconds + revealSeconds,
    ended_at: over ? now() + revealSeconds : null,
  });
  revealsRunning += 1;
  after(revealSeconds, () => {
    revealsRunning -= 1;
    if (game === played) finishReveal(over);
  });
  if (over && options.end_dialog)
    after(END_DIALOG_SECONDS[options.end_dialog], () => game === played && showEndDialog());
}

function finishReveal(over) {
  colourKeys(game);
  rowsPlayed += 1;
  if (over) return announceResult();
  if (options.toast === "brief") showToast("Keep going, you are close", TOAST_SECONDS);
  // By then the row under it has been in plain view for a whole turn.
  if (options.toast === "lasting" && rowsPlayed >= 2) showToast("Sign in to keep your streak");
  interrupt();
}

function interrupt() {
  if (rowsPlayed === options.shift_after) shiftBoard();
  if (rowsPlayed === options.dialog_after) showDialog("Welcome", help(), options.dialog_time);
}

const verdict = () =>
  game.result === "won"
    ? `Solved in ${game.guesses.length}`
    : `It was ${game.answers.join(", ").toUpperCase()}`;
const announceResult = () => showToast(verdict());
const showEndDialog = () => showDialog(verdict(), statistics());
