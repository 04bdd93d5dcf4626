// Checks the proof of a deal. docs/reference/fair-deals.md has the exact algorithm.

import { bytesToHex, concatBytes, hexToBytes, sha256, utf8ToBytes } from "../../vendor/hashes.js";

const DECK_SIZE = 52;
export const PROOF_VERSION = 1;

/**
 * @typedef {object} Findings Each is null when there is nothing to check it against.
 * @property {boolean | null} commitment The deck is the one promised to this browser.
 * @property {boolean | null} seed This browser's seed went into the shuffle.
 * @property {boolean | null} deck The 52 hashes make up the commitment.
 * @property {boolean | null} cards Each opened card is in that deck, where the shuffle put it.
 * @property {boolean | null} order Each card on the table came off the deck in its proper turn.
 */

/**
 * @param {Schemas["Proof"]} proof
 * @param {import("./saved-deals.js").SavedDeal | undefined} saved
 * @param {number | null} seat
 * @param {Dealt[] | null} seen
 * @returns {Findings}
 */
export function verifyDeal(proof, saved, seat, seen) {
  const { commitment, hashes, cards } = proof;
  const mine = proof.client_seeds.filter((each) => each.seat === seat);
  /** @param {string | undefined} seed */
  const isMine = (seed) => mine.length === 1 && mine[0].seed === seed;
  /** @param {Dealt} dealt */
  const isOpened = ([index, card]) => cards.some((o) => o.index === index && o.card === card);
  return {
    commitment: saved ? saved.commitment === commitment : null,
    // The casino broke no promise by leaving out a seed that it never said it had.
    seed: saved?.seed ? isMine(saved.seed) : isMine(saved?.offered) || null,
    deck: isTrue(
      () => hashes.length === DECK_SIZE && hash(...hashes.map((h) => bytes(h, 32))) === commitment,
    ),
    cards: isTrue(() => {
      const order = shuffled(DECK_SIZE, mixOf(commitment, proof.client_seeds));
      return cards.every(
        ({ card, index, position, salt }) =>
          order[index] === position &&
          hash(Uint8Array.of(position), utf8ToBytes(card), bytes(salt, 16)) === hashes[position],
      );
    }),
    order: seen && seen.every(isOpened),
  };
}

/**
 * @param {string} commitment
 * @param {Schemas["Proof"]["client_seeds"]} clientSeeds
 */
export function mixOf(commitment, clientSeeds) {
  const seeds = clientSeeds
    .toSorted((a, b) => a.seat - b.seat)
    .flatMap(({ seat, seed }) => [Uint8Array.of(seat), bytes(seed, 16)]);
  return sha256(concatBytes(bytes(commitment, 32), ...seeds));
}

/**
 * The numbers below `count`, in the order of their keys.
 * @param {number} count
 * @param {Uint8Array} start What each key is hashed from, before its number.
 */
export function shuffled(count, start) {
  const keys = Array.from({ length: count }, (_, at) => hash(start, Uint8Array.of(at)));
  return [...keys.keys()].sort((a, b) => (keys[a] < keys[b] ? -1 : 1));
}

/** @param {...Uint8Array} parts */
export const hash = (...parts) => bytesToHex(sha256(concatBytes(...parts)));

/**
 * Lengths are fixed, or the same bytes could be cut into different hashes.
 * @param {string} hex
 * @param {number} length
 */
export function bytes(hex, length) {
  if (hex.length !== 2 * length) throw new RangeError(`Expected ${length} bytes.`);
  return hexToBytes(hex);
}

/** @param {() => boolean} claim One that throws is false. */
export function isTrue(claim) {
  try {
    return claim();
  } catch {
    return false;
  }
}
