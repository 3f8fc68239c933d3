// Draws the boards.
import { cursor } from "./cells.js";
import { byId, element, range } from "./dom.js";
import { showPage } from "./paging.js";
import { options } from "./setup.js";

export const revealSeconds = options.reveal === "instant" ? 0 : options.reveal_time;

const SQUARES = { G: "#78b159", Y: "#fdcb58", B: "#55595e" };

// Drawn, since a system may have no font with emoji.
const squares = (feedback) =>
  [...feedback].map((mark, at) => `linear-gradient(${SQUARES[mark]} 0 0) ${at * 1.2}em 0 / 1em 1em no-repeat`);

function emptyRow(length) {
  const row = element("div", "row", ...range(length).map(() => element("div", "tile")));
  [...row.children].forEach((tile, place) => tile.style.setProperty("--place", place));
  return row;
}

function fillRow(row, { word = "", feedback }, active = false) {
  if (options.marks === "squares") row.style.setProperty("--squares", squares(feedback ?? []));
  [...row.children].forEach((tile, place) => {
    tile.textContent = word[place] ?? "";
    tile.dataset.letter = word[place] ?? "";
    tile.dataset.state = feedback?.[place] ?? (word[place]?.trim() ? "typed" : "empty");
    tile.dataset.points = ((word.codePointAt(place) ?? 0) % 9) + 1;
    tile.classList.toggle("scored", Boolean(feedback));
    tile.classList.toggle("next", active && place === (options.tile_boxes ? cursor : word.length));
    tile.classList.toggle("focused", active && place === cursor);
  });
}

/** A board that is only there to be looked at. */
export function stillBoard(clues) {
  const rows = clues.map((clue) => {
    const row = emptyRow(clue.length ?? clue.word.length);
    fillRow(row, clue);
    return row;
  });
  return element("div", "board", ...rows);
}

export function buildBoards() {
  const board = () => element("div", "board", ...range(options.rows).map(() => emptyRow(options.length)));
  byId("boards").replaceChildren(...range(options.boards).map(board));
  showPage(0);
  byId("boards").style.setProperty("--reveal-seconds", `${revealSeconds}s`);
  byId("boards").style.setProperty("--tile-seconds", `${revealSeconds / 3}s`);
  byId("boards").style.setProperty("--stagger", `${(revealSeconds * 2) / 3 / (options.length - 1)}s`);
}

export function drawBoards(game) {
  const typed = (["alone", "field"].includes(options.text_box) ? "" : game.typed) || game.given;
  game.answers.forEach((answer, number) => {
    const clues = game.clues(answer);
    const open = game.result === "playing" && !game.guesses.includes(answer);
    const board = byId("boards").children[number];
    board.classList.toggle("faded", options.fade_solved && game.guesses.includes(answer));
    [...board.children].forEach((row, index) => {
      const active = open && index === clues.length;
      const unused = !active && index >= clues.length;
      fillRow(row, clues[index] ?? (active ? { word: typed } : {}), active);
      row.classList.toggle("active", active);
      row.classList.toggle("unused", unused);
      row.classList.remove("red");
      row.hidden = options.late_grid ? !clues[index] : options.grow && unused;
    });
  });
}

/** Gives the rows being typed an effect of board.css: flip, fade, shake, red or flash. */
export function affectActiveRows(effect) {
  for (const row of byId("boards").querySelectorAll(".row.active")) {
    row.classList.remove("shake", "flash");
    // A layout in between lets the same animation run again.
    row.getBoundingClientRect();
    row.classList.add(effect);
  }
}
