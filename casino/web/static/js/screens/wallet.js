// The wallet: its coins, its gift and its statement.

import { api } from "../core/api.js";
import { showScreen } from "../core/router.js";
import { loadWallet, onWalletChange, refreshWallet, setWallet, wallet } from "../core/wallet.js";
import { coins, moment, phrase } from "../core/words.js";
import { gameNames } from "../history/games.js";
import { button, net } from "../ui/controls.js";
import { div, h, p, paint, span } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { facts, pagedTable } from "../ui/lists.js";
import { notify } from "../ui/notices.js";
import { sound } from "../ui/sound.js";

/** @type {Record<string, string>} */
const REASONS = {
  welcome: "Welcome coins",
  gift: "Daily gift",
  stake: "Staked on a hand",
  payout: "Returned from a hand",
  buy_in: "Match buy-in",
  cash_out: "Stack from a match",
  void: "Hand voided",
};

/** @type {View} */
export async function walletScreen(signal) {
  const [held, gameName] = await Promise.all([loadWallet(), gameNames(signal)]);
  /** @param {Schemas["WalletEntry"]} entry */
  const describe = ({ reason, hand_id, game, at }) => {
    const what = REASONS[reason] ?? phrase(reason);
    return [
      hand_id && reason !== "stake" ? h("a", { href: `#/history/hands/${hand_id}` }, what) : what,
      span("hint", game && `${gameName(game)} · `, moment(at)),
    ];
  };
  const statement = await pagedTable(
    "Statement",
    (cursor) => api("get", "/v1/wallet/entries", { query: { cursor }, signal }),
    [
      ["Entry", describe],
      ["Coins", (entry) => net(entry.amount), "figure"],
      ["Balance", (entry) => coins(entry.balance), "figure"],
    ],
    "No entries yet.",
  );
  return div(
    "page narrow",
    div("heading", h("h1", {}, "Wallet"), giftOffer(signal, showScreen)),
    div(
      "panel totals",
      facts([
        ["Coins to play with", coins(held.balance)],
        ["On the tables", coins(held.committed)],
      ]),
    ),
    h("h2", {}, "Statement"),
    statement,
  );
}

/**
 * The gift to claim, or when the next one comes.
 * @param {AbortSignal} signal
 * @param {() => void} [claimed]
 */
export function giftOffer(signal, claimed) {
  const offer = div("gift");

  /** @param {number} amount */
  async function claim(amount) {
    try {
      setWallet(await api("post", "/v1/wallet/gifts"));
    } catch (error) {
      refreshWallet();
      throw error;
    }
    sound("win");
    notify(`${coins(amount)} coins are in your wallet.`);
    claimed?.();
  }

  function draw() {
    const held = wallet();
    if (!held) return;
    const { gift_due, gift_amount, next_gift_at } = held;
    paint(offer, [gift_due, next_gift_at], () =>
      gift_due
        ? button([icon("gift"), `Claim ${coins(gift_amount)} free coins`], () => claim(gift_amount))
        : p("hint", icon("gift"), `Next gift: ${moment(next_gift_at)}`),
    );
  }

  onWalletChange(draw, signal);
  draw();
  return offer;
}
