// Hold'em in words, for the log, the result line and screen readers.

import { cardNames, coins, isolated, listed, phrase } from "../core/words.js";
import { nameAt, shownHand } from "./scene.js";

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
 * @param {Scene} scene
 * @param {Schemas["HoldemChips"][]} winners
 */
const takings = (scene, winners) =>
  listed(winners.map(({ seat, amount }) => `${does(scene, seat, "win")} ${coins(amount)}`));

/**
 * @param {Scene} scene
 * @param {Schemas["HoldemResult"]} result
 */
export function holdemVerdict(scene, result) {
  const shares = result.pots.flatMap((pot) => pot.winners);
  const winners = [...new Set(shares.map(({ seat }) => seat))].map((seat) => ({
    seat,
    amount: shares.reduce((sum, share) => sum + (share.seat === seat ? share.amount : 0), 0),
  }));
  const mine = winners.filter(({ seat }) => seat === scene.me);
  const best = shownHand(result, winners[0].seat)?.description;
  const won = result.seats.some(({ seat, net }) => seat === scene.me && net > 0);
  if (winners.length === 1) {
    return { headline: takings(scene, winners), why: `${best ?? "Everyone else folded"}.`, won };
  }
  const split = result.pots[0].winners.length > 1;
  const others = winners.filter((each) => !mine.includes(each));
  const [lead, rest] = mine.length ? [mine, others] : [others.slice(0, 1), others.slice(1)];
  const why = `${split ? "The pot is split" : "There is more than one pot"}: ${takings(scene, rest)}.`;
  return { headline: takings(scene, lead), why, won };
}

/**
 * @param {Scene} scene As it is after the event.
 * @param {RoomEvent} event
 * @returns {string | null} Null for an event that is not worth a line, or is new to us.
 */
export function narrate(scene, event) {
  switch (event.type) {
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
    case "pot_awarded": {
      const hand = shownHand(scene.result, event.winners[0].seat)?.description;
      const pot = event.pot ? "Side pot: " : "";
      return `${pot}${takings(scene, event.winners)}.${hand ? ` ${hand}.` : ""}`;
    }
    case "seat_covered":
      return `A computer plays for ${event.seat === scene.me ? "you" : nameAt(scene, event.seat)}.`;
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
