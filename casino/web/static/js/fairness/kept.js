// The commitments and seeds that this browser saw before each deal. A proof is only as good as
// these: checked against the server's own copies, it would show nothing.

import { myId } from "../core/session.js";
import { remembered } from "../core/storage.js";

const DEALS_KEPT = 1000;

/** @typedef {{commitment: string, seed: string | null, at?: string}} Kept */

/** The casino's time in the latest room seen. It tells which promises came before a restore. */
let seenAt = "";

/** By player, since two may share a browser and a table. */
const shelf = () => remembered(`deals.${myId()}`, /** @type {Record<string, Kept>} */ ({}));

/**
 * @param {string} deal A house hand's id, or what `matchDeal` or `firstDeal` gives.
 * @param {Kept} kept
 */
export function keep(deal, kept) {
  const dated = { at: seenAt, ...kept };
  const others = Object.entries(shelf().get()).filter(([name]) => name !== deal);
  shelf().set(Object.fromEntries([...others, [deal, dated]].slice(-DEALS_KEPT)));
}

/**
 * A hand of a match has no id until it is dealt, so it goes by its number.
 * @param {string} matchId
 * @param {number} handNumber
 */
const matchDeal = (matchId, handNumber) => `${matchId}/${handNumber}`;

/** @param {Room} room The first hand of a match that has not begun. */
const firstDeal = (room) => `${room.id}/after/${room.match?.id ?? "opening"}`;

/** @param {Room} room The deal that its `next_commitment` is for. */
export const nextDeal = (room) =>
  room.match && !room.match.standings
    ? matchDeal(room.match.id, room.match.hand_number + 1)
    : firstDeal(room);

/** @param {Room} room The seed that this browser has already given its next deal, if any. */
export function seedGiven(room) {
  const kept = shelf().get()[nextDeal(room)];
  return kept?.commitment === room.next_commitment ? kept.seed : null;
}

/**
 * Keeps a room's commitment on first sight, so that a hand can be checked even with no seed.
 * @param {Room} room
 * @param {Room} [before] The answer that `room.events` follow on from.
 */
export function witness(room, before) {
  seenAt = room.server_time;
  const deals = shelf().get();
  const started = room.events.find((event) => event.type === "match_started");
  const first = before && deals[firstDeal(before)];
  if (started && first) keep(matchDeal(started.match_id, 1), first);
  if (!deals[nextDeal(room)])
    keep(nextDeal(room), { commitment: room.next_commitment, seed: null });
}

/**
 * Looks by hand before looking by commitment, so that a swapped deck fails the check instead of
 * passing for a hand played elsewhere.
 * @param {PastHand} hand
 * @returns {Kept | undefined}
 */
export function keptFor(hand) {
  const deals = shelf().get();
  const name = hand.match_id ? matchDeal(hand.match_id, hand.hand_number ?? 0) : hand.id;
  const promised = deals[name]?.commitment ?? hand.commitment;
  const answers = Object.values(deals).filter((kept) => kept.commitment === promised);
  // A later seed for the same deck replaces an earlier one, here as on the server.
  return answers.findLast((kept) => kept.seed) ?? answers[0];
}
