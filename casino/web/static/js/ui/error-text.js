// What went wrong, in words for the player.

import { ApiError, NetworkError } from "../core/api.js";
import { dateTime } from "../core/format.js";
import { giftMessage } from "../core/wallet.js";

/**
 * For the error codes whose `detail` is written for programmers.
 * @type {Partial<Record<Schemas["Problem"]["code"], string>> & Record<string, string>}
 */
const MESSAGES = {
  unauthenticated: "You have been signed out. Sign in again to carry on.",
  stale_turn: "That turn had already ended. The table shows where things stand.",
  stale_commitment: "The deck changed before your choice arrived. Try again.",
  already_seated: "You already have a seat or a place in the queue. Resume it from the lobby.",
  creator_only: "Only the host can do that.",
  not_in_lobby: "That can be done only between matches.",
  not_found: "That is no longer there.",
  hand_finished: "That hand is already over.",
  unavailable: "The casino is busy. Try again in a moment.",
  internal_error: "Something went wrong on our side. Try again in a moment.",
};

/**
 * What went wrong, and what to do about it.
 * @param {unknown} error
 */
export function errorText(error) {
  if (error instanceof NetworkError) {
    return "The casino cannot be reached. Check your connection, then try again.";
  }
  if (error instanceof ApiError) {
    const { code, detail, errors, seats, break_until, reason } = error.problem;
    if (code === "on_break" && break_until) return breakMessage(break_until);
    if (code === "suspended" && reason) return suspensionMessage(reason);
    if (code === "insufficient_coins" && !seats) return `${detail} ${giftMessage()}`;
    const faults = Object.entries(errors ?? {}).map(
      ([field, [fault]]) => `The ${field} will not do. ${fault}`,
    );
    return MESSAGES[code] ?? (faults.join(" ") || detail);
  }
  console.error(error);
  return "Something went wrong on this page. Reload it: your game is saved.";
}

/** @param {string} until */
export const breakMessage = (until) =>
  `You are on a break until ${dateTime(until)}, and can start no hand or match before then.`;

/** @param {string} reason */
export const suspensionMessage = (reason) =>
  `You are suspended, and cannot play until an operator lifts it. Their reason: ${reason}`;
