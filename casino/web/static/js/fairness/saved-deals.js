// The commitments and seeds that this browser saw before each deal. A proof is only as good as
// these: checked against the server's own copies, it would show nothing.

import { myId } from "../core/session.js";
import { stored } from "../core/storage.js";
import { randomHex } from "../core/util.js";

const DEALS_KEPT = 1000;

/**
 * @typedef {object} SavedDeal
 * @property {string} commitment
 * @property {string | null} seed One that the server said it had accepted.
 * @property {string} [offered] One that was made to be sent, with no word yet that it arrived.
 * @property {string} [at]
 * @property {{commitment: string, lobby: (string | null)[]}} [seatDraw] Before a tournament.
 */

/** The server's time in the latest room seen, to tell which commitments came before a restore. */
let seenAt = "";

/** By player, since two may share a browser and a table. */
const savedDeals = () => stored(`deals.${myId()}`, /** @type {Record<string, SavedDeal>} */ ({}));

/**
 * @param {string} key A house hand's id, or from `matchDealKey` or `firstDealKey`.
 * @param {SavedDeal} saved
 */
export function saveDeal(key, saved) {
  const deals = savedDeals().get();
  const seatDraw = deals[key]?.commitment === saved.commitment ? deals[key].seatDraw : undefined;
  const dated = { at: seenAt, seatDraw, ...saved };
  const others = Object.entries(deals).filter(([name]) => ![key, saved.commitment].includes(name));
  savedDeals().set(Object.fromEntries([...others, [key, dated]].slice(-DEALS_KEPT)));
}

/**
 * This browser's one seed for a deck. It is kept before it is sent, since it may go into the
 * shuffle though the answer is lost. Call `saveDeal` once the server has accepted it.
 * @param {string} commitment
 */
export function seedFor(commitment) {
  const [key, saved] = dealWith(commitment) ?? [commitment, { commitment, seed: null }];
  const known = saved.seed ?? saved.offered;
  if (known) return known;
  const offered = randomHex();
  saveDeal(key, { ...saved, offered });
  return offered;
}

/** @param {string} commitment A deck that outlasts its match is saved under several keys. */
function dealWith(commitment) {
  const all = Object.entries(savedDeals().get()).filter(([, it]) => it.commitment === commitment);
  return all.findLast(([, it]) => it.seed) ?? all.findLast(([, it]) => it.offered) ?? all.at(0);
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
  if (room.seat_commitment) saveLobby(room, room.seat_commitment);
}

/**
 * Keeps the first commitment to a tournament's seats, and the latest order of its lobby.
 * @param {Room} room
 * @param {string} commitment
 */
function saveLobby(room, commitment) {
  const saved = savedDeals().get()[nextDealKey(room)];
  const lobby = room.seats
    .filter(({ player }) => player || room.terms.computers)
    .map(({ player }) => player?.id ?? null);
  const seatDraw = { commitment: saved.seatDraw?.commitment ?? commitment, lobby };
  saveDeal(nextDealKey(room), { ...saved, seatDraw });
}

/**
 * Looks by hand before looking by commitment, so that a swapped deck fails the check instead of
 * passing for a hand played elsewhere.
 * @param {PastHand} hand
 * @returns {SavedDeal | undefined}
 */
export function savedDealOf(hand) {
  const name = hand.match_id ? matchDealKey(hand.match_id, hand.hand_number ?? 0) : hand.id;
  return dealWith(savedDeals().get()[name]?.commitment ?? hand.commitment)?.[1];
}

/**
 * The first deal of a tournament, which holds its seat draw. It is looked for as a hand's is.
 * @param {string} matchId
 * @param {string} commitment The draw's.
 * @returns {SavedDeal | undefined}
 */
export function savedDrawOf(matchId, commitment) {
  const deals = savedDeals().get();
  const promised = deals[matchDealKey(matchId, 1)]?.seatDraw?.commitment ?? commitment;
  const all = Object.values(deals).filter(({ seatDraw }) => seatDraw?.commitment === promised);
  return all.findLast(({ seed }) => seed) ?? all.at(-1);
}
