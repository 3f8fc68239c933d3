// A text box that is not the game's, with the user's draft in it. Enter sends what it holds.
import { element } from "./dom.js";

/** `tell` gets a MessageBox of report.py at each change. */
export function messageBox(draft, tell) {
  const box = element("textarea", "message-box");
  const posts = element("div", "posts");
  const [keys, sent] = [[], []];
  const changed = () => tell({ draft, text: box.value, keys, sent });
  Object.assign(box, { value: draft, spellcheck: false });
  box.addEventListener("input", changed);

  function hear(event) {
    keys.push(event.key);
    if (event.key === "Enter") {
      event.preventDefault();
      sent.push(box.value);
      posts.append(element("p", "", box.value));
      box.value = "";
    }
    changed();
  }
  changed();
  return { box, posts, hear };
}
