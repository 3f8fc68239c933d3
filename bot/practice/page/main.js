// Puts the page together.
import { buildApproach, greet } from "./arrival.js";
import { takeSaved } from "./covers.js";
import { element } from "./dom.js";
import { buildNewGameButton } from "./ending.js";
import { Game } from "./game.js";
import { buildImposter } from "./imposters.js";
import { listen } from "./input.js";
import { buildKeyboard } from "./keyboard.js";
import { applyLook, layOut } from "./look.js";
import { buildComments, linkChat } from "./neighbours.js";
import { showAlert } from "./notices.js";
import { buildPager } from "./paging.js";
import { say } from "./phrases.js";
import { followServer, publish, report } from "./report.js";
import { buildScenery } from "./scenery.js";
import { options } from "./setup.js";
import { buildTextBox } from "./textbox.js";
import { press, setTyped, start, startNext } from "./turns.js";

const saved = takeSaved();
Object.assign(report, saved?.report, { ready: false });

function buildGame() {
  const target = options.words?.split(":")[1];
  if (target) document.querySelector("header").replaceChildren(element("h1", "", `Make ${target}`));
  buildKeyboard();
  buildTextBox(setTyped, () => press("Enter"));
  buildPager();
  buildNewGameButton(startNext);
  buildScenery();
  buildComments();
  buildApproach();
  layOut();
  start(saved ? Object.assign(new Game(), saved.game) : Game.asFound());
  if (saved && options.cover === "reset") startNext();
  greet();
  listen();
  addEventListener("resize", () => layOut());
}

applyLook();
if (options.imposter) buildImposter();
else buildGame();
linkChat(Boolean(saved));
for (const type of ["resize", "scroll"]) addEventListener(type, () => publish());
const ready = () => (options.alert ? showAlert(say("tagline"), { ready: true }) : publish({ ready: true }));
// The second frame begins only when the first has been painted.
requestAnimationFrame(() => requestAnimationFrame(ready));
followServer();
