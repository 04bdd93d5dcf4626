// Caribbean Stud's table, as the page asks for it.

import { coins, percent } from "/static/js/kit.js";
import { studFelt, studScene } from "./felt.js";

export { studHouse as house } from "./house.js";

export const styles = ["table.css"];
export const cloth = ["#12617e", "#0a354d"];

/** @param {Game<StudRules>} game */
export const lobby = ({ rules: { min_ante, max_ante, house_edge } }) => ({
  terms:
    `Ante ${min_ante} to ${coins(max_ante)}. A deal also holds two antes in reserve for ` +
    `your bet; a fold returns them. House edge ${percent(house_edge)} of the ante.`,
  play: "Play Stud",
});

/** @returns {Felt} For a replay. */
export function felt() {
  const { node, draw } = studFelt();
  return { node, draw: ({ table, result }) => draw(studScene(table, result, 0), "Dealer") };
}

/** @type {TableModule["caption"]} */
export const caption = (_, before) => (before ? "" : "The ante is placed and the cards are dealt.");

/** @param {PastHand<StudTable>} hand */
export const myCards = ({ table }) => table?.player_cards ?? [];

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
