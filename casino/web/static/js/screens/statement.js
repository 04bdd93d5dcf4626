// A wallet's figures and its statement's columns, for its player and for an auditor alike.

import { coins, phrase } from "../core/format.js";
import { net } from "../ui/controls.js";

/** @typedef {Schemas["WalletEntry"]} Entry */

/**
 * @param {(entry: Entry, what: string) => Child} describe
 * @returns {import("../ui/lists.js").Column<Entry>[]}
 */
export const entryColumns = (describe) => [
  ["Entry", (entry) => describe(entry, entryLabel(entry))],
  ["Coins", ({ amount }) => (amount ? net(amount) : "–"), "figure"],
  ["Balance", (entry) => coins(entry.balance), "figure"],
];

/**
 * @param {string} spendable What to call the balance.
 * @param {{balance: number, committed: number, owed: number}} purse
 */
export function walletFacts(spendable, { balance, committed, owed }) {
  /** @type {[string, string][]} */
  const figures = [
    [spendable, coins(balance)],
    ["On the tables", coins(committed)],
  ];
  if (owed) figures.push(["Owed for voided hands", coins(owed)]);
  return figures;
}

/** @param {Entry} entry */
function entryLabel({ reason, amount }) {
  /** @type {Record<string, string>} */
  const words = {
    welcome: "Welcome coins",
    gift: "Daily gift",
    stake: "Put on the table",
    payout: amount ? "Taken from the table" : "Lost the hand, so nothing came back",
    buy_in: "Buy-in",
    top_up: "Top-up",
    prize: "Tournament prize",
    chips_taken: "Chips taken from your stack, to repay a void",
    repayment: "Repaid for a voided hand",
    erasure: "Account erased",
    wallet_set: "Balance set in the sandbox",
    cash_out: amount ? "Chips from a table" : "Finished at a table with no chips",
    void: `Hand voided: ${amount ? `coins ${amount > 0 ? "given" : "taken"} back` : "no coins moved"}`,
  };
  return words[reason] ?? phrase(reason);
}
