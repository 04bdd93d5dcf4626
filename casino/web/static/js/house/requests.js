// The requests of a house hand. A move says whether it found that the hand had moved on without it.

import { failedWith, gameApi } from "../core/api.js";
import { saveDeal, seedFor } from "../fairness/saved-deals.js";

/** @typedef {{hand: HouseHand, elsewhere: boolean}} MoveResult */

/**
 * @param {string} game
 * @param {string} id
 * @param {CallOptions} [sending]
 */
export const loadHand = (game, id, sending) =>
  gameApi(game, "get", "/hands/{id}", { ...sending, path: { id } });

/** @param {HouseHand} hand */
export const loadAdvice = ({ game, id }) =>
  gameApi(game, "get", "/hands/{id}/advice", { path: { id } });

/**
 * @param {string} game
 * @param {Json} options
 * @param {string | null} [known] The last hand's `next_commitment`.
 * @returns {Promise<MoveResult>}
 */
export async function deal(game, options, known) {
  const commitment = known ?? (await gameApi(game, "get", "/next-deal")).next_commitment;
  const seed = seedFor(commitment);
  try {
    const body = { ...options, commitment, client_seed: seed };
    const hand = await gameApi(game, "post", "/hands", { body });
    saveDeal(hand.id, { commitment, seed });
    return { hand, elsewhere: false };
  } catch (error) {
    if (known && failedWith(error, "stale_commitment")) return deal(game, options);
    const open = failedWith(error, "hand_in_progress") && error.problem.hand_id;
    if (open) return { hand: await loadHand(game, open), elsewhere: true };
    throw error;
  }
}

/**
 * @param {HouseHand} open
 * @param {Action} action
 * @returns {Promise<MoveResult>}
 */
export async function act({ game, id, turn }, action) {
  try {
    const body = { ...action, turn };
    const hand = await gameApi(game, "post", "/hands/{id}/actions", { path: { id }, body });
    return { hand, elsewhere: false };
  } catch (error) {
    if (!failedWith(error, "stale_turn")) throw error;
    return { hand: await loadHand(game, id), elsewhere: true };
  }
}
