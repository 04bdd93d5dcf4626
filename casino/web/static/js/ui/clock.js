// Countdowns to the server's deadlines, right even when this device's clock is wrong.

import { h } from "./dom.js";

const HURRY_SECONDS = 10;
let serverAhead = 0;

/** @param {string} serverTime From an answer that has just arrived. */
export function syncClock(serverTime) {
  serverAhead = Date.parse(serverTime) - Date.now();
}

/**
 * A ring that empties, around the seconds left.
 * @param {string} deadline
 * @param {number} fullSeconds
 */
export function countdown(deadline, fullSeconds) {
  const ring = h("span", { class: "countdown", role: "timer", "aria-label": "Seconds left" });
  ring.dataset.deadline = deadline;
  ring.dataset.full = String(fullSeconds);
  tick(ring);
  return ring;
}

/** @param {HTMLElement} ring */
function tick(ring) {
  const { deadline = "", full } = ring.dataset;
  const left = Math.max(0, Date.parse(deadline) - Date.now() - serverAhead) / 1000;
  const figure = String(Math.ceil(left));
  if (ring.textContent !== figure) ring.textContent = figure;
  ring.style.setProperty("--left", String(Math.min(1, left / Number(full))));
  ring.classList.toggle("late", left <= HURRY_SECONDS);
}

setInterval(() => {
  for (const ring of document.querySelectorAll(".countdown")) {
    if (ring instanceof HTMLElement) tick(ring);
  }
}, 250);
