// Under the Stud felt: the ante's chips, the choice to bet or fold, and the result.

import { giftNews } from "../core/wallet.js";
import { coins } from "../core/words.js";
import { button, link } from "../ui/controls.js";
import { div, p } from "../ui/dom.js";
import { outcome, prompt } from "../ui/table.js";

/**
 * @typedef {object} Moves
 * @property {() => unknown} deal
 * @property {(amount?: number) => void} changeAnte
 * @property {(open: StudHand, type: "bet" | "fold") => unknown} decide
 * @property {(open: StudHand) => unknown} advise
 */

/**
 * @param {StudRules} rules
 * @param {{amount: number, rack: HTMLElement}} ante
 * @param {Moves} moves
 */
export function building(rules, { amount, rack }, moves) {
  const help = amount
    ? `Dealing also holds ${coins(amount * rules.reserve_antes)} in reserve for your bet.`
    : "Choose a chip, then tap the ante to place it.";
  return [
    p("dock-help", help),
    rack,
    div(
      "moves",
      button("Clear", () => moves.changeAnte(0), "", { disabled: !amount }),
      button("Deal", moves.deal, "primary", { disabled: amount < rules.min_ante, autofocus: true }),
    ),
  ];
}

/** @param {HTMLElement} gift */
export const broke = (gift) => [
  prompt("You cannot afford a hand", giftNews()),
  div("moves", link("Go to the lobby", "/"), gift),
];

/**
 * @param {StudHand} open
 * @param {string} note Advice, or where the hand came from.
 * @param {Moves} moves
 */
export function deciding(open, note, moves) {
  const choices = [...open.legal_actions].reverse().map((offer) => {
    if (offer.type === "fold") return button("Fold", () => moves.decide(open, "fold"), "danger");
    if (offer.type !== "bet") return null;
    const label = `Bet ${coins(offer.amount)}`;
    return button(label, () => moves.decide(open, "bet"), "primary", { autofocus: true });
  });
  const help = note || "Bet your reserve to see the dealer's hand, or fold and lose the ante.";
  const hint = button("Hint", () => moves.advise(open));
  return [prompt("Bet or fold?", help), div("moves", hint, choices)];
}

/**
 * @param {StudHand} over
 * @param {string} note
 * @param {number} ante
 * @param {Moves} moves
 */
export function finished({ id, explanation }, note, ante, moves) {
  const again = { autofocus: true, disabled: !ante };
  return [
    explanation && outcome({ ...explanation, lines: [note, ...explanation.lines] }),
    div(
      "moves",
      link("Review", `/history/hands/${id}`),
      button("Change ante", () => moves.changeAnte()),
      button(`Deal again · ${coins(ante)}`, moves.deal, "primary", again),
    ),
  ];
}
