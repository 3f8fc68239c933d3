// Where stray keys do harm: a comment box on this page, and a chat in another tab.
import { byId, element } from "./dom.js";
import { messageBox } from "./messagebox.js";
import { say } from "./phrases.js";
import { draw, pick } from "./random.js";
import { publish } from "./report.js";
import { options } from "./setup.js";

export function buildComments() {
  if (!options.comments) return;
  const draft = options.steal_focus && draw("comments") < 0.6 ? "" : "Hard one ";
  const { box, posts, hear } = messageBox(draft, (comments) => publish({ comments }));
  box.id = box.dataset.place = "comments";
  // The keys go on to the game too, as on a page that listens on its window.
  box.addEventListener("keydown", hear);
  const side = options.steal_focus ? pick("comments", ["left", "right", "controls"]) : "right";
  if (options.steal_focus && draw("comments") < 0.5) box.placeholder = say("comment");
  if (side === "controls") box.style.height = "2.4rem";
  const section = element("section", "", element("h3", "", say("comments")), box, posts);
  byId(side)[side === "controls" ? "append" : "prepend"](section);
}

/** The chat reports through this page, and starts afresh with it. */
export function linkChat(isReload) {
  const channel = new BroadcastChannel("chat");
  channel.onmessage = ({ data }) => data.chat && publish({ chat: data.chat });
  if (!isReload) channel.postMessage({ fresh: { picture: options.chat_picture } });
}
