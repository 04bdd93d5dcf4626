// Buying chips at a cash table: a first buy-in, a rebuy or a top-up.

import { isRetryable } from "../core/api.js";
import { coins, parseAmount, plural } from "../core/format.js";
import { myId } from "../core/session.js";
import { randomHex } from "../core/util.js";
import { giftMessage, wallet } from "../core/wallet.js";
import { giftOffer } from "../screens/wallet.js";
import { button, field, form, openDialog, submitButton } from "../ui/controls.js";
import { div, fill, h, p, paint } from "../ui/dom.js";
import { notify } from "../ui/notices.js";
import { isDealtIn, mySeat } from "./scene.js";

/** @param {Room} room Gives all that the player has bought in this game. */
const boughtIn = ({ match }) =>
  match?.ledger?.find(({ player }) => player.id === myId())?.bought_in ?? 0;

/** @param {Room} room Goes by the ledger: a player who is all-in has no stack, but is not broke. */
export const isBroke = (room) =>
  Boolean(room.you_may_buy && mySeat(room)) &&
  !room.match?.ledger?.find(({ player }) => player.id === myId())?.stack;

/**
 * @param {Feed} feed
 * @param {AbortSignal} signal
 */
export function buyInDialog(feed, signal) {
  const input = h("input", { inputmode: "numeric", autocomplete: "off" });
  const [about, sizes, gift] = [p("hint"), div("terms-row"), giftOffer(signal)];
  const fault = h("p", { class: "term-fault", role: "alert" });
  /** @type {HTMLDialogElement | undefined} */
  let dialog;
  let before = 0;
  /** A purchase with no answer may have been made. Its key keeps it from being made twice. */
  let pending = { amount: 0, key: "" };

  /** What the table and the wallet both allow. The player may be unable to afford the least. */
  function range() {
    const { least = 0, most = 0 } = feed.room.you_may_buy ?? {};
    return { least, most: Math.max(least, Math.min(most, wallet()?.balance ?? most)) };
  }

  async function buy() {
    const amount = parseAmount(input.value);
    const { least = 0, most = 0 } = feed.room.you_may_buy ?? {};
    const fits = amount !== undefined && amount >= least && amount <= most;
    fill(fault, !fits && `Choose a whole number from ${coins(least)} to ${coins(most)}.`);
    if (!fits) return input.focus();
    if (pending.amount !== amount) pending = { amount, key: randomHex() };
    try {
      await feed.buyIn(amount, pending.key);
      done(amount);
    } catch (error) {
      if (!isRetryable(error)) pending.amount = 0;
      throw error;
    }
  }

  /** @param {number} amount */
  function done(amount) {
    if (!dialog?.open) return;
    dialog.close();
    const { room } = feed;
    if (room.status === "playing" && isDealtIn(room) && mySeat(room)?.stack) {
      notify(`${coins(amount)} in chips will be added at the next deal.`);
    }
  }

  function draw() {
    const { room } = feed;
    const bought = boughtIn(room) - before;
    if (bought) [before, pending.amount] = [boughtIn(room), 0];
    if (!dialog?.open) return;
    if (bought > 0) return done(bought);
    if (!room.you_may_buy) {
      dialog.close();
      return void notify("You can buy no more chips just now.");
    }
    const [{ least, most }, balance] = [range(), wallet()?.balance ?? Infinity];
    const allowed = `From ${coins(least)} to ${coins(room.you_may_buy.most)}.`;
    const funds = wallet() ? `You have ${plural(balance, "coin")}.` : "";
    about.textContent = `${allowed} ${funds} ${balance < least ? giftMessage() : "New chips play from the next deal."}`;
    gift.hidden = balance >= least || !wallet()?.gift_due;
    const half = Math.round(room.you_may_buy.most / 2);
    const usual = isBroke(room) ? new Set([least, half, most]) : [];
    const amounts = [...usual].filter((amount) => amount >= least && amount <= most);
    paint(sizes, amounts, () =>
      amounts.map((amount) => button(coins(amount), () => (input.value = `${amount}`), "small")),
    );
  }

  function open() {
    const title = isBroke(feed.room) ? "Buy in" : "Top up";
    before = boughtIn(feed.room);
    input.value = String(pending.amount || range().most);
    fill(fault);
    const amount = div("", field("Chips", input), fault);
    dialog = openDialog(title, form(buy, amount, sizes, about, gift, submitButton("Buy chips")));
    draw();
  }

  return { open, draw };
}
