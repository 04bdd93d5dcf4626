// Keeps the rows of a live list where they are, so that no update puts another table under a finger.
//
// A table that goes leaves its row behind, and a new one is added at the foot. The list grows or
// shrinks by itself only when that would move no table that is in view.

import { topDialog } from "../ui/focus.js";
import { useAbortable, useRef, useState } from "../ui/hooks.js";
import { companyAt } from "./offers.js";

/** A finger may still be on its way to a table that has just gone. */
const LINGER_MS = 3000;
const LOOK_AGAIN_MS = 1000;

/** @typedef {import("./offers.js").OpenTable} OpenTable */
/** @typedef {{table: OpenTable, goneAt?: number}} Row */

/** @type {(tables: OpenTable[]) => Row[]} The best company first. */
const rowsFor = (tables) =>
  tables.toSorted((a, b) => companyAt(b) - companyAt(a)).map((table) => ({ table }));

/**
 * Give `ref` to the list's element. `waiting` counts the tables that have no row.
 * @param {OpenTable[]} tables
 * @param {number} limit The most rows. The list is laid out afresh when this or `round` changes.
 * @param {number} round
 */
export function useSteadyRows(tables, limit, round) {
  const ref = useRef(/** @type {HTMLUListElement | null} */ (null));
  const last = useRef({ rows: /** @type {Row[]} */ ([]), round, limit });
  const isFresh = last.current.round !== round || last.current.limit !== limit;
  const rows = ref.current
    ? nextRows(last.current.rows, tables, limit, isFresh ? null : ref.current)
    : rowsFor(tables).slice(0, limit);
  last.current = { rows, round, limit };

  const gone = rows.filter(isGone).length;
  const waiting = tables.length - (rows.length - gone);
  // Time and scrolling can each free what is held back.
  const isHeldBack = gone > 0 || (waiting > 0 && rows.length < limit);
  const [, setLooks] = useState(0);
  useAbortable(
    (signal) => {
      if (!isHeldBack) return;
      const timer = setInterval(() => setLooks((count) => count + 1), LOOK_AGAIN_MS);
      signal.addEventListener("abort", () => clearInterval(timer));
    },
    [isHeldBack],
  );
  return { ref, rows, waiting, gone };
}

/** @param {Row} row */
export const isGone = ({ goneAt }) => goneAt !== undefined;

/**
 * @param {Row[]} before
 * @param {OpenTable[]} tables
 * @param {number} limit
 * @param {HTMLElement | null} list As it is drawn now. Null if the player has asked for a change.
 */
function nextRows(before, tables, limit, list) {
  const [now, unplaced] = [performance.now(), new Map(tables.map((table) => [table.id, table]))];
  /** @type {Row[]} */
  let rows = before.map((row) => {
    const table = unplaced.get(row.table.id);
    unplaced.delete(row.table.id);
    return table ? { table } : { goneAt: now, ...row };
  });
  if (!list) rows = rows.filter((row) => !isGone(row));
  else if (isAboveTablesInView(list)) return rows;
  else if (!topDialog()) {
    /** @type {(row: Row, place: number) => boolean} */
    const stays = ({ goneAt = now }, place) =>
      now - goneAt < LINGER_MS || Boolean(list.children[place]?.matches(":focus-within"));
    rows = rows.slice(0, rows.findLastIndex(stays) + 1);
  }
  return [...rows, ...rowsFor([...unplaced.values()])].slice(0, limit);
}

/** @param {HTMLElement} list */
function isAboveTablesInView(list) {
  const { bottom } = list.getBoundingClientRect();
  return [...document.querySelectorAll(".table-rows")].some((other) => {
    const box = other.getBoundingClientRect();
    const isBelow = (other.closest(".game, .panel") ?? other).getBoundingClientRect().top > bottom;
    return isBelow && box.height > 0 && box.top < innerHeight && box.bottom > 0;
  });
}
