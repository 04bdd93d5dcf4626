// The wallet: its coins, its gift and its statement.

import { api, failedWith } from "../core/api.js";
import { coins, dateTime, phrase, plural } from "../core/format.js";
import { loadGameNamer } from "../core/games.js";
import { loadWallet, onWalletChange, wallet } from "../core/wallet.js";
import { button, net, textLink } from "../ui/controls.js";
import { div, h, p, paint, span } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { factList, pagedTable, rebuildOnEntry } from "../ui/lists.js";
import { notify } from "../ui/notices.js";
import { sound } from "../ui/sound.js";

/** @typedef {Schemas["WalletEntry"]} Entry */

/** @type {View} */
export async function walletScreen(signal) {
  const [gameName] = await Promise.all([loadGameNamer(signal), loadWallet(signal)]);
  /**
   * @param {Entry} entry
   * @param {string} what
   */
  const describe = ({ reason, hand_id, match_id, game, at }, what) => {
    const path = hand_id ? `hands/${hand_id}` : match_id && `matches/${match_id}`;
    const over = !["stake", "buy_in", "top_up", "chips_taken"].includes(reason);
    return [
      path && over ? textLink(`/history/${path}`, what) : what,
      span("hint", game && `${gameName(game)} · `, dateTime(at)),
    ];
  };
  const statement = () =>
    pagedTable(
      "Statement",
      (cursor) => api("get", "/v1/wallet/entries", { query: { cursor }, signal }),
      entryColumns(describe),
      "No entries yet.",
    );
  const totals = div("panel totals");

  function drawTotals() {
    const { balance = 0, committed = 0, owed = 0 } = wallet() ?? {};
    paint(totals, [balance, committed, owed], () => [
      factList(walletFacts("Coins to play with", { balance, committed, owed })),
      owed > 0 && p("hint", "Coins that reach your wallet repay that first."),
    ]);
  }

  onWalletChange(drawTotals, signal);
  drawTotals();
  return div(
    "page narrow",
    div("heading", h("h1", {}, "Wallet"), giftOffer(signal)),
    totals,
    h("h2", {}, "Statement"),
    await rebuildOnEntry(statement, () => true, signal),
  );
}

/**
 * The gift to claim, or when the next one comes.
 * @param {AbortSignal} signal
 */
export function giftOffer(signal) {
  const offer = div("gift");

  /** @param {number} amount */
  async function claim(amount) {
    const where = wallet()?.owed ? "go first to what you owe" : "are in your wallet";
    try {
      await api("post", "/v1/wallet/gifts");
      sound("win");
      notify(`${coins(amount)} coins ${where}.`);
    } catch (error) {
      if (!failedWith(error, "gift_not_due")) throw error;
      notify("You have already claimed today's gift.");
    }
    await loadWallet(signal);
  }

  function draw() {
    const current = wallet();
    if (!current) return;
    const { gift_due, gift_amount, next_gift_at } = current;
    paint(offer, [gift_due, next_gift_at], () =>
      gift_due
        ? button([icon("gift"), `Claim ${coins(gift_amount)} free coins`], () => claim(gift_amount))
        : p("hint", icon("gift"), `Next gift: ${dateTime(next_gift_at)}`),
    );
  }

  onWalletChange(draw, signal);
  draw();
  return offer;
}

/** @param {Entry[]} entries Says why the balance moved, when the player did nothing to move it. */
export function notifyOfEntries(entries) {
  const onShow = document.querySelector("[data-match]")?.getAttribute("data-match");
  const lines = entries.flatMap(({ reason, amount, match_id }) => {
    const sum = plural(Math.abs(amount), "coin");
    if (reason === "void" && amount) {
      return `A hand of yours was voided: ${sum} ${amount > 0 ? "given" : "taken"} back.`;
    }
    if (reason === "repayment") return `${sum} went to repay a voided hand of yours.`;
    if (!match_id || match_id === onShow) return [];
    if (reason === "prize") return `Your tournament has ended, with a prize of ${sum}.`;
    if (reason !== "cash_out") return [];
    return amount ? `${sum} came to your wallet from your table.` : "You finished with no chips.";
  });
  if (lines.length) notify(lines.slice(-3).join(" "));
}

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
