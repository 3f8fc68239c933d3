// Small helpers for the document and the clock.
export const byId = (id) => document.getElementById(id);

export function element(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children);
  return node;
}

export const range = (count) => [...Array(count).keys()];

export const now = () => Date.now() / 1000;

/** With no delay the action runs at once, so that no frame is painted in between. */
export function after(seconds, action) {
  if (seconds > 0) setTimeout(action, seconds * 1000);
  else action();
}
