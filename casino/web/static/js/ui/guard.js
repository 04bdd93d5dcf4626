// A tap does only what the player meant. A button that has just appeared in a place, or moved to
// it, ignores input for a moment, since the finger on its way there was meant for something else.

import { topDialog } from "./dom.js";

const MOMENT_MS = 500;

/** @typedef {{button: Element, meaning: string, box: DOMRect}} Sighting */

/** @type {Sighting[]} */
let seen = [];
/** When each guarded control starts to listen. @type {WeakMap<Element, number>} */
const listensAt = new WeakMap();

export function guardButtons() {
  addEventListener("click", ignoreIfUnavailable, { capture: true });
  const changes = { childList: true, subtree: true, attributeFilter: ["open"] };
  new MutationObserver(guardTheNew).observe(document.body, changes);
  // The player's own scrolling surprises nobody.
  const note = () => (seen = look());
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
    listensAt.delete(control);
    control.classList.remove("fresh");
    control.setAttribute("aria-disabled", "true");
  } else if (isLocked(control)) guard(control, performance.now() + MOMENT_MS);
}

/** @param {Element} control */
const isLocked = (control) =>
  control.getAttribute("aria-disabled") === "true" && !listensAt.has(control);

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

function guardTheNew() {
  const before = seen;
  seen = look();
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
    const until = earlier ? listensAt.get(earlier.button) : performance.now() + MOMENT_MS;
    if (until && until !== listensAt.get(button) && !isLocked(button)) guard(button, until);
  }
}

/**
 * `data-means` tells two buttons with the same words apart, such as Check on two turns.
 * @returns {Sighting[]}
 */
function look() {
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
  listensAt.set(control, until);
  control.setAttribute("aria-disabled", "true");
  control.classList.add("fresh");
  setTimeout(() => {
    if (listensAt.get(control) !== until) return;
    listensAt.delete(control);
    control.removeAttribute("aria-disabled");
    control.classList.remove("fresh");
  }, until - performance.now());
}
