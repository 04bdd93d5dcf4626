// Countdowns to the server's deadlines, right even when this device's clock is wrong.
// One timer moves them all, those on a felt included.

import { h } from "./elements.js";

const HURRY_SECONDS = 10;
/** An answer may be held up this long before its connection is given up. */
const LONGEST_DELAY_MS = 5000;
/** @type {number | null} */
let serverAhead = null;

/** @param {string} serverTime From an answer that has just arrived. */
export function syncClock(serverTime) {
  const ahead = Date.parse(serverTime) - Date.now();
  // A late answer would add seconds that the player does not have, and no other may follow it.
  const isLate =
    serverAhead !== null && ahead < serverAhead && ahead > serverAhead - LONGEST_DELAY_MS;
  if (!isLate) serverAhead = ahead;
}

export const serverNow = () => Date.now() + (serverAhead ?? 0);

/**
 * A ring that empties, around the seconds left. Then it fills again, for any time bank.
 * @param {string} deadline When both have run out.
 * @param {number} fullSeconds
 * @param {number} [bankSeconds]
 */
export const countdown = (deadline, fullSeconds, bankSeconds = 0) =>
  h("span", {
    class: "countdown",
    role: "timer",
    "data-deadline": deadline,
    "data-full": fullSeconds,
    "data-bank": bankSeconds,
    ref: (ring) => void (ring && tick(ring)),
  });

/** @param {HTMLElement} ring */
function tick(ring) {
  const bank = Number(ring.dataset.bank);
  const inAll = Math.max(0, Date.parse(ring.dataset.deadline ?? "") - serverNow()) / 1000;
  const inBank = bank > 0 && inAll <= bank;
  const [left, full] = inBank ? [inAll, bank] : [inAll - bank, Number(ring.dataset.full)];
  const figure = String(Math.ceil(left));
  if (ring.textContent !== figure) ring.textContent = figure;
  ring.style.setProperty("--left", String(Math.min(1, left / full)));
  ring.classList.toggle("late", inAll <= Math.min(HURRY_SECONDS, full / 2));
  ring.classList.toggle("in-bank", inBank);
  ring.classList.toggle("long", figure.length > 2);
  const more = inBank ? " in the time bank" : bank ? `, before a time bank of ${bank}` : "";
  ring.setAttribute("aria-label", `Seconds left${more}`);
  if (bank) ring.dataset.note = inBank ? "Bank" : `+${bank}`;
  else delete ring.dataset.note;
}

setInterval(() => {
  for (const ring of document.querySelectorAll(".countdown")) {
    if (ring instanceof HTMLElement) tick(ring);
  }
}, 250);
