// The parts of a form that buys chips: how many, and when to start playing them.

import { coins, plural } from "../core/format.js";
import { giftMessage } from "../core/wallet.js";
import { GiftOffer } from "../screens/wallet.js";
import { button } from "../ui/buttons.js";
import { choices } from "../ui/choices.js";
import { div, h, p } from "../ui/elements.js";
import { NumberField } from "../ui/forms.js";
import { useWallet } from "../ui/hooks.js";
import { POST, priceOfPosting, WAIT } from "./blinds.js";

/** @type {(range: Schemas["Range"], balance?: number) => number} The least, if even that is too much. */
export const mostAffordable = ({ least, most }, balance = most) =>
  Math.max(least, Math.min(most, balance));

/**
 * @param {object} props
 * @param {Schemas["Range"]} props.range
 * @param {Terms} props.terms
 * @param {string} props.typed
 * @param {(typed: string) => void} props.setTyped
 * @param {boolean} props.offersSizes
 * @param {string | false} [props.note] For a player who can afford it.
 */
export function AmountField({ range, terms, typed, setTyped, offersSizes, note }) {
  const [wallet, { least, most }] = [useWallet(), range];
  const affordable = mostAffordable(range, wallet?.balance);
  const isShort = wallet !== null && wallet.balance < least;
  const usual = offersSizes ? new Set([least, Math.round(most / 2), affordable]) : [];
  const sizes = [...usual].filter((amount) => amount >= least && amount <= affordable);
  return [
    h(NumberField, {
      name: "amount",
      label: "Chips",
      codes: ["buy_in_out_of_range", "insufficient_coins"],
      least,
      most,
      value: typed,
      onInput: ({ currentTarget }) => setTyped(currentTarget.value),
    }),
    sizes.length > 1 &&
      div(
        "terms-row",
        sizes.map((it) => button(coins(it), () => setTyped(`${it}`), "small", { key: it })),
      ),
    p(
      "hint",
      allowedInWords(range, terms),
      wallet && ` You have ${isShort ? "only " : ""}${plural(wallet.balance, "coin")}.`,
      isShort ? ` ${giftMessage()}` : note && ` ${note}`,
    ),
    isShort && wallet.gift_due && h(GiftOffer, {}),
  ];
}

/** @type {(terms: Terms, start: string, choose: (start: string) => void) => Content} */
export const startChoice = (terms, start, choose) => [
  choices(
    "When to start",
    [
      [WAIT, WAIT],
      [POST, POST],
    ],
    start,
    choose,
  ),
  p(
    "hint",
    `Waiting is free. Posting costs ${priceOfPosting({ terms })} of your chips, which count as your bet in the next hand.`,
  ),
];

/** @type {(range: Schemas["Range"], terms: Terms) => string} */
export function allowedInWords({ least, most }, terms) {
  if (least <= (terms.min_buy_in ?? least)) return `From ${coins(least)} to ${coins(most)}.`;
  const left = `You left with ${coins(least)} less than an hour ago, so you bring back`;
  return least < most
    ? `${left} at least that, and up to ${coins(most)}.`
    : `${left} exactly that.`;
}
