// Numbers, times and cards as people read and type them.

const NUMBER = new Intl.NumberFormat("en");
const BRIEF = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });
const WITH_YEAR = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeStyle: "short" });
const THIS_YEAR = new Intl.DateTimeFormat("en", {
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
});
const LIST = new Intl.ListFormat("en");
const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
/** @type {Record<string, string>} */
const ENDINGS = { one: "st", two: "nd", few: "rd" };
/** @type {Record<string, string>} */
const RANKS = { T: "10", J: "jack", Q: "queen", K: "king", A: "ace" };
/** @type {Record<string, string>} */
const SUITS = { c: "clubs", d: "diamonds", h: "hearts", s: "spades" };

/** @param {number} amount */
export const coins = (amount) => NUMBER.format(amount);

/** @param {number} amount Exact below 100,000, and otherwise such as `1.25M`: for tight places. */
export const briefly = (amount) => (amount < 100_000 ? NUMBER : BRIEF).format(amount);

/**
 * @param {number} net
 * @param {(amount: number) => string} [figure]
 */
export const signed = (net, figure = coins) =>
  (net > 0 ? "+" : net < 0 ? "−" : "") + figure(Math.abs(net));

/**
 * Such as `1 hand` or `3 hands`.
 * @param {number} count
 * @param {string} thing
 */
export const plural = (count, thing) => `${coins(count)} ${thing}${count === 1 ? "" : "s"}`;

/** @param {number} share */
export const percent = (share) => `${(share * 100).toFixed(2)}%`;

/** @param {number} share To the nearest whole, but never rounded to none or to all. */
export function roughPercent(share) {
  const whole = Math.round(share * 100);
  if (whole === 0 && share > 0) return "under 1%";
  return whole === 100 && share < 1 ? "over 99%" : `${whole}%`;
}

/** @type {(cost: number, exact: boolean) => string} An estimate is not good to a fraction of a chip. */
export function costInWords(cost, exact) {
  if (!exact) return `about ${coins(Math.max(1, Math.round(cost)))}`;
  return cost < 0.005 ? "under 0.01" : coins(Number(cost.toFixed(2)));
}

/** @param {string} time */
export function dateTime(time) {
  const date = new Date(time);
  return (date.getFullYear() === new Date().getFullYear() ? THIS_YEAR : WITH_YEAR).format(date);
}

/** @param {string[]} things */
export const listed = (things) => LIST.format(things);

/** @param {string | null} name Wrapped so that right-to-left letters cannot reorder a sentence. */
export const isolated = (name) => `\u2068${name ?? ""}\u2069`;

/** @param {number} place From 1. */
export const ordinal = (place) => place + (ENDINGS[ORDINALS.select(place)] ?? "th");

/** @param {string} code `nice_hand` gives "Nice hand". Also the fallback for unknown codes. */
export const phrase = (code) => code.charAt(0).toUpperCase() + code.slice(1).replace(/[_-]/g, " ");

/** @param {string} card Such as `As`. */
export const cardName = ([rank, suit]) => `${RANKS[rank] ?? rank} of ${SUITS[suit]}`;

/** @param {string[]} cards */
export const cardNames = (cards) => listed(cards.map(cardName));

/**
 * @param {string} text Such as `1500`, `1,500` or `1 500`.
 * @returns {number | undefined} Undefined for anything else: `1,5` may mean one and a half.
 */
export function parseAmount(text) {
  const plain = text.normalize("NFKC").trim();
  if (!/^(\d{1,15}|\d{1,3}([, ]\d{3}){1,4})$/.test(plain)) return undefined;
  return Number(plain.replace(/\D/g, ""));
}
