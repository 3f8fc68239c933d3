// Shows the boards two at a time.
import { byId, element } from "./dom.js";
import { wire } from "./notices.js";
import { options } from "./setup.js";

const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
export const boardsInView = options.paged ? Math.min(2, options.boards) : options.boards;
const pages = options.boards / boardsInView;
const counter = element("span", "", `1 / ${pages}`);
let page = 0;

export function showPage(number) {
  page = Math.max(0, Math.min(pages - 1, number));
  [...byId("boards").children].forEach((board, at) => (board.hidden = Math.floor(at / boardsInView) !== page));
  counter.textContent = `${page + 1} / ${pages}`;
}

export function buildPager() {
  if (!options.paged) return;
  const arrow = (sign, step) => wire(element("button", "", sign), sign, true, () => showPage(page + step));
  byId("controls").prepend(element("div", "pager", arrow("←", -1), counter, arrow("→", 1)));
  addEventListener("keydown", (event) => {
    if (!(event.key in STEPS)) return;
    event.preventDefault();
    showPage(page + STEPS[event.key]);
  });
}
