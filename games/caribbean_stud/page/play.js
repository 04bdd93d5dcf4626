// Caribbean Stud's table, as the page asks for it.

import { studFelt, studScene } from "./felt.js";

export { studHouse as house } from "./house.js";

/** @returns {Felt} For a replay. */
export function felt() {
  const { node, draw } = studFelt();
  return { node, draw: ({ table, result }) => draw(studScene(table, result, 0), "Dealer") };
}

/** @type {TableModule["caption"]} */
export const caption = (_, before) => (before ? "" : "The ante is placed and the cards are dealt.");

/**
 * Five to the player, then five to the dealer, up card first.
 * @param {PastHand<StudTable>} hand
 * @returns {Dealt[] | null}
 */
export const cardsDealt = ({ table }) =>
  table &&
  [...table.player_cards, ...table.dealer_cards].flatMap((card, index) =>
    card ? [[index, card]] : [],
  );
