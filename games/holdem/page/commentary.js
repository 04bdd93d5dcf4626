// Hold'em in words, for the log and screen readers.

import { briefly, called, cardNames, coins, does, listed, phrase } from "/static/js/kit.js";
import { isDealtIn } from "./scene.js";

const SIDE_POTS_LISTED = 3;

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

/** @param {HoldemScene} scene */
function lastMove(scene) {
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
 * Who took a pot. The result says why, and whether they came out ahead.
 * @param {HoldemScene} scene
 * @param {Schemas["HoldemPotAwardedEvent"]} awarded
 */
function potLine(scene, { pot, amount, winners }) {
  const which = pot ? "a side pot" : scene.table?.pots.length ? "the main pot" : "the pot";
  const [first, ...others] = winners.map(({ seat }) => seat);
  if (!others.length) return `${does(scene, first, "take")} ${which} of ${coins(amount)}.`;
  const shares = winners.map((each) => `${coins(each.amount)} to ${called(scene, each.seat)}`);
  return `${phrase(which)} of ${coins(amount)} is split: ${listed(shares)}.`;
}

/**
 * @param {HoldemScene} scene
 * @param {Schemas["HoldemAnte"][]} paid
 */
function antesLine(scene, paid) {
  const full = Math.max(...paid.map(({ amount }) => amount));
  const short = paid
    .filter(({ amount }) => amount < full)
    .map(({ seat, amount }) => `${called(scene, seat)} ${coins(amount)}`);
  return `Everyone antes ${coins(full)}${short.length ? `, but ${listed(short)}` : ""}.`;
}

/**
 * @param {HoldemScene} scene
 * @param {Schemas["HoldemBlindPostedEvent"]} posted
 */
function blindLine(scene, { seat, blind, amount }) {
  const posts = does(scene, seat, "post");
  if (blind === "posted") return `${posts} ${coins(amount)} to play at once.`;
  const line = `${posts} the ${blind} blind, ${coins(amount)}.`;
  return blind === "big" ? sentences(deadBlindLine(scene.table), line) : line;
}

/** @param {HoldemTable | null} table */
const deadButtonLine = (table) =>
  table && !isDealtIn(table, table.button)
    ? "The button rests on a seat that is not dealt in."
    : "";

/** @param {HoldemTable | null} table Once the big blind is posted. */
const deadBlindLine = (table) =>
  table && !isDealtIn(table, table.small_blind_seat) ? "There is no small blind this hand." : "";

/** @param {...string} parts */
const sentences = (...parts) => parts.filter(Boolean).join(" ");

/**
 * The line under the board, when there are several pots. The reader's own come first.
 * @param {HoldemScene} scene
 */
export function potsInWords({ table, result, me, voided }) {
  const pots = voided ? [] : (result?.pots ?? table?.pots ?? []);
  if (pots.length < 2) return "";
  const amounts = pots.map(({ amount }) => amount);
  const shares = (result?.pots ?? []).map(
    ({ winners }) => winners.find(({ seat }) => seat === me)?.amount ?? 0,
  );
  if (!shares.some(Boolean)) {
    const [main, ...sides] = amounts;
    const each = `${sides.length > 1 ? "Side pots" : "Side pot"} ${sides.map(briefly).join(" / ")}`;
    const summed = `${sides.length} side pots, ${briefly(sum(sides))} in all`;
    return `Main pot ${briefly(main)} · ${sides.length > SIDE_POTS_LISTED ? summed : each}`;
  }
  const [won, others] = [shares.filter(Boolean), amounts.filter((_, pot) => !shares[pot])];
  const [one, other] = shares[0] ? ["the main pot", "Side pot"] : ["a side pot", "Main pot"];
  const own = `You take ${briefly(sum(won))} from ${won.length > 1 ? `${won.length} pots` : one}`;
  if (!others.length) return own;
  return `${own} · ${others.length > 1 ? "Other pots" : other} ${briefly(sum(others))}`;
}

/** @param {number[]} amounts */
const sum = (amounts) => amounts.reduce((total, each) => total + each, 0);

/**
 * @param {HoldemScene} scene As it is after the event.
 * @param {HoldemEvent} event
 * @returns {string | null} Null for an event that is not worth a line, or is new to us.
 */
export function narrate(scene, event) {
  switch (event.type) {
    case "hand_dealt":
      return deadButtonLine(scene.table) || null;
    case "antes_posted":
      return antesLine(scene, event.antes);
    case "blind_posted":
      return blindLine(scene, event);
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
      return potLine(scene, event);
    default:
      return null;
  }
}

/**
 * @param {HoldemScene} scene A step of a replay.
 * @param {HoldemScene | null} before
 */
export function caption(scene, before) {
  const { board = [], street = "", ante } = scene.table ?? {};
  const dealt = board.slice(before?.table?.board.length ?? 0);
  const forced = ante ? `Antes of ${coins(ante)} and the blinds` : "The blinds";
  const deal = `${forced} are posted and the cards are dealt.`;
  const move =
    lastMove(scene) ?? sentences(deal, deadButtonLine(scene.table), deadBlindLine(scene.table));
  if (scene.toAct === null || !dealt.length) return move;
  return `${move} ${phrase(street)}: ${cardNames(dealt)}.`;
}
