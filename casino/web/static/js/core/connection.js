// The state of the connection, for the banner that shows it.

const SLOW_SECONDS = 0.6;
/** How much later than usual a poll's answer may be, before the connection counts as lost. */
const GRACE_SECONDS = 1.5;
const OVERDUE_SECONDS = 3.5;

const changes = new EventTarget();
/** @type {Set<{sends: boolean}>} */
const slow = new Set();
let lost = false;
let roundTrip = 0;

/** @returns {"lost" | "sending" | "loading" | null} */
export function connectionState() {
  if (lost) return "lost";
  if (!slow.size) return null;
  return [...slow].some(({ sends }) => sends) ? "sending" : "loading";
}

/** @param {() => void} listener */
export const onConnectionChange = (listener) => changes.addEventListener("change", listener);

/**
 * @param {() => void} listener Called on the first answer after the connection was lost.
 * @param {AbortSignal} [signal]
 */
export const onReconnect = (listener, signal) =>
  changes.addEventListener("back", listener, { signal });

/** @param {boolean} answered */
export function setReachable(answered) {
  if (lost !== answered) return;
  lost = !answered;
  changes.dispatchEvent(new Event("change"));
  if (answered) changes.dispatchEvent(new Event("back"));
}

/**
 * Times one try of a request. Call the returned function when the try ends.
 * @param {{sends: boolean, background: boolean, wait: number}} request The server may hold it for
 *   `wait` seconds. A `background` one never shows as slow.
 */
export function trackRequest({ sends, background, wait }) {
  const [entry, began] = [{ sends }, performance.now()];
  const grace = Math.max(GRACE_SECONDS, wait / 8); // A crowded server lets a long wait run over.
  const overdue = background ? wait + grace + roundTrip : OVERDUE_SECONDS;
  const timers = [setTimeout(setReachable, overdue * 1000, false)];
  const showSlow = () => (slow.add(entry), changes.dispatchEvent(new Event("change")));
  if (!background) timers.push(setTimeout(showSlow, SLOW_SECONDS * 1000));

  /** @param {boolean} answered */
  return (answered) => {
    timers.forEach(clearTimeout);
    if (answered && !wait) roundTrip = (performance.now() - began) / 1000;
    if (slow.delete(entry)) changes.dispatchEvent(new Event("change"));
  };
}
