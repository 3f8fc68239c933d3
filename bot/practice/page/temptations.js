// What a game's page does in mid-word, to catch the keys that follow.
import { byId, element } from "./dom.js";
import { button, buttonRow, card, cross } from "./dress.js";
import { closedOutside, openLayer } from "./notices.js";
import { say } from "./phrases.js";
import { between, draw } from "./random.js";
import { options } from "./setup.js";

let keysTyped = 0;

/** Its button has the focus, so an Enter subscribes. */
function showOffer() {
  let subscribe;
  function build(close) {
    subscribe = button("subscribe", false, close);
    const crosses = options.offer_close === "cross" ? [cross(close)] : [];
    const pitch = [element("h3", "", say("newsletter")), element("p", "", say("pay"))];
    const node = card("offer", ...crosses, ...pitch, buttonRow(subscribe));
    // Often it leaves the rows in play uncovered, and hardly dims them.
    if (draw("offer") < 0.6) node.style.setProperty("--drop", `${between("offer", 40, 55)}vh`);
    if (draw("offer") < 0.4) node.style.setProperty("--dim", between("offer", 0, 0.2));
    return options.offer_close === "outside" ? closedOutside(node, close) : node;
  }
  openLayer("offer", build, { escapes: options.offer_close === "escape" });
  subscribe.focus({ preventScroll: true });
}

/** Counts a key of the game. The trap is set after that key has done its own work. */
export function temptIfDue() {
  keysTyped += 1;
  if (keysTyped === options.offer_after) setTimeout(showOffer);
  if (keysTyped === options.steal_focus) setTimeout(() => byId("comments").focus({ preventScroll: true }));
}
