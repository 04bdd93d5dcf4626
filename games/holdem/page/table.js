// Hold'em's table, as the page asks for it.

import { briefly, coins } from "/static/js/kit.js";
import { show } from "./animations.js";
import { holdemFelt } from "./felt.js";

export { caption, narrate } from "./commentary.js";
export { early } from "./turn.js";
export { advance } from "./scene.js";
export { turn } from "./turn.js";

/** After the private cards: a burn, the flop, a burn, the turn, a burn, the river. */
const BOARD = [1, 2, 3, 5, 7];

export const styles = ["table.css", "crowded.css"];

/** @param {Game<Schemas["HoldemLobbyRules"]>} game */
export const lobby = ({ rules: { buy_in, small_blind, big_blind } }) => ({
  terms: `Buy-in ${coins(buy_in)}, blinds ${small_blind} and ${big_blind}, or your own. Computers take any empty seats.`,
});

/** @param {Record<string, number>} stakes */
export function stakesInWords({ small_blind, big_blind, ante }) {
  const blinds = `Blinds ${figure(small_blind)}/${figure(big_blind)}`;
  return ante ? `${blinds}, ante ${figure(ante)}` : blinds;
}

/** @param {number} chips Such as `250K`, but only where that is exact. */
const figure = (chips) => (/^\d{1,3}0*$/.test(String(chips)) ? briefly(chips) : coins(chips));

/** @returns {Felt} */
export function felt() {
  const parts = holdemFelt();
  return {
    node: parts.node,
    draw: parts.draw,
    seat: (seat) => parts.seats.get(seat)?.node,
    show: (event, before, after) => show(parts, /** @type {HoldemEvent} */ (event), before, after),
  };
}

/** @param {HoldemScene} scene */
export const sidelined = ({ table, me }) =>
  table?.seats.find(({ seat }) => seat === me)?.folded ? "You folded." : "";

/** @param {PastHand<HoldemTable>} hand */
export const myCards = ({ table, you }) =>
  table?.seats.find(({ seat }) => seat === you)?.cards ?? [];

/**
 * One at a time, twice round, from the seat after the button.
 * @param {PastHand<HoldemTable>} hand
 * @returns {Dealt[] | null}
 */
export function cardsDealt({ table }) {
  if (!table) return null;
  const { seats, button, board } = table;
  const round = [...seats.filter((s) => s.seat > button), ...seats.filter((s) => s.seat <= button)];
  /** @type {Dealt[]} */
  const dealt = board.map((card, place) => [2 * round.length + BOARD[place], card]);
  round.forEach(({ cards }, place) => {
    cards?.forEach((card, lap) => dealt.push([lap * round.length + place, card]));
  });
  return dealt;
}
