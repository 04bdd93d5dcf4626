// The requests of a Stud hand. Another device may have got there first, and each says if it did.

import { api, refusedWith } from "../core/api.js";
import { randomHex } from "../core/random.js";
import { keep } from "../fairness/kept.js";

const STUD = "/v1/games/caribbean-stud";

/** @typedef {{hand: StudHand, elsewhere: boolean}} Played */

/**
 * @param {string} id
 * @param {Sending} [sending]
 */
export const loadHand = (id, sending) =>
  api("get", `${STUD}/hands/{id}`, { ...sending, path: { id } });

/** @param {StudHand} hand */
export const loadAdvice = ({ id }) => api("get", `${STUD}/hands/{id}/advice`, { path: { id } });

/**
 * @param {number} ante
 * @param {string | null} [known] The last hand's `next_commitment`.
 * @returns {Promise<Played>}
 */
export async function deal(ante, known) {
  const commitment = known ?? (await api("get", `${STUD}/next-deal`)).next_commitment;
  // Drawn only now that the deck is fixed, and never reused for another deck.
  const seed = randomHex();
  try {
    const body = { ante, commitment, client_seed: seed };
    const hand = await api("post", `${STUD}/hands`, { body });
    keep(hand.id, { commitment, seed });
    return { hand, elsewhere: false };
  } catch (error) {
    if (known && refusedWith(error, "stale_commitment")) return deal(ante);
    const open = refusedWith(error, "hand_in_progress") && error.problem.hand_id;
    if (open) return { hand: await loadHand(open), elsewhere: true };
    throw error;
  }
}

/**
 * @param {StudHand} open
 * @param {"bet" | "fold"} type
 * @returns {Promise<Played>}
 */
export async function act({ id, turn }, type) {
  try {
    const body = { type, turn: turn ?? "" };
    const hand = await api("post", `${STUD}/hands/{id}/actions`, { path: { id }, body });
    return { hand, elsewhere: false };
  } catch (error) {
    if (refusedWith(error, "stale_turn")) return { hand: await loadHand(id), elsewhere: true };
    throw error;
  }
}
