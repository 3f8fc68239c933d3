// Where stray keys do harm: a comment box on this page, and a chat in another tab.
import { byId, element } from "./dom.js";
import { messageBox } from "./messagebox.js";
import { publish } from "./report.js";
import { options } from "./setup.js";

export function buildComments() {
  if (!options.comments) return;
  const { box, posts, hear } = messageBox("Hard one ", (comments) => publish({ comments }));
  box.dataset.place = "comments";
  // The keys go on to the game too, as on a page that listens on its window.
  box.addEventListener("keydown", hear);
  byId("right").prepend(element("section", "", element("h3", "", "Comments"), box, posts));
}

/** The chat reports through this page, and starts afresh with it. */
export function linkChat(isReload) {
  const channel = new BroadcastChannel("chat");
  channel.onmessage = ({ data }) => data.chat && publish({ chat: data.chat });
  if (!isReload) channel.postMessage({ fresh: { picture: options.chat_picture } });
}
