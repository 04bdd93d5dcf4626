// Buying chips at a cash table: a first buy-in, a rebuy or a top-up.

import { isRetryable } from "../core/api.js";
import { coins } from "../core/format.js";
import { randomHex } from "../core/util.js";
import { submitButton } from "../ui/buttons.js";
import { Dialog } from "../ui/dialog.js";
import { h, p } from "../ui/elements.js";
import { Form } from "../ui/forms.js";
import { useLayoutEffect, useState, useWallet } from "../ui/hooks.js";
import { notify } from "../ui/toasts.js";
import { MUST_WAIT, POST, WAIT } from "./blinds.js";
import { AmountField, mostAffordable, startChoice } from "./buy-in-fields.js";
import { isBroke, isDealtIn, myLedgerRow, mySeat } from "./scene.js";

/** @typedef {{amount: number, post_blind?: boolean}} Purchase */

/**
 * A purchase with no answer may have been made. Its key keeps it from being made twice, even if the
 * dialog is closed and opened again. Once the ledger shows more bought, the next is a new one.
 * @type {WeakMap<Feed, Purchase & {key: string, before: number}>}
 */
const unanswered = new WeakMap();

/** @param {Room} room Gives all that the player has bought in this game. */
const boughtIn = (room) => myLedgerRow(room)?.bought_in ?? 0;

/** @param {Feed} feed */
function inDoubt(feed) {
  const sent = unanswered.get(feed);
  return sent?.before === boughtIn(feed.get()) ? sent : undefined;
}

/** @type {(feed: Feed, purchase: Purchase) => Promise<void>} */
async function buy(feed, purchase) {
  const doubted = inDoubt(feed);
  const fresh = { ...purchase, key: randomHex(), before: boughtIn(feed.get()) };
  // A key stands for one body, so the choice of blind is not changed with it.
  const sending = doubted?.amount === purchase.amount ? doubted : fresh;
  unanswered.set(feed, sending);
  try {
    await feed.buyIn({ amount: sending.amount, post_blind: sending.post_blind }, sending.key);
  } catch (error) {
    if (!isRetryable(error)) unanswered.delete(feed);
    throw error;
  }
  if (sending.post_blind !== purchase.post_blind) await feed.postBlind(!!purchase.post_blind);
}

/** @param {{feed: Feed, room: Room, onClose: () => void}} props */
export function BuyInDialog({ feed, room, onClose }) {
  const range = room.you_may_buy ?? { least: 0, most: 0 };
  const affordable = mostAffordable(range, useWallet()?.balance);
  const [opened] = useState({ before: boughtIn(room), isBuyIn: isBroke(room) });
  const [typed, setTyped] = useState(String(inDoubt(feed)?.amount ?? affordable));
  const [start, setStart] = useState(inDoubt(feed)?.post_blind ? POST : WAIT);

  // It goes by the ledger, which shows a purchase even if its answer is lost.
  const bought = boughtIn(room) - opened.before;
  useLayoutEffect(() => {
    if (!bought && room.you_may_buy) return;
    onClose();
    if (bought <= 0) notify("You can buy no more chips just now.");
    else if (room.status === "playing" && isDealtIn(room) && mySeat(room)?.stack) {
      notify(`${coins(bought)} in chips will be added at the next deal.`);
    }
  }, [bought, !room.you_may_buy]);

  const waits = opened.isBuyIn && mySeat(room)?.waits_for_blind;
  const offersPost = waits && room.you_may_post;
  const post_blind = (offersPost && start === POST) || undefined;
  const note = !waits && "New chips play from the next deal.";
  return h(
    Dialog,
    { title: opened.isBuyIn ? "Buy in" : "Top up", onClose, dismiss: "deliberately" },
    h(
      Form,
      { submit: ({ amount }) => buy(feed, { amount, post_blind }) },
      h(AmountField, {
        range,
        terms: room.terms,
        typed,
        setTyped,
        offersSizes: opened.isBuyIn,
        note,
      }),
      offersPost ? startChoice(room.terms, start, setStart) : waits && p("hint", MUST_WAIT),
      submitButton("Buy chips"),
    ),
  );
}
