// A Stud hand and its advice, in words.

import { cardName, cardNames, coins, spoken } from "/static/js/kit.js";

/** @param {StudHand} hand For a screen reader. */
export function commentary({ table, result, explanation }) {
  const dealers = table?.dealer_cards.filter((card) => card !== null) ?? [];
  if (explanation) {
    const shown = result?.dealer_hand;
    const reveal = shown ? `The dealer has ${cardNames(dealers)}: ${shown.description}. ` : "";
    return reveal + spoken(explanation);
  }
  const mine = `You have ${cardNames(table?.player_cards ?? [])}: ${table?.player_hand?.description}.`;
  return `${mine} The dealer shows the ${cardName(dealers[0])}. Bet or fold?`;
}

/** @param {StudHand} hand One that was dealt or played, but not from this page. */
export function playedElsewhere({ status, table, result }) {
  if (status === "open") return `You have a hand open, with an ante of ${coins(table?.ante ?? 0)}.`;
  return result?.outcome === "fold"
    ? "This hand had already been folded."
    : "The bet had already been made.";
}

/**
 * @param {Schemas["CaribbeanStudAdvice"]} advice
 * @param {number} ante
 */
export function adviceInWords({ best, bet_ev, fold_ev }, ante) {
  /** @param {number} antes */
  const worth = (antes) =>
    `${antes < 0 ? "loses" : "wins"} ${coins(Math.round(Math.abs(antes) * ante * 100) / 100)}`;
  return `Best play: ${best}. On average, betting ${worth(bet_ev)} and folding ${worth(fold_ev)}.`;
}
