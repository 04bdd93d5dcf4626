// A store of a scheduled tournament's latest state: a snapshot first, then the page's one stream.

import { casino, gameApi } from "../core/api.js";
import { createStore } from "../core/store.js";
import { sleep } from "../core/util.js";
import { saveDrawCommitment } from "../fairness/saved-draws.js";
import { syncClock } from "../ui/countdown.js";

const VISITOR_ASKS_SECONDS = 5;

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
  return feedOf(first, (listener) => casino.followTournament(id, { ...listener, signal }));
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
  return feedOf(first, (listener) => casino.followEntry(id, { ...listener, signal }));
}

/** @type {(game: string, id: string, invite_code: string, signal: AbortSignal) => Promise<Tournament>} */
export const loadByInvite = (game, id, invite_code, signal) =>
  gameApi(game, "get", "/tournaments/{id}", { path: { id }, query: { invite_code }, signal });

/**
 * For someone who has only its invite, which the stream does not take.
 * @param {Tournament} first
 * @param {string} invite_code
 * @param {AbortSignal} signal
 */
export function followAsVisitor(first, invite_code, signal) {
  const asked = { path: { id: first.id }, query: { invite_code } };
  /** @type {(sending: CallOptions, wait: number) => Promise<Tournament>} */
  async function request(sending, wait) {
    await sleep(wait, sending.signal);
    return gameApi(first.game, "get", "/tournaments/{id}", { ...sending, ...asked });
  }
  const polling = { request, wait: VISITOR_ASKS_SECONDS, restsWhenHidden: true, signal };
  return feedOf(first, ({ onUpdate, onError }) => ({
    refresh: casino.poll({ ...polling, onAnswer: onUpdate, onError }),
  }));
}

/**
 * @template {TournamentEntry} T
 * @param {T} first
 * @param {(listener: {onUpdate: (answer: any) => void, onError: (error: unknown) => void}) => {refresh: () => void}} follow
 */
function feedOf(first, follow) {
  const latest = createStore(first);
  /** Such as `not_found`, once they have left its club. */
  const refusal = createStore(/** @type {unknown} */ (null));

  /** @param {T} answer */
  function onUpdate(answer) {
    syncClock(answer.server_time);
    saveDrawCommitment(answer);
    latest.set(answer);
  }
  onUpdate(first);
  const updates = first.finished_at ? null : follow({ onUpdate, onError: refusal.set });
  const refresh = () => updates?.refresh();

  /** @param {T} answer To a change. Connecting again drops any older message on its way. */
  function accept(answer) {
    if (Date.parse(answer.server_time) >= Date.parse(latest.get().server_time)) onUpdate(answer);
    refresh();
  }
  return { get: latest.get, subscribe: latest.subscribe, refusal, refresh, accept };
}
