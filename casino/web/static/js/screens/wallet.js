// The wallet: its coins, its gift and its statement.

import { api, failedWith } from "../core/api.js";
import { coins, dateTime, phrase, signed } from "../core/format.js";
import { loadGameNamer } from "../core/games.js";
import { loadWallet } from "../core/wallet.js";
import { tournamentPath } from "../tournaments/paths.js";
import { button, textLink } from "../ui/buttons.js";
import { div, h, net, p, span } from "../ui/elements.js";
import { useWallet } from "../ui/hooks.js";
import { icon } from "../ui/icon.js";
import { factList, pagedTable, reloadOnEntry } from "../ui/records.js";
import { sound } from "../ui/sound.js";
import { notify } from "../ui/toasts.js";

/** @typedef {Schemas["WalletEntry"]} Entry */

/** The entries of a hand or a match that is still being played. */
const DURING_PLAY = ["stake", "buy_in", "top_up", "chips_taken"];

/** @type {View} */
export async function walletScreen(signal) {
  const [gameName] = await Promise.all([loadGameNamer(signal), loadWallet(signal)]);
  /**
   * @param {Entry} entry
   * @param {string} what
   */
  const describe = (entry, what) => {
    const [{ game, at }, path] = [entry, pathOf(entry)];
    return [
      path ? textLink(path, what) : what,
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
  return div(
    "page narrow",
    div("heading", h("h1", {}, "Wallet"), h(GiftOffer, {})),
    h(Totals, {}),
    h("h2", {}, "Statement"),
    await reloadOnEntry(statement, () => true, signal),
  );
}

/** @param {Entry} entry Of the screen that shows what it was for. */
function pathOf({ reason, game, hand_id, match_id, tournament_id: id }) {
  if (game && id && !hand_id) return tournamentPath({ game, id });
  if (DURING_PLAY.includes(reason)) return null;
  return hand_id ? `/history/hands/${hand_id}` : match_id && `/history/matches/${match_id}`;
}

function Totals() {
  const { balance = 0, committed = 0, owed = 0 } = useWallet() ?? {};
  return div(
    "panel totals",
    factList(walletFacts("Coins to play with", { balance, committed, owed })),
    owed > 0 && p("hint", "Coins that reach your wallet repay that first."),
  );
}

/** The gift to claim, or when the next one comes. */
export function GiftOffer() {
  const wallet = useWallet();
  if (!wallet) return null;
  const { gift_due, gift_amount, next_gift_at, owed } = wallet;

  async function claim() {
    const where = owed ? "go first to what you owe" : "are in your wallet";
    try {
      await api("post", "/v1/wallet/gifts");
      sound("win");
      notify(`${coins(gift_amount)} coins ${where}.`);
    } catch (error) {
      if (!failedWith(error, "gift_not_due")) throw error;
      notify("You have already claimed today's gift.");
    }
    await loadWallet();
  }

  return div(
    "gift",
    gift_due
      ? button([icon("gift"), `Claim ${coins(gift_amount)} free coins`], claim)
      : p("hint", icon("gift"), `Next gift: ${dateTime(next_gift_at)}`),
  );
}

/**
 * @param {(entry: Entry, what: string) => Content} describe
 * @returns {import("../ui/records.js").Column<Entry>[]}
 */
export const entryColumns = (describe) => [
  ["Entry", (entry) => describe(entry, entryLabel(entry))],
  ["Coins", entryAmount, "figure"],
  ["Balance", (entry) => coins(entry.balance), "figure"],
];

/** @param {Entry} entry Coins that go to a table or come back are no gain or loss in themselves. */
function entryAmount({ reason, amount, net: result }) {
  const moved = amount ? signed(amount) : "–";
  if (reason === "refund") return moved;
  if (result === null) return amount && !DURING_PLAY.includes(reason) ? net(amount) : moved;
  const outcome = result ? `${result > 0 ? "Won" : "Lost"} ${coins(Math.abs(result))}` : "Even";
  return [moved, span(`outcome net ${result > 0 ? "up" : result < 0 ? "down" : ""}`, outcome)];
}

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
function entryLabel({ reason, amount, tournament_id }) {
  /** @type {Record<string, string>} */
  const words = {
    welcome: "Welcome coins",
    gift: "Daily gift",
    grant: "Granted by an operator",
    stake: "Put on the table",
    payout: amount ? "Taken from the table" : "Lost the hand, so nothing came back",
    buy_in: tournament_id ? "Tournament buy-in" : "Buy-in",
    refund: "Tournament buy-in returned",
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
