// Tables of records, a page at a time. Back finds as many pages as the player had opened.

import { pageState } from "../core/router.js";
import { onWalletChange } from "../core/wallet.js";
import { button } from "./controls.js";
import { div, fill, h, p } from "./dom.js";

/**
 * @template T
 * @typedef {[heading: string, cell: (item: T) => Child, classes?: string]} Column
 */

/**
 * @template T
 * @param {string} label
 * @param {Column<T>[]} columns
 * @param {T[]} items
 */
export function table(label, columns, items) {
  const headings = columns.map(([heading, , classes]) => h("th", { class: classes }, heading));
  return h(
    "table",
    { class: "records", "aria-label": label },
    h("thead", {}, h("tr", {}, headings)),
    h("tbody", {}, rows(columns, items)),
  );
}

/**
 * @template T
 * @param {string} label
 * @param {(cursor?: string) => Promise<{items: T[], next: string | null}>} load
 * @param {Column<T>[]} columns
 * @param {Child} whenEmpty
 */
export async function pagedTable(label, load, columns, whenEmpty) {
  const [here, first] = [pageState(), await load()];
  if (!first.items.length && !first.next) return p("empty", whenEmpty);
  const records = table(label, columns, first.items);
  const footer = div("row centre");
  let [cursor, pages] = [first.next, 1];

  async function more() {
    const page = await load(cursor ?? undefined);
    records.tBodies[0].append(...rows(columns, page.items));
    [cursor, pages] = [page.next, pages + 1];
    here.pages = Math.max(here.pages, pages);
    if (!cursor) fill(footer);
  }

  fill(footer, cursor && button("Show more", more));
  while (cursor && pages < here.pages) await more();
  return div("stack", records, footer);
}

/**
 * Builds something again whenever the wallet gains an entry that changes it.
 * @param {() => Promise<Child>} build
 * @param {(entry: Schemas["WalletEntry"]) => boolean} affects
 * @param {AbortSignal} signal
 */
export async function rebuildOnEntry(build, affects, signal) {
  const node = div("stack");
  let [stale, building] = [true, false];

  async function rebuild() {
    if (building) return;
    building = true;
    try {
      while (stale) {
        stale = false;
        fill(node, await build());
      }
    } catch (error) {
      stale = true;
      throw error;
    } finally {
      building = false;
    }
  }

  // A failure shows as the connection's state, and the wallet's next answer tries again.
  onWalletChange((entries) => {
    stale ||= entries.some(affects);
    rebuild().catch(() => null);
  }, signal);
  await rebuild();
  return node;
}

/**
 * @param {string} label
 * @param {[name: string, path: string][]} places
 * @param {string} current A name.
 */
export function tabs(label, places, current) {
  const links = places.map(([name, path]) =>
    h("a", { href: `#${path}`, "aria-current": name === current && "page" }, name),
  );
  return h("nav", { class: "tabs", "aria-label": label }, links);
}

/** @param {[string, Child][]} pairs */
export function factList(pairs) {
  const each = pairs.map(([term, value]) => div("", h("dt", {}, term), h("dd", {}, value)));
  return h("dl", { class: "facts" }, each);
}

/**
 * @template T
 * @param {Column<T>[]} columns
 * @param {T[]} items
 */
function rows(columns, items) {
  return items.map((item) => {
    const cells = columns.map(([, cell, classes]) => h("td", { class: classes }, cell(item)));
    return h("tr", {}, cells);
  });
}

/**
 * @param {string} title
 * @param {...Child} children
 */
export const panel = (title, ...children) =>
  h("section", { class: "panel stack" }, h("h2", {}, title), children);

/** @type {(summary: string, ...children: Child[]) => HTMLElement} */
export const collapsible = (summary, ...children) =>
  h("details", {}, h("summary", {}, summary), children);
