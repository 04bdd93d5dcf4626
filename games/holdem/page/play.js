// Hold'em's table, as the page asks for it.

import { show } from "./animations.js";
import { holdemFelt } from "./felt.js";

export { caption, narrate } from "./commentary.js";
export { advance } from "./scene.js";
export { early, turn } from "./turn.js";

/** After the private cards: a burn, the flop, a burn, the turn, a burn, the river. */
const BOARD = [1, 2, 3, 5, 7];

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

/**
 * One at a time, twice round, from the seat after the button, which may be on an empty seat.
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
