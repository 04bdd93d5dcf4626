// Guards against mistaken taps. A button that has just appeared, moved or changed its meaning ignores
// input for a moment, since the finger on its way there was meant for something else.

import { topDialog } from "./focus.js";

const GUARD_MS = 500;

/** @typedef {{button: Element, meaning: string, role: string, box: DOMRect}} Placement */

/** @type {Placement[]} */
let seen = [];
/** When each guarded control starts to listen. @type {WeakMap<Element, number>} */
const guardedUntil = new WeakMap();
/** The button under a finger, if it was listening when the finger came down. */
let held = /** @type {{button: Element, role: string} | null} */ (null);

export function guardButtons() {
  addEventListener("pointerdown", noteHeld, { capture: true });
  addEventListener("click", ignoreIfUnavailable, { capture: true });
  const changes = {
    childList: true,
    characterData: true,
    subtree: true,
    attributeFilter: ["open", "data-means"],
  };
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
  // Preact writes the whole class when a button's look changes.
  else if (guardedUntil.has(control)) control.classList.add("fresh");
}

/** @param {Element} control */
const isLocked = (control) =>
  control.getAttribute("aria-disabled") === "true" && !guardedUntil.has(control);

/** @param {PointerEvent} event */
function noteHeld({ target }) {
  const button = target instanceof Element && target.closest(".button:not([aria-disabled])");
  held = button ? { button, role: roleOf(button) } : null;
}

/** @param {MouseEvent} event */
function ignoreIfUnavailable(event) {
  if (!(event.target instanceof Element)) return;
  const pressed = event.detail > 0 && held?.button.contains(event.target) ? held : null;
  const control = pressed?.button ?? event.target.closest('[aria-disabled="true"]');
  if (!control) return;
  // A press that began well counts, unless the button has become another under the finger.
  if (pressed?.role === roleOf(control) && !isLocked(control)) return;
  // Enter in a field clicks its form's button, wherever that is.
  const typing = event.detail === 0 && document.activeElement instanceof HTMLInputElement;
  if (typing && control.matches("form button.fresh:not([type])")) return;
  event.preventDefault();
  event.stopPropagation();
}

function guardNewButtons() {
  const before = seen;
  seen = measureButtons();
  for (const { button, meaning, role, box } of seen) {
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const earlier = before.find(
      (each) =>
        (each.button === button ? each.role === role : each.meaning === meaning) &&
        x >= each.box.left &&
        x <= each.box.right &&
        y >= each.box.top &&
        y <= each.box.bottom,
    );
    const until = earlier ? guardedUntil.get(earlier.button) : performance.now() + GUARD_MS;
    if (until && until !== guardedUntil.get(button) && !isLocked(button)) guard(button, until);
  }
}

/** @returns {Placement[]} */
function measureButtons() {
  const top = topDialog() ?? document;
  return [...top.querySelectorAll(".button")].map((button) => ({
    button,
    meaning: `${wordsOn(button)}/${meansOf(button)}`,
    role: roleOf(button),
    box: button.getBoundingClientRect(),
  }));
}

/** @param {Element} button */
const wordsOn = (button) => button.getAttribute("aria-label") ?? button.textContent;

/**
 * `data-means` tells two buttons with the same words apart, such as Check on two turns.
 * @param {Element} button
 */
const meansOf = (button) => button.closest("[data-means]")?.getAttribute("data-means");

/**
 * What one element is for. Preact may reuse it for another button, so a change of words counts,
 * unless `data-steady` says that they only follow the player's own choice or a tally.
 * @param {Element} button
 */
const roleOf = (button) =>
  `${button.hasAttribute("data-steady") ? "" : wordsOn(button)}/${meansOf(button)}`;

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
