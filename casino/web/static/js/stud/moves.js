// The requests of a Stud hand.

import { api, refusedWith } from "../core/api.js";
import { randomHex } from "../core/random.js";
import { keep } from "../fairness/kept.js";

const STUD = "/v1/games/caribbean-stud";

/** @param {string} id */
export const loadHand = (id) => api("get", `${STUD}/hands/{id}`, { path: { id } });

/** @param {StudHand} hand */
export const loadAdvice = ({ id }) => api("get", `${STUD}/hands/{id}/advice`, { path: { id } });

/**
 * Deals, or gives the hand that is already open on another device.
 * @param {number} ante
 * @param {string | null} [known] The last hand's `next_commitment`.
 * @returns {Promise<StudHand>}
 */
export async function deal(ante, known) {
  const commitment = known ?? (await api("get", `${STUD}/next-deal`)).next_commitment;
  // Drawn only now that the deck is fixed, and never reused for another deck.
  const seed = randomHex();
  try {
    const body = { ante, commitment, client_seed: seed };
    const hand = await api("post", `${STUD}/hands`, { body });
    keep(hand.id, { commitment, seed });
    return hand;
  } catch (error) {
    if (known && refusedWith(error, "stale_commitment")) return deal(ante);
    const open = refusedWith(error, "hand_in_progress") && error.problem.hand_id;
    if (open) return loadHand(open);
    throw error;
  }
}

/**
 * @param {StudHand} hand
 * @param {"bet" | "fold"} type
 */
export async function act({ id, turn }, type) {
  try {
    const body = { type, turn: turn ?? "" };
    return await api("post", `${STUD}/hands/{id}/actions`, { path: { id }, body });
  } catch (error) {
    if (refusedWith(error, "stale_turn")) return loadHand(id);
    throw error;
  }
}
