// Puts the page together.
import { Game } from "./game.js";
import { listen } from "./input.js";
import { buildControls } from "./keyboard.js";
import { applyLook, layOut } from "./look.js";
import { followServer, publish } from "./report.js";
import { buildScenery } from "./scenery.js";
import { press, start } from "./turns.js";

applyLook();
buildControls();
buildScenery();
layOut();
start(Game.asFound());
listen(press);
addEventListener("resize", () => layOut());
// The second frame begins only when the first has been painted.
requestAnimationFrame(() => requestAnimationFrame(() => publish({ ready: true })));
followServer();
