// Guards against mistaken taps. A button that has just appeared or moved ignores input for a
// moment, since the finger on its way there was meant for something else.

import { topDialog } from "./dom.js";

const GUARD_MS = 500;

/** @typedef {{button: Element, meaning: string, box: DOMRect}} Placement */

/** @type {Placement[]} */
let seen = [];
/** When each guarded control starts to listen. @type {WeakMap<Element, number>} */
const guardedUntil = new WeakMap();

export function guardButtons() {
  addEventListener("click", ignoreIfUnavailable, { capture: true });
  const changes = { childList: true, subtree: true, attributeFilter: ["open"] };
  new MutationObserver(guardNewButtons).observe(document.body, changes);
  // Buttons that the player's own scrolling moved need no guard.
  const note = () => (seen = measureButtons());
  addEventListener("scroll", note, { capture: true, passive: true });
  addEventListener("resize", note);
}

/**
 * Makes a control unavailable, or available after a moment. Unlike `disabled`, this keeps its focus.
 * @param {Element} control
 * @param {boolean} locked
 */
export function lock(control, locked) {
  if (locked) {
    guardedUntil.delete(control);
    control.classList.remove("fresh");
    control.setAttribute("aria-disabled", "true");
  } else if (isLocked(control)) guard(control, performance.now() + GUARD_MS);
}

/** @param {Element} control */
const isLocked = (control) =>
  control.getAttribute("aria-disabled") === "true" && !guardedUntil.has(control);

/** @param {MouseEvent} event */
function ignoreIfUnavailable(event) {
  const control = event.target instanceof Element && event.target.closest('[aria-disabled="true"]');
  if (!control) return;
  // Enter in a field clicks its form's button, wherever that is.
  const typing = event.detail === 0 && document.activeElement instanceof HTMLInputElement;
  if (typing && control.matches("form button.fresh:not([type])")) return;
  event.preventDefault();
  event.stopPropagation();
}

function guardNewButtons() {
  const before = seen;
  seen = measureButtons();
  for (const { button, meaning, box } of seen) {
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const earlier = before.find(
      (each) =>
        (each.button === button || each.meaning === meaning) &&
        x >= each.box.left &&
        x <= each.box.right &&
        y >= each.box.top &&
        y <= each.box.bottom,
    );
    const until = earlier ? guardedUntil.get(earlier.button) : performance.now() + GUARD_MS;
    if (until && until !== guardedUntil.get(button) && !isLocked(button)) guard(button, until);
  }
}

/**
 * `data-means` tells two buttons with the same words apart, such as Check on two turns.
 * @returns {Placement[]}
 */
function measureButtons() {
  const top = topDialog() ?? document;
  return [...top.querySelectorAll(".button")].map((button) => {
    const words = button.getAttribute("aria-label") ?? button.textContent;
    const means = button.closest("[data-means]")?.getAttribute("data-means");
    return { button, meaning: `${words}/${means}`, box: button.getBoundingClientRect() };
  });
}

/**
 * @param {Element} control
 * @param {number} until
 */
function guard(control, until) {
  guardedUntil.set(control, until);
  control.setAttribute("aria-disabled", "true");
  control.classList.add("fresh");
  setTimeout(() => {
    if (guardedUntil.get(control) !== until) return;
    guardedUntil.delete(control);
    control.removeAttribute("aria-disabled");
    control.classList.remove("fresh");
  }, until - performance.now());
}
