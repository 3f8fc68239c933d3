// Hands the look to the style sheets, and sizes the tiles to the window.
import { byId } from "./dom.js";
import { boardsInView } from "./paging.js";
import { paintPhoto } from "./photo.js";
import { between, draw } from "./random.js";
import { look, options } from "./setup.js";

const ROOT = document.documentElement;
const SMALLEST_TILE = 21;
const ACTIVE_GROWTH = 1.2;
const BANNER_REM = 4;
const dashed = (name) => name.replaceAll("_", "-");
const set = (name, value) => ROOT.style.setProperty(`--${dashed(name)}`, value);

export function applyLook() {
  // Turkish has its own capitals for i and ı.
  ROOT.lang = options.lang;
  for (const [name, colour] of Object.entries(look.palette)) {
    if (typeof colour === "string") set(name, colour);
    else for (const [part, value] of Object.entries(colour)) set(`${name}-${part}`, value);
  }
  for (const name of ["radius_share", "letter_share", "font", "weight", "case"]) set(name, look[name]);
  for (const name of ["shadow", "badge", "empty", "active_row", "background", "keys"]) {
    ROOT.setAttribute(`data-${dashed(name)}`, look[name]);
  }
  for (const name of ["layout", "toast", "caret", "box_style", "bare_slots", "marks"]) {
    if (options[name]) ROOT.setAttribute(`data-${dashed(name)}`, options[name]);
  }
  if (options.imposter) sizeTiles(look.tile, 1, options.zoom);
  set("hue", between("surface", 0, 360));
  set("slope", `${between("surface", 90, 200)}deg`);
  set("faded", between("fade", 0.2, 0.55));
  set("small_key", `${between("keys", 0.75, 1.05)}rem`);
  if (look.background !== "photo") return;
  paintPhoto();
  ROOT.toggleAttribute("data-dotted", draw("surface") < 0.5);
}

/** Sets every length for tiles of this height, and returns the size of all the boards together. */
function sizeTiles(height, across, zoom) {
  const width = Math.round(height * look.aspect);
  const gap = Math.max(2, Math.round(height * look.gap_share));
  const board_gap = Math.max(3 * gap, Math.round(height * look.board_gap_share));
  const active_height = look.active_row === "same" ? height : Math.round(height * ACTIVE_GROWTH);
  const active_width = look.active_row === "larger" ? Math.round(width * ACTIVE_GROWTH) : width;
  const board_width = options.length * (active_width + gap) - gap;
  const board_height = (options.rows - 1) * (height + gap) + active_height;
  const border = Math.max(1, Math.round(look.border * zoom));
  const lengths = { width, height, gap, board_gap, active_height, active_width, board_width, border };
  for (const [name, pixels] of Object.entries(lengths)) set(name, `${pixels}px`);
  set("across", across);
  set("pane_height", `${board_height + gap}px`);
  return {
    width: across * (board_width + board_gap) - board_gap,
    height: (options.layout === "pane" ? 1 : boardsInView / across) * (board_height + board_gap) - board_gap,
  };
}

function fits(size, rem) {
  const beside = [...document.querySelectorAll("aside")].some((side) => side.offsetWidth) ? 34 * rem : 0;
  const above = document.querySelector("header").offsetHeight + byId("boards").offsetTop;
  const below = byId("controls").offsetHeight + (options.shift.includes("banner") ? BANNER_REM * rem : 0);
  const strip = document.querySelector(".strip")?.offsetHeight ?? 0;
  const tallEnough = options.layout === "scroll" || above + size.height + below + strip <= innerHeight;
  return tallEnough && beside + size.width + 2 * rem <= innerWidth;
}

function largestTile(across, zoom) {
  let height = Math.round(look.tile * zoom);
  while (height > SMALLEST_TILE && !fits(sizeTiles(height, across, zoom), 16 * zoom)) height -= 1;
  return height;
}

/** `shrink` stands for the browser's own zoom, which scales a layout that is already chosen. */
export function layOut(shrink = 1) {
  ROOT.style.fontSize = `${16 * options.zoom}px`;
  const choices = options.layout === "fit" ? [4, 8, 2, 1] : [Math.min(2, options.boards)];
  const layouts = choices
    .filter((across) => boardsInView % across === 0)
    .map((across) => ({ across, height: largestTile(across, options.zoom) }));
  const { across, height } = layouts.reduce((best, other) => (other.height > best.height ? other : best));
  ROOT.style.fontSize = `${16 * options.zoom * shrink}px`;
  sizeTiles(Math.round(height * shrink), across, options.zoom * shrink);
}
