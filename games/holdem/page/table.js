// What the lobby and the history need of Hold'em. The table itself is in play.js.

import { briefly, coins } from "/static/js/kit.js";

export const loadTable = () => import("./play.js");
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

/** @param {PastHand<HoldemTable>} hand */
export const myCards = ({ table, you }) =>
  table?.seats.find(({ seat }) => seat === you)?.cards ?? [];
