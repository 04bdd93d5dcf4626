// Hold'em in words, for the log and screen readers.

import { cardNames, coins, isolated, listed, phrase } from "../core/words.js";
import { nameAt } from "./scene.js";

/** @import { Scene } from "./scene.js" */

/** @type {Record<string, string>} */
export const COVER_REASONS = {
  timeout: "Your time ran out.",
  away: "You stepped away.",
  left: "You left the table.",
  disconnected: "Your connection was lost.",
};

/**
 * A sentence's opening, such as "You call" or "Gizmo Bot calls".
 * @param {Scene} scene
 * @param {number} seat
 * @param {string} verb
 */
const does = (scene, seat, verb) =>
  seat === scene.me ? `You ${verb}` : `${isolated(nameAt(scene, seat))} ${verb}s`;

/**
 * Whether a raise opened the betting, which players call a bet.
 * @param {HoldemTable} table
 * @param {Schemas["HoldemPastAction"]} [action] One of `table.actions`, or else the next.
 */
export function opensBetting({ actions, street }, action) {
  const round = action?.street ?? street;
  const first = actions.find((each) => each.street === round && each.type === "raise");
  return round !== "preflop" && first === action;
}

/** @param {Scene} scene The latest action at its table. */
export function lastMove(scene) {
  const action = scene.table?.actions.at(-1);
  if (!scene.table || !action) return null;
  const { seat, type, amount, to } = action;
  const allIn = action.all_in ? ", all-in" : "";
  if (type === "call") return `${does(scene, seat, "call")} ${coins(amount)}${allIn}.`;
  if (type !== "raise") return `${does(scene, seat, type)}.`;
  const opening = opensBetting(scene.table, action);
  return `${opening ? does(scene, seat, "bet") : `${does(scene, seat, "raise")} to`} ${coins(to)}${allIn}.`;
}

/**
 * Who took a pot. Whether they came out ahead, and why, is the result's to say.
 * @param {Scene} scene
 * @param {Schemas["HoldemPotAwardedEvent"]} awarded
 */
function takings(scene, { pot, amount, winners }) {
  const which = pot ? "a side pot" : scene.table?.pots.length ? "the main pot" : "the pot";
  const [first, ...others] = winners.map(({ seat }) => seat);
  if (!others.length) return `${does(scene, first, "take")} ${which} of ${coins(amount)}.`;
  const shares = winners.map((each) => `${coins(each.amount)} to ${called(scene, each.seat)}`);
  return `${phrase(which)} of ${coins(amount)} is split: ${listed(shares)}.`;
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
const called = (scene, seat) => (seat === scene.me ? "you" : isolated(nameAt(scene, seat)));

/**
 * @param {Scene} scene As it is after the event.
 * @param {RoomEvent} event
 * @returns {string | null} Null for an event that is not worth a line, or is new to us.
 */
export function narrate(scene, event) {
  switch (event.type) {
    case "match_started":
      return "A match begins.";
    case "hand_started":
      return `Hand ${event.hand_number}`;
    case "blind_posted":
      return `${does(scene, event.seat, "post")} the ${event.blind} blind, ${coins(event.amount)}.`;
    case "cards_dealt":
      return `You have the ${cardNames(event.cards)}.`;
    case "player_acted":
      return lastMove(scene);
    case "bet_returned":
      return `${does(scene, event.seat, "take")} back ${coins(event.amount)}, uncalled.`;
    case "board_dealt":
      return `${phrase(event.street)}: ${cardNames(event.cards)}.`;
    case "cards_shown":
      return `${does(scene, event.seat, "show")} the ${cardNames(event.cards)}.`;
    case "pot_awarded":
      return takings(scene, event);
    case "seat_covered":
      return `A computer plays for ${called(scene, event.seat)}.`;
    case "seat_reclaimed":
      return `${does(scene, event.seat, "return")} to the table.`;
    case "hand_voided":
      return event.reason;
    case "match_ended":
      return "The match is over.";
    default:
      return null;
  }
}
