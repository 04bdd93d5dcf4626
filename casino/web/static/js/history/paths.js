// The addresses of a past hand.

/**
 * @param {string} id
 * @param {number} [step] Its replay opens at this one. The address counts from 1, as the page does.
 */
export const handPath = (id, step) =>
  `/history/hands/${id}${step === undefined ? "" : `/steps/${step + 1}`}`;

/** @type {(id: string, game: Game) => string} At the player's first decision, if it has a review. */
export const reviewPath = (id, game) => handPath(id) + (game.has_review ? "/review" : "");
