// Cards and chips.

import { cardName, coins } from "../core/format.js";
import { div, h, span } from "../tables/nodes.js";
import { span as drawnSpan } from "./elements.js";
import { asElement } from "./hosting.js";

const DENOMINATIONS = [1000, 500, 100, 25, 5, 1];
const TALLEST_PILE = 7;

/** Suits, and the crowns of court cards, on a 100-unit square. @type {Record<string, string>} */
const SHAPES = {
  s: "M50 2C40 22 6 38 6 61c0 22 28 27 40 10-1 12-5 20-13 27h34c-8-7-12-15-13-27 12 17 40 12 40-10C94 38 60 22 50 2z",
  h: "M50 96C40 76 4 56 4 30 4 2 42-2 50 26 58-2 96 2 96 30c0 26-36 46-46 66z",
  d: "M50 0Q67 28 90 50 67 72 50 100 33 72 10 50 33 28 50 0z",
  c: "M36 41a22 22 0 1 1 28 0 22 22 0 1 1-10 29c0 12 5 21 13 28H33c8-7 13-16 13-28a22 22 0 1 1-10-29z",
  K: "M4 22l26 26L50 8l20 40 26-26-10 56H14zM14 84h72v10H14z",
  Q: "M2 36l22 22 2-38 16 32 8-42 8 42 16-32 2 38 22-22-14 42H16zM16 84h68v10H16z",
  J: "M14 78V36h16v14h12V30h16v20h12V36h16v42zM14 84h72v10H14z",
};

/**
 * As SVG, so that it looks the same whatever fonts a device has.
 * @param {string} name
 * @param {string} classes
 */
function shape(name, classes) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.setAttribute("class", classes);
  svg.setAttribute("viewBox", "0 0 100 100");
  svg.setAttribute("aria-hidden", "true");
  const path = svg.appendChild(document.createElementNS(svg.namespaceURI, "path"));
  path.setAttribute("d", SHAPES[name]);
  return svg;
}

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

/** @param {string} printed A game's entry gives its cards as printed, such as `10♦`. */
export const codeOf = (printed) =>
  printed.replace("10", "T")[0] + "cdhs"["♣♦♥♠".indexOf(printed.slice(-1))];

/** @param {Game} game */
export const emblemCodes = ({ emblem: printed }) =>
  printed.length ? printed.map(codeOf) : [null, null, null];

/** @param {Game} game */
export const emblem = (game) => div("fan", emblemCodes(game).map(card));

/** @param {number} value For Preact to draw. */
export const drawnChip = (value) => drawnSpan(`chip chip-${value}`, drawnSpan("", value));

/** @param {number} value */
export const chip = (value) => asElement(drawnChip(value));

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
