// Ways for the board to change its place in mid-game.
import { byId, element } from "./dom.js";
import { layOut } from "./look.js";
import { publish } from "./report.js";
import { options } from "./setup.js";

const SHIFTS = {
  move() {
    const room = Math.max(document.querySelector("main").offsetLeft - 8, 0);
    Object.assign(byId("stage").style, { position: "relative", left: `${-Math.min(room, 110)}px` });
  },
  banner() {
    document.body.prepend(element("div", "banner", "A new puzzle comes out every day."));
  },
  scroll() {
    document.body.style.paddingBottom = "100vh";
    scrollBy({ top: document.querySelector("header").offsetHeight, behavior: "smooth" });
  },
  zoom: () => layOut(0.8),
};

export function shiftBoard() {
  for (const name of options.shift) SHIFTS[name]();
  publish();
}
