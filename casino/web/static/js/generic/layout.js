// Reading a hand's layout.

import { phrase } from "../core/format.js";

/** @typedef {Schemas["LayoutRow"]} Row */

const CARD = /^[2-9TJQKA][cdhs]$/;
/** In a layout that the game did not arrange, only a row's name says whose it is. */
const OWN_ROW_NAME = /^(your|my|mine|own|player|hole|hand$)/i;

/** @param {unknown} value */
export const isCard = (value) => typeof value === "string" && CARD.test(value);

/**
 * The server sends no layout for a game with its own table. If that table fails, one is guessed
 * from the hand's fields, so that the player can still finish the hand.
 * @param {{table: unknown, layout?: Layout}} shown
 * @returns {Layout}
 */
export function layoutOf({ table, layout }) {
  if (layout) return layout;
  /** @type {Layout} */
  const guessed = {
    rows: [],
    facts: [],
    stacks: [],
    prompt: "",
    actions: {},
    pay_table: [],
    arranged: false,
  };
  /** @type {(holder: Json, seat: number | null) => void} */
  const pickOut = (holder, seat) => {
    for (const [name, value] of Object.entries(holder)) {
      const [label, items] = [phrase(name), [value].flat()];
      if (items.some(isCard) && items.every((item) => item === null || isCard(item))) {
        guessed.rows.push({ name, label, cards: items, seat, note: "", counting: [] });
      } else if (name === "stack" && seat !== null) guessed.stacks.push({ seat, stack: value });
      else if (/^(pot|bet|ante|stake|wager)$/.test(name) && Number.isInteger(value) && value > 0) {
        guessed.facts.push({ label, text: String(value), seat, chips: value });
      } else if (seat === null && /^(seats|players|cards|hands)$/.test(name)) {
        for (const item of items) if (Number.isInteger(item?.seat)) pickOut(item, item.seat);
      }
    }
  };
  pickOut(table ?? {}, null);
  return guessed;
}

/**
 * The rows in the middle, and those in front of the player.
 * @param {Layout} layout
 * @param {number | null} me
 */
export function rowsOf({ rows, arranged }, me) {
  /** @param {Row} row */
  const isMine = ({ seat, name }) =>
    me !== null && (seat === null ? !arranged && OWN_ROW_NAME.test(name) : seat === me);
  return {
    mine: rows.filter(isMine),
    middle: rows.filter((row) => row.seat === null && !isMine(row)),
  };
}

/**
 * Follows the game's `dealing_order` through its rows, as `casino check-game` does.
 * @type {TableModule["cardsDealt"]}
 */
export function cardsDealt({ layout }, { dealing_order }) {
  if (!layout?.arranged || !dealing_order.length) return null;
  const left = layout.rows.map(({ name, cards }) => ({ name, cards: [...cards] }));
  /** @type {Dealt[]} */
  const dealt = [];
  let index = 0;
  for (const { row, cards: count } of dealing_order) {
    const drawing = left.filter(({ name }) => name === row);
    if (!drawing.length) index += count ?? 0;
    for (const { cards } of drawing) {
      const drawn = count ?? cards.length;
      cards.splice(0, drawn).forEach((card, at) => card && dealt.push([index + at, card]));
      index += drawn;
    }
  }
  // A row may show a card again, but one that the order never dealt has not been checked.
  const placed = new Set(dealt.map(([, card]) => card));
  return left.every(({ cards }) => cards.every((card) => !card || placed.has(card))) ? dealt : null;
}
