// The server's time, right even when this device's clock is wrong.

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
