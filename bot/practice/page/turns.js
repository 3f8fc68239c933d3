// The course of a game: typing, submitting, revealing and ending.
import { affectActiveRows, buildBoards, drawBoards, revealSeconds } from "./board.js";
import { beginRow, editCells, focusCell } from "./cells.js";
import { showRefusal } from "./covers.js";
import { after, now } from "./dom.js";
import { announceResult, endDialog, showEndDialog } from "./ending.js";
import { Game } from "./game.js";
import { colourKeys } from "./keyboard.js";
import { clearNotices, showAlert, showDialog, showToast } from "./notices.js";
import { publish, report } from "./report.js";
import { help } from "./scenery.js";
import { alphabet, options } from "./setup.js";
import { shiftBoard } from "./shifts.js";
import { drawTextBox } from "./textbox.js";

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
let wordsSubmitted = 0;
// Nobody can know that a row submits itself before one has.
let entersForgiven = options.self_submit ? 1 : 0;

export function start(newGame) {
  game = newGame;
  rowsPlayed = 0;
  lastSubmitted = null;
  clearNotices();
  buildBoards();
  beginRow();
  colourKeys(game);
  update({ first_guess_at: null, ended_at: null });
  if (game.result === "playing") return interrupt();
  announceResult(game, startNext);
  if (endDialog) showEndDialog(game, startNext);
}

export function startNext() {
  const { first_guess_at, ended_at } = report;
  report.earlier.push({ ...game.account, first_guess_at, ended_at });
  start(new Game());
}

export function press(key) {
  if (key === "Enter") return enter();
  if (key === "Backspace" && options.no_backspace) return;
  if (options.tile_boxes) return isBusy() || setTyped(editCells(game.typed, key));
  if (key === "Backspace") return setTyped(game.typed.slice(0, -1));
  if (!alphabet.includes(key)) return;
  // In the row, a given first letter may be typed or left out.
  const startsAfresh = key === game.given || options.overwrite || options.text_box === "field";
  const before = game.typed || (startsAfresh ? "" : game.given);
  setTyped((before + key).slice(0, options.length));
}

export function setTyped(text) {
  if (game.result !== "playing" || isBusy()) return drawTextBox(game);
  const wasFull = isFull();
  game.typed = text;
  editedSinceEnter = true;
  update();
  if (options.self_submit && isFull() && !wasFull) submit(text);
}

/** Where each tile is a box, a click gives the focus to one of the open row's, or takes it from all. */
export function clickTile(tile) {
  focusCell(tile?.matches(".row.active .tile") ? [...tile.parentNode.children].indexOf(tile) : null);
  update();
}

const isFull = () => game.typed.replaceAll(" ", "").length === options.length;

const isBusy = () => repliesDue > 0 || (options.busy_reveal && revealsRunning > 0);

function update(changes = {}) {
  drawBoards(game);
  drawTextBox(game);
  document.body.toggleAttribute("data-over", game.result !== "playing");
  publish({ ...game.account, ...changes });
}

function enter() {
  if (wordsSubmitted && entersForgiven-- > 0) return;
  const repeated = !editedSinceEnter;
  const short = !isFull() || (options.self_submit && isBusy());
  editedSinceEnter = false;
  if (repeated) publish({ repeated_enters: report.repeated_enters + 1 });
  else if (short) publish({ short_enters: report.short_enters + 1 });

  if (game.result !== "playing") {
    if (options.second_enter !== "restart") return;
    publish({ restarts: report.restarts + 1 });
    startNext();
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
  wordsSubmitted += 1;
  after((options.slow_turn ?? wordsSubmitted) === wordsSubmitted ? options.server_delay : 0, () => {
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
  if (["shake", "red", "flash"].includes(style)) affectActiveRows(style);
  if (["shake", "toast", "flash"].includes(style)) showToast(objection, TOAST_SECONDS);
  if (style === "popup") showRefusal(objection);
  if (style === "alert") showAlert(objection);
}

function accept(word) {
  if (revealSeconds) affectActiveRows(options.reveal);
  game.guesses.push(word);
  game.typed = "";
  beginRow();
  const [played, over] = [game, game.result !== "playing"];
  update({
    animation_seconds: report.animation_seconds + revealSeconds,
    first_guess_at: report.first_guess_at ?? now(),
    ended_at: over ? now() + revealSeconds : null,
  });
  revealsRunning += 1;
  after(revealSeconds, () => {
    revealsRunning -= 1;
    if (game === played) finishReveal(over);
  });
  if (over && endDialog)
    after(END_DIALOG_SECONDS[endDialog], () => game === played && showEndDialog(game, startNext));
}

function finishReveal(over) {
  colourKeys(game);
  rowsPlayed += 1;
  if (over) return announceResult(game, startNext);
  if (options.toast === "brief") showToast("Keep going, you are close", TOAST_SECONDS);
  // By then the row under it has been in plain view for a whole turn.
  if (options.toast === "lasting" && rowsPlayed >= 2) showToast("Sign in to keep your streak");
  interrupt();
}

function interrupt() {
  if (rowsPlayed === options.shift_after) shiftBoard();
  if (rowsPlayed === options.dialog_after) showDialog("Welcome", help(), options.dialog_time);
}
