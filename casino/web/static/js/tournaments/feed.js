// A store of a scheduled tournament's latest state: a snapshot first, then the page's one stream.

import { casino, gameApi } from "../core/api.js";
import { createStore } from "../core/store.js";
import { syncClock } from "../ui/countdown.js";

/**
 * @template {TournamentEntry} [T=Tournament]
 * @typedef {ReturnType<typeof feedOf<T>>} TournamentFeed
 */

/**
 * With its tables and its standings. Throws `not_found` unless it is the player's to see.
 * @param {string} game
 * @param {string} id
 * @param {AbortSignal} signal
 */
export async function followTournament(game, id, signal) {
  const first = await gameApi(game, "get", "/tournaments/{id}", { path: { id }, signal });
  return feedOf(first, "followTournament", signal);
}

/**
 * Without those lists, for a table.
 * @param {string} game
 * @param {string} id
 * @param {AbortSignal} signal
 */
export async function followEntry(game, id, signal) {
  const request = { path: { id }, signal };
  const first = await gameApi(game, "get", "/tournaments/{id}/entries/mine", request);
  return feedOf(first, "followEntry", signal);
}

/**
 * @template {TournamentEntry} T
 * @param {T} first
 * @param {"followTournament" | "followEntry"} follow
 * @param {AbortSignal} signal
 */
function feedOf(first, follow, signal) {
  const latest = createStore(first);
  /** Such as `not_found`, once they have left its club. */
  const refusal = createStore(/** @type {unknown} */ (null));

  /** @param {any} answer The client's types allow for enumerations that this server lacks. */
  function onUpdate(answer) {
    syncClock(answer.server_time);
    latest.set(answer);
  }
  syncClock(first.server_time);
  const listener = { onUpdate, onError: refusal.set, signal };
  const updates = first.finished_at ? null : casino[follow](first.id, listener);
  const refresh = () => updates?.refresh();

  /** @param {T} answer To a change. Connecting again drops any older message on its way. */
  function accept(answer) {
    if (Date.parse(answer.server_time) >= Date.parse(latest.get().server_time)) onUpdate(answer);
    refresh();
  }
  return { get: latest.get, subscribe: latest.subscribe, refusal, refresh, accept };
}
