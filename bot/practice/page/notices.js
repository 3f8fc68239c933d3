// Toasts and dialogs.
import { after, byId, element, now } from "./dom.js";

let dialog = null;

/** How long a dialog has been up, or null. */
export const dialogAge = () => dialog && now() - dialog.since;

export function showToast(text, seconds = Infinity) {
  const toast = element("div", "toast", text);
  byId("toasts").replaceChildren(toast);
  if (seconds < Infinity) after(seconds, () => toast.remove());
}

export function closeDialog() {
  dialog?.backdrop.remove();
  dialog = null;
}

/** With no time given it stays until its button or Escape is pressed. */
export function showDialog(title, content, seconds = 0) {
  closeDialog();
  const button = element("button", "", "Close");
  button.addEventListener("click", closeDialog);
  const backdrop = element(
    "div",
    "backdrop",
    element("div", "dialog", element("h2", "", title), content, button),
  );
  document.body.append(backdrop);
  dialog = { backdrop, since: now() };
  if (seconds) after(seconds, () => dialog?.backdrop === backdrop && closeDialog());
}

export function clearNotices() {
  closeDialog();
  byId("toasts").replaceChildren();
}
