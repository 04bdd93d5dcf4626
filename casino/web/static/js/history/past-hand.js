// Loads one of the player's finished hands with its replay and review, for a screen or a dialog.

import { api } from "../core/api.js";

/**
 * @param {string} id
 * @param {AbortSignal} signal
 */
export async function loadPastHand(id, signal) {
  const [hand, replay] = await Promise.all([
    api("get", "/v1/me/hands/{id}", { path: { id }, signal }),
    api("get", "/v1/me/hands/{id}/replay", { path: { id }, signal }),
  ]);
  /** @type {import("./replay.js").HandSummary} */
  const summary = {
    result: hand.status === "voided" ? null : hand.result,
    explanation: hand.explanation,
    seats: hand.players,
    me: hand.you,
  };
  return { hand, replay, summary };
}

/**
 * @param {string} id
 * @param {Game | undefined} game
 * @returns {import("./replay.js").Options["loadReview"]} Nothing, if the game offers none.
 */
export const reviewLoader = (id, game) =>
  game?.has_review
    ? (signal) => api("get", "/v1/me/hands/{id}/review", { path: { id }, signal })
    : undefined;
