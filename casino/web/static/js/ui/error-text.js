// What went wrong, in words for the player.

import { ApiError, NetworkError } from "../core/api.js";
import { dateTime, phrase } from "../core/format.js";
import { aboutField, InputError } from "../core/input.js";
import { giftMessage } from "../core/wallet.js";

/**
 * For the error codes whose `detail` is written for programmers.
 * @type {Partial<Record<Schemas["Problem"]["code"], string>> & Record<string, string>}
 */
const MESSAGES = {
  unauthenticated: "You have been signed out. Sign in again to carry on.",
  password_required: "That is not your current password.",
  forbidden: "That token is not of the kind that may do this.",
  adults_only: "Tables with strangers are for adults. Try again, and say that you are one.",
  unreadable: "That did not reach the casino whole. Try again.",
  too_large: "That is too long to send. Shorten it, and try again.",
  idempotency_key_reused: "An earlier try got through. Reload the page to see where things stand.",
  seat_covered: "You are marked as away. Come back to your seat first.",
  not_ready: "It has not started, since not everyone is ready.",
  not_in_review: "The next hand has already begun.",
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
  if (error instanceof InputError) return error.message;
  if (error instanceof NetworkError) {
    return "The casino cannot be reached. Check your connection, then try again.";
  }
  if (error instanceof ApiError) {
    const { code, detail, errors, seats, break_until, reason } = error.problem;
    if (code === "on_break" && break_until) return breakMessage(break_until);
    if (code === "suspended" && reason) return suspensionMessage(reason);
    if (code === "insufficient_coins" && !seats) return `${detail} ${giftMessage()}`;
    const faults = Object.entries(errors ?? {}).map(([path, [message]]) =>
      aboutField(labelOf(path), message),
    );
    return MESSAGES[code] ?? (faults.join(" ") || detail);
  }
  console.error(error);
  return "Something went wrong on this page. Reload it: your game is saved.";
}

/** @param {string} path Of a field that no form shows: `terms.levels.0.big_blind` is "Big blind". */
const labelOf = (path) => phrase(path.split(".").findLast((part) => !/^\d+$/.test(part)) ?? path);

/** @param {string} until */
export const breakMessage = (until) =>
  `You are on a break until ${dateTime(until)}, and can start no hand or match before then.`;

/** @param {string} reason */
export const suspensionMessage = (reason) =>
  `You are suspended, and cannot play until an operator lifts it. Their reason: ${reason}`;
