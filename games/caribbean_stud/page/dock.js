// Under the Stud felt: the ante's chips, the choice to bet or fold, and the result.

import { button, coins, div, p, prompt } from "/static/js/kit.js";
import { adviceInWords } from "./commentary.js";

/** @typedef {(amount?: number) => void} ChangeAnte */

/**
 * @param {StudHouse} house
 * @param {{amount: number, rack: HTMLElement}} ante
 * @param {ChangeAnte} changeAnte
 */
export function anteControls({ game: { rules }, deal }, { amount, rack }, changeAnte) {
  const help = amount
    ? `Dealing also holds ${coins(amount * rules.reserve_antes)} in reserve for your bet.`
    : "Choose a chip, then tap the ante to place it.";
  return [
    p("dock-help", help),
    rack,
    div(
      "moves",
      button("Clear", () => changeAnte(0), "", { disabled: !amount }),
      button("Deal", deal, "primary", { disabled: amount < rules.min_ante, autofocus: true }),
    ),
  ];
}

/**
 * @param {StudHouse} house
 * @param {StudHand} open
 */
export function betControls({ note, act, advise }, open) {
  const choices = [...open.legal_actions].reverse().map(({ type, amount }) => {
    if (type === "fold") return button("Fold", () => act({ type }), "danger");
    if (type !== "bet") return null;
    return button(`Bet ${coins(amount)}`, () => act({ type }), "primary", { autofocus: true });
  });
  const help = note || "Bet your reserve to see the dealer's hand, or fold and lose the ante.";
  const hint = button("Hint", () => advise((given) => adviceInWords(given, open.table?.ante ?? 0)));
  return [prompt("Bet or fold?", help), div("moves", hint, choices)];
}

/**
 * @param {StudHouse} house
 * @param {number} ante
 * @param {ChangeAnte} changeAnte
 */
export const resultControls = (house, ante, changeAnte) =>
  house.finished(
    button("Change ante", () => changeAnte()),
    button(`Deal again · ${coins(ante)}`, house.deal, "primary", {
      autofocus: true,
      disabled: !ante,
    }),
  );
