// Where the keyboard's focus goes.

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`index.html has no #${id}`);
  return element;
}

export const topDialog = () => [...document.querySelectorAll("dialog[open]")].at(-1);

/** @param {HTMLElement} element Focuses its `autofocus` child, or else the element. */
export function focusOn(element) {
  if (topDialog() && !element.closest("dialog")) return;
  const next = element.querySelector("[autofocus]");
  if (!next && !element.hasAttribute("tabindex")) element.tabIndex = -1;
  (next instanceof HTMLElement ? next : element).focus({ preventScroll: true });
}

/** For when the focused element has been removed. */
export function restoreFocus() {
  if (document.activeElement === document.body) focusOn(byId("screen"));
}

/** When an update removes the focused element, the nearest thing that held it takes the focus. */
export function keepFocus() {
  /** The focused element, then its ancestors. @type {HTMLElement[]} */
  let trail = [];
  addEventListener("focusin", (event) => {
    trail = event.composedPath().filter((each) => each instanceof HTMLElement);
  });
  new MutationObserver(() => {
    if (!trail.length || trail[0].isConnected || document.activeElement !== document.body) return;
    const holder = trail.find((each) => each.offsetParent && each.closest("main, dialog"));
    trail = [];
    focusOn(holder ?? byId("screen"));
  }).observe(document.body, { childList: true, subtree: true });
}
