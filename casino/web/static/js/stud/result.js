// A Stud hand's result and advice, in words.

import { coins } from "../core/words.js";

/** @param {Pick<StudHand, "status" | "result" | "void_reason">} hand One that is over. */
export function studVerdict({ status, result, void_reason }) {
  if (status === "voided" || !result) {
    return { headline: "Hand voided", why: void_reason ?? "Your coins were returned.", won: false };
  }
  const { net, explanation } = result;
  const headline = net ? `You ${net > 0 ? "win" : "lose"} ${coins(Math.abs(net))}` : "A tie";
  return { headline, why: explanation, won: net > 0 };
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
