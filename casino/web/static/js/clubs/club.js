// One club as it changes, and the words for its roles.

import { api, casino } from "../core/api.js";
import { notices } from "../core/notices.js";
import { createStore } from "../core/store.js";
import { sleep } from "../core/util.js";

/** No stream says that someone has joined, or that the invite was replaced. */
const ASK_AGAIN_SECONDS = 15;

/** @typedef {Schemas["Club"]} Club */
/** @typedef {Awaited<ReturnType<typeof followClub>>} FollowedClub */

/** @param {Club["role"]} role */
export const organises = (role) => role !== "member";

/** @param {string} id */
export const clubPath = (id) => `/club/${id}`;

/** @param {AbortSignal} [signal] One page holds the most that anyone can be in. */
export const loadMyClubs = async (signal) =>
  (await api("get", "/v1/me/clubs", { query: { limit: 100 }, signal })).items;

/**
 * A store of the club. Throws `not_found` unless the player is a member.
 * @param {string} id
 * @param {AbortSignal} signal
 */
export async function followClub(id, signal) {
  /** @param {CallOptions} sending */
  const load = (sending) => api("get", "/v1/clubs/{id}", { ...sending, path: { id } });
  const club = createStore(await load({ signal }));
  /** Such as `not_found`, once they are no longer in it. */
  const refusal = createStore(/** @type {unknown} */ (null));
  const refresh = casino.poll({
    signal,
    wait: ASK_AGAIN_SECONDS,
    restsWhenHidden: true,
    async request(sending, wait) {
      await sleep(wait, sending.signal);
      return load(sending);
    },
    onAnswer: club.set,
    onError: refusal.set,
  });
  notices.subscribe(() => notices.get().some(({ club_id }) => club_id === id) && refresh(), signal);
  /** @param {Club} changed The answer to a change. Asking again drops any older one on its way. */
  const accept = (changed) => (club.set(changed), refresh());
  return { get: club.get, subscribe: club.subscribe, refusal, refresh, accept };
}
