// What the casino has to tell the player, kept up to date by the stream until they have seen it.

import { api, casino, isRetryable } from "./api.js";
import { myId } from "./session.js";
import { stored } from "./storage.js";
import { createStore } from "./store.js";
import { sleep } from "./util.js";
import { afterReveal } from "./wallet.js";

const RETRY_SECONDS = 3;

/** @typedef {Schemas["Notice"]} Notice */

const unseen = createStore(/** @type {Notice[]} */ ([]));
let following = new AbortController();
/** The ids that this tab is telling the server of, or has told it. @type {Set<string>} */
const reported = new Set();

/** The ids that were seen here, and that the server may not know of. They outlast the page. */
const seenHere = () => stored(`seen-notices.${myId()}`, /** @type {string[]} */ ([]));

/** The unseen ones, oldest first. @type {Store<Notice[]>} */
export const notices = unseen;

/** For whoever is signed in now. */
export function followNotices() {
  following.abort();
  const { signal } = (following = new AbortController());
  reported.clear();
  unseen.set([]);
  if (!myId()) return;
  casino.followNotices({
    onUpdate: ({ items }) => afterReveal(() => signal.aborted || accept(items)),
    // The only refusal is of the token, which signs the player out.
    onError: () => {},
    signal,
  });
}

/** @param {Notice} notice It goes at once, and from their other devices once the server hears. */
export function markSeen({ id }) {
  if (reported.has(id)) return;
  seenHere().set([...seenHere().get(), id]);
  report(id);
  unseen.set(unseen.get().filter((each) => each.id !== id));
}

/** @param {Notice[]} items */
function accept(items) {
  const seen = new Set([...seenHere().get(), ...reported]);
  const unheard = items.map(({ id }) => id).filter((id) => seen.has(id));
  if (seen.size) seenHere().set(unheard);
  for (const id of unheard) if (!reported.has(id)) report(id);
  unseen.set(items.filter(({ id }) => !seen.has(id)));
}

/** @param {string} id */
async function report(id) {
  reported.add(id);
  const { signal } = following;
  const request = { path: { notice_id: id }, once: true, keepalive: true, signal };
  while (!signal.aborted) {
    try {
      return await api("post", "/v1/me/notices/{notice_id}/seen", request);
    } catch (error) {
      if (!isRetryable(error)) return;
    }
    await sleep(RETRY_SECONDS);
  }
}
