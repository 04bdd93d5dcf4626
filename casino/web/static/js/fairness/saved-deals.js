// The commitments and seeds that this browser saw before each deal. A proof is only as good as
// these: checked against the server's own copies, it would show nothing.

import { myId } from "../core/session.js";
import { stored } from "../core/storage.js";

const DEALS_KEPT = 1000;

/** @typedef {{commitment: string, seed: string | null, at?: string}} SavedDeal */

/** The server's time in the latest room seen, to tell which commitments came before a restore. */
let seenAt = "";

/** By player, since two may share a browser and a table. */
const savedDeals = () => stored(`deals.${myId()}`, /** @type {Record<string, SavedDeal>} */ ({}));

/**
 * @param {string} key A house hand's id, or from `matchDealKey` or `firstDealKey`.
 * @param {SavedDeal} saved
 */
export function saveDeal(key, saved) {
  const dated = { at: seenAt, ...saved };
  const others = Object.entries(savedDeals().get()).filter(([name]) => name !== key);
  savedDeals().set(Object.fromEntries([...others, [key, dated]].slice(-DEALS_KEPT)));
}

/**
 * A hand of a match has no id until it is dealt, so it goes by its number.
 * @param {string} matchId
 * @param {number} handNumber
 */
const matchDealKey = (matchId, handNumber) => `${matchId}/${handNumber}`;

/** @param {Room} room For the first hand of a match that has not begun. */
const firstDealKey = (room) => `${room.id}/after/${room.match?.id ?? "opening"}`;

/** @param {Room} room For the deal that `next_commitment` belongs to. */
export const nextDealKey = (room) =>
  room.match && !room.match.standings
    ? matchDealKey(room.match.id, room.match.hand_number + 1)
    : firstDealKey(room);

/** @param {Room} room Gives the seed already sent for its next deal, if any. */
export function savedSeed(room) {
  const saved = savedDeals().get()[nextDealKey(room)];
  return saved?.commitment === room.next_commitment ? saved.seed : null;
}

/**
 * Keeps a room's commitment on first sight, so that a hand can be checked even with no seed.
 * @param {Room} room
 * @param {Room} [before] The answer that `room.events` follow on from.
 */
export function saveCommitment(room, before) {
  seenAt = room.server_time;
  const deals = savedDeals().get();
  const started = room.events.find((event) => event.type === "match_started");
  const first = before && deals[firstDealKey(before)];
  if (started && first) saveDeal(matchDealKey(started.match_id, 1), first);
  if (!deals[nextDealKey(room)])
    saveDeal(nextDealKey(room), { commitment: room.next_commitment, seed: null });
}

/**
 * Looks by hand before looking by commitment, so that a swapped deck fails the check instead of
 * passing for a hand played elsewhere.
 * @param {PastHand} hand
 * @returns {SavedDeal | undefined}
 */
export function savedDealOf(hand) {
  const deals = savedDeals().get();
  const name = hand.match_id ? matchDealKey(hand.match_id, hand.hand_number ?? 0) : hand.id;
  const promised = deals[name]?.commitment ?? hand.commitment;
  const answers = Object.values(deals).filter((saved) => saved.commitment === promised);
  // A later seed for the same deck replaces an earlier one, here as on the server.
  return answers.findLast((saved) => saved.seed) ?? answers[0];
}
