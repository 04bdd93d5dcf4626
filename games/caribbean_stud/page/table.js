// What the lobby and the history need of Caribbean Stud. The table itself is in play.js.

import { coins, percent } from "/static/js/kit.js";

export const loadTable = () => import("./play.js");
export const styles = ["table.css"];
export const cloth = ["#12617e", "#0a354d"];

/** @param {Game<StudRules>} game */
export const lobby = ({ rules: { min_ante, max_ante, house_edge } }) => ({
  terms:
    `Ante ${min_ante} to ${coins(max_ante)}. A deal also holds two antes in reserve for ` +
    `your bet; a fold returns them. House edge ${percent(house_edge)} of the ante.`,
  play: "Play Stud",
});

/** @param {PastHand<StudTable>} hand */
export const myCards = ({ table }) => table?.player_cards ?? [];
