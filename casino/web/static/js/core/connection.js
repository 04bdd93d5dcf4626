// The state of the connection, for the banner that shows it.

const SLOW_SECONDS = 0.6;
const OVERDUE_SECONDS = 3.5;

const changes = new EventTarget();
/** @type {Set<{sends: boolean}>} */
const slow = new Set();
let lost = false;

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
 * Times one try of a request, and gives a function to call when it ends. One that is tried only
 * `once` is the page's own idea, so it never shows as slow.
 * @param {import("../../vendor/casino-client.js").Try} started
 */
export function trackRequest({ method, wait, timeout, once }) {
  if (timeout === Infinity) return;
  const entry = { sends: method !== "get" };
  const timers = [setTimeout(setReachable, (wait + OVERDUE_SECONDS) * 1000, false)];
  const showSlow = () => (slow.add(entry), changes.dispatchEvent(new Event("change")));
  if (!once) timers.push(setTimeout(showSlow, SLOW_SECONDS * 1000));

  return () => {
    timers.forEach(clearTimeout);
    if (slow.delete(entry)) changes.dispatchEvent(new Event("change"));
  };
}
