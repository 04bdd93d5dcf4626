// For the screens that Preact does not draw yet.

import { countdown as ring } from "./countdown.js";
import { asElement } from "./hosting.js";

export { serverNow, syncClock } from "../core/server-time.js";

/** @param {Parameters<typeof ring>} times */
export const countdown = (...times) => asElement(ring(...times));

/**
 * Gives a new deadline to countdowns that are not redrawn, as after an outage.
 * @param {HTMLElement} within
 * @param {string} deadline
 */
export function moveCountdowns(within, deadline) {
  for (const each of within.querySelectorAll(".countdown")) {
    if (each instanceof HTMLElement) each.dataset.deadline = deadline;
  }
}
