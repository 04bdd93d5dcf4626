// Long polls. A browser allows six connections to a host, so a tab holds one waiting request.

import { api, ApiError, isRetryable } from "./api.js";
import { connectionState, onConnectionChange, onReconnect } from "./connection.js";
import { childAborter, logErrors, sleep } from "./util.js";

/** Between the requests of a poller that may not long-poll. */
const PAUSE_SECONDS = 4;
const LONGEST_RETRY_SECONDS = 3;

/** Only the last may long-poll. @type {{interrupt: () => void}[]} */
const pollers = [];

/**
 * @template T
 * @typedef {object} Poller
 * @property {(wait: number, sending: CallOptions) => Promise<T>} request
 * @property {(answer: T) => void} onAnswer
 * @property {(refusal: unknown) => void} onError Polling stops after this.
 * @property {() => number} wait Seconds for the server to hold the request.
 * @property {boolean} [background] It gives way to any other, and rests while the tab is hidden.
 */

/**
 * Polls until `signal` aborts.
 * @template T
 * @param {Poller<T>} poller
 * @param {AbortSignal} signal
 * @returns {() => void} Polls again at once.
 */
export function startPolling(poller, signal) {
  let current = childAborter(signal);
  let [immediate, failures] = [false, 0];
  const self = { interrupt: () => current.abort() };

  function refresh() {
    immediate = true;
    current.abort();
  }

  async function poll() {
    const { signal: mine } = current;
    if (poller.background && document.hidden) return sleep(3600, mine);
    const mayWait = pollers.at(-1) === self;
    if (!mayWait && !immediate && !failures) await sleep(PAUSE_SECONDS, mine);
    // After a failure, skip the wait, to learn at once that the connection is back.
    const wait = mayWait && !immediate && !failures ? poller.wait() : 0;
    if (mine.aborted) return;
    try {
      const answer = await poller.request(wait, { signal: mine, failures });
      if (mine.aborted) return;
      [immediate, failures] = [false, 0];
      // An answer that the page fails to draw must not stop the next.
      logErrors(() => poller.onAnswer(answer));
    } catch (error) {
      if (mine.aborted) return;
      if (!isRetryable(error)) throw error;
      const asked = error instanceof ApiError ? error.retryAfter : 0;
      await sleep(Math.max(Math.min(++failures, LONGEST_RETRY_SECONDS), asked), mine);
    }
  }

  async function run() {
    if (poller.background) pollers.unshift(self);
    else pollers.push(self);
    for (const each of pollers.slice(0, -1)) each.interrupt();
    // Let the caller finish building its screen first.
    await null;
    try {
      while (!signal.aborted) {
        current.abort();
        current = childAborter(signal);
        await poll();
      }
    } catch (error) {
      poller.onError(error);
    } finally {
      pollers.splice(pollers.indexOf(self), 1);
      pollers.at(-1)?.interrupt();
    }
  }

  // A phone that slept, or changed its network, may have lost the request silently.
  document.addEventListener("visibilitychange", refresh, { signal });
  addEventListener("online", refresh, { signal });
  addEventListener("offline", refresh, { signal });
  // Deferred: this poller's own answer may have caused the reconnect, and must not be dropped.
  onReconnect(() => setTimeout(() => failures && refresh()), signal);
  run();
  return refresh;
}

let probing = false;

// With nobody signed in nothing polls, so probe the server to make "Reconnecting" true.
onConnectionChange(async () => {
  if (probing) return;
  probing = true;
  while (connectionState() === "lost") {
    await sleep(LONGEST_RETRY_SECONDS);
    if (!pollers.length) await api("get", "/v1/games", { failures: 1 }).catch(() => null);
  }
  probing = false;
});
