// Cards and chips.

import { cardName, coins } from "../core/format.js";
import { div, h, span } from "./dom.js";
import { shape } from "./icons.js";

const DENOMINATIONS = [1000, 500, 100, 25, 5, 1];
const TALLEST_PILE = 7;

/** @param {string | null} code Such as `As`; null for a card that is face down. */
export function card(code) {
  if (!code) return h("span", { class: "card back", role: "img", "aria-label": "face-down card" });
  const [rank, suit] = code;
  const court = "JQK".includes(rank);
  return h(
    "span",
    { class: `card suit-${suit}`, role: "img", "aria-label": cardName(code), "data-card": code },
    span("rank", rank === "T" ? "10" : rank),
    shape(suit, "pip"),
    court && shape(rank, "crown"),
    shape(suit, court ? "emblem crowned" : "emblem"),
  );
}

/**
 * Lays cards out, leaving alone those already there, so that only new ones are animated.
 * @param {HTMLElement} row
 * @param {(string | null)[]} codes
 * @param {string[]} [best] Cards to mark. The rest are dimmed.
 * @param {string} [meaning] Of the mark, for a screen reader.
 */
export function layCards(row, codes, best, meaning = "in the best five") {
  while (row.children.length > codes.length) row.lastElementChild?.remove();
  codes.forEach((code, place) => {
    const there = row.children.item(place);
    if (!there) row.append(card(code));
    else if (there.getAttribute("data-card") !== code) there.replaceWith(card(code));
    if (!code) return;
    const laid = row.children[place];
    const counts = best?.includes(code);
    laid.classList.toggle("best", counts === true);
    laid.classList.toggle("spare", counts === false);
    laid.setAttribute("aria-label", cardName(code) + (counts ? `, ${meaning}` : ""));
  });
}

/** @param {(string | null)[]} codes A few small cards, for a line in a list. */
export const smallCards = (codes) => span("cards small", codes.map(card));

/** @param {Game} game Its cards, which the lobby gives as printed, such as `10♦`. */
export function emblem(game) {
  const codes = game.emblem.map(
    (printed) => printed.replace("10", "T")[0] + "cdhs"["♣♦♥♠".indexOf(printed.slice(-1))],
  );
  return div("fan", (codes.length ? codes : [null, null, null]).map(card));
}

/** @param {number} value */
export const chip = (value) => span(`chip chip-${value}`, span("", value));

/**
 * A pile that looks like the amount. The figure beside it is the exact one.
 * @param {number} amount
 */
export function pile(amount) {
  const values = [];
  let left = amount;
  for (const value of DENOMINATIONS) {
    for (; left >= value && values.length < TALLEST_PILE; left -= value) values.push(value);
  }
  const chips = values.map((value) => span(`disc chip-${value}`));
  return h("span", { class: "pile", "aria-hidden": "true" }, chips);
}

/**
 * @param {number} amount
 * @param {(amount: number) => string} [figure]
 */
export const stake = (amount, figure = coins) =>
  amount > 0 && span("stake", pile(amount), h("b", {}, figure(amount)));
