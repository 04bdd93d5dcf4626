// The commitments to a scheduled tournament's seat draws that this browser saw beforehand.

import { myId } from "../core/session.js";
import { stored } from "../core/storage.js";

const DRAWS_KEPT = 500;

/** @typedef {{id: string, commitment: string, at: string}} SavedDraw */

const savedDraws = () => stored(`draws.${myId()}`, /** @type {SavedDraw[]} */ ([]));

/** @param {TournamentEntry} tournament */
export function saveDrawCommitment({ id, seat_commitment: commitment, server_time: at }) {
  if (!commitment) return;
  const saved = savedDraws().get();
  if (saved.some((each) => each.id === id && each.commitment === commitment)) return;
  savedDraws().set([...saved, { id, commitment, at }].slice(-DRAWS_KEPT));
}

/** @param {string} tournamentId Oldest first. */
export const savedDrawsOf = (tournamentId) =>
  savedDraws()
    .get()
    .filter(({ id }) => id === tournamentId);
