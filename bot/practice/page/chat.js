// A chat that sends any key to its box, and may show a picture of somebody's game.
import { after, byId, element, range } from "./dom.js";
import { messageBox } from "./messagebox.js";

const MESSAGES = ["Are we still on for tonight?", "I am stuck on this one."];
const PICTURE = [
  ["crane", "YYBBY"],
  ["moist", "BBBBB"],
];
const channel = new BroadcastChannel("chat");
let current;

function picture() {
  const cells = range(6).flatMap((row) => {
    const [word, marks] = PICTURE[row] ?? ["", ""];
    return range(5).map((place) => element("div", marks[place] ?? "", word[place] ?? ""));
  });
  return element("div", "picture", ...cells);
}

function begin(withPicture) {
  current = messageBox("See you at eight, and ", (chat) => channel.postMessage({ chat }));
  const thread = [...MESSAGES.map((text) => element("p", "", text)), ...(withPicture ? [picture()] : [])];
  byId("thread").replaceChildren(...thread, current.posts, current.box);
  current.box.focus();
}

addEventListener("keydown", (event) => {
  current.box.focus();
  current.hear(event);
});
// One that the game opened goes with that game, or after the seconds in its address.
channel.onmessage = ({ data }) => data.fresh && (opener ? close() : begin(data.fresh.picture));
const seconds = Number(location.search.slice(1));
if (seconds) after(seconds, close);
begin(false);
