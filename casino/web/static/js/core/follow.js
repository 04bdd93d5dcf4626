// Long polls. A browser allows six connections to a host, so a tab holds one waiting request.

import { api, mayPass, Refusal } from "./api.js";
import { connection, onConnectionChange, onReconnect } from "./connection.js";
import { safely } from "./safely.js";
import { sleep, stopper } from "./timing.js";

/** Between the polls of a follower that may not wait. */
const PAUSE_SECONDS = 4;
const LONGEST_RETRY_SECONDS = 3;

/** The last one may wait. @type {{interrupt: () => void}[]} */
const followers = [];

/**
 * @template T
 * @typedef {object} Subject
 * @property {(wait: number, sending: Sending) => Promise<T>} ask
 * @property {(answer: T) => void} hear
 * @property {(refusal: unknown) => void} refused Nothing more is asked after this.
 * @property {() => number} wait Seconds. A stalled poll is noticed only when they have passed.
 * @property {boolean} [minor] It gives way to any other, and rests while the tab is hidden.
 */

/**
 * Keeps asking until `signal` aborts.
 * @template T
 * @param {Subject<T>} subject
 * @param {AbortSignal} signal
 * @returns {() => void} Asks again at once, without waiting.
 */
export function follow(subject, signal) {
  let turn = stopper(signal);
  let [atOnce, failures] = [false, 0];
  const self = { interrupt: () => turn.abort() };

  function refresh() {
    atOnce = true;
    turn.abort();
  }

  async function poll() {
    const { signal: mine } = turn;
    if (subject.minor && document.hidden) return sleep(3600, mine);
    const mayWait = followers.at(-1) === self;
    if (!mayWait && !atOnce && !failures) await sleep(PAUSE_SECONDS, mine);
    // After a failure, an answer that does not wait shows at once that the line is back.
    const wait = mayWait && !atOnce && !failures ? subject.wait() : 0;
    if (mine.aborted) return;
    try {
      const answer = await subject.ask(wait, { signal: mine, failures });
      if (mine.aborted) return;
      [atOnce, failures] = [false, 0];
      // An answer that the page fails to draw must not stop the next.
      safely(() => subject.hear(answer));
    } catch (error) {
      if (mine.aborted) return;
      if (!mayPass(error)) throw error;
      const asked = error instanceof Refusal ? error.retryAfter : 0;
      await sleep(Math.max(Math.min(++failures, LONGEST_RETRY_SECONDS), asked), mine);
    }
  }

  async function run() {
    if (subject.minor) followers.unshift(self);
    else followers.push(self);
    for (const each of followers.slice(0, -1)) each.interrupt();
    // The caller is still putting its screen together.
    await null;
    try {
      while (!signal.aborted) {
        turn.abort();
        turn = stopper(signal);
        await poll();
      }
    } catch (error) {
      subject.refused(error);
    } finally {
      followers.splice(followers.indexOf(self), 1);
      followers.at(-1)?.interrupt();
    }
  }

  // A phone that slept, or changed its network, may have lost the request without a word.
  document.addEventListener("visibilitychange", refresh, { signal });
  addEventListener("online", refresh, { signal });
  addEventListener("offline", refresh, { signal });
  // Its own answer may be what showed that the line is back, and must not be dropped.
  onReconnect(() => setTimeout(() => failures && refresh()), signal);
  run();
  return refresh;
}

let probing = false;

// With nobody signed in there is no poll, and "Reconnecting" has to be true all the same.
onConnectionChange(async () => {
  if (probing) return;
  probing = true;
  while (connection() === "lost") {
    await sleep(LONGEST_RETRY_SECONDS);
    if (!followers.length) await api("get", "/v1/games", { failures: 1 }).catch(() => null);
  }
  probing = false;
});
