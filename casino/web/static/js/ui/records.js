// Tables of records, a page at a time. Back finds as many pages as the player had opened.

import { pageState } from "../core/router.js";
import { createStore } from "../core/store.js";
import { onWalletChange } from "../core/wallet.js";
import { button } from "./buttons.js";
import { div, h, p } from "./elements.js";
import { useStore } from "./hooks.js";

/**
 * @template T
 * @typedef {[heading: string, cell: (item: T) => Content, classes?: string]} Column
 */

/**
 * A row stays with its item's `id`, if it has one.
 * @template T
 * @param {string} label
 * @param {Column<T>[]} columns
 * @param {T[]} items
 */
export function table(label, columns, items) {
  const headings = columns.map(([heading, , classes]) => h("th", { class: classes }, heading));
  const rows = items.map((item) => {
    const cells = columns.map(([, cell, classes]) => h("td", { class: classes }, cell(item)));
    return h("tr", { key: /** @type {Json} */ (item).id }, cells);
  });
  return h(
    "table",
    { class: "records", "aria-label": label },
    h("thead", {}, h("tr", {}, headings)),
    h("tbody", {}, rows),
  );
}

/** @param {{store: Store<Content>}} props */
const Latest = ({ store }) => useStore(store);

/**
 * @template T
 * @param {string} label
 * @param {(cursor?: string) => Promise<{items: T[], next: string | null}>} load
 * @param {Column<T>[]} columns
 * @param {Content} whenEmpty
 */
export async function pagedTable(label, load, columns, whenEmpty) {
  const here = pageState();
  const store = createStore(/** @type {Content} */ (null));

  /**
   * @param {T[]} earlier
   * @param {number} number Of the page to load.
   * @param {string} [cursor]
   * @returns {Promise<void>}
   */
  async function loadPage(earlier, number, cursor) {
    const { items: added, next } = await load(cursor);
    const items = [...earlier, ...added];
    const more = () => loadPage(items, number + 1, next ?? undefined);
    if (next && number < here.pages) return more();
    here.pages = Math.max(here.pages, number);
    const footer = div("row centre", next && button("Show more", more));
    const isEmpty = !items.length && !next;
    store.set(isEmpty ? p("empty", whenEmpty) : div("stack", table(label, columns, items), footer));
  }

  await loadPage([], 1);
  return h(Latest, { store });
}

/**
 * Loads something again, and updates it in place, whenever `follow` says that it has changed.
 * @param {() => Promise<Content>} load
 * @param {(tell: (hasChanged: boolean) => void) => void} follow Any word retries a failed load.
 */
export async function reloadOnChange(load, follow) {
  const store = createStore(/** @type {Content} */ (null));
  let [stale, loading] = [true, false];

  async function reload() {
    if (loading) return;
    loading = true;
    try {
      while (stale) {
        stale = false;
        store.set(await load());
      }
    } catch (error) {
      stale = true;
      throw error;
    } finally {
      loading = false;
    }
  }

  // A failure shows as the connection's state, and the next word tries again.
  follow((hasChanged) => {
    stale ||= hasChanged;
    reload().catch(() => null);
  });
  await reload();
  return div("stack", h(Latest, { store }));
}

/**
 * As `reloadOnChange`, whenever the wallet gains an entry that changes it.
 * @param {() => Promise<Content>} load
 * @param {(entry: Schemas["WalletEntry"]) => boolean} affects
 * @param {AbortSignal} signal
 */
export const reloadOnEntry = (load, affects, signal) =>
  reloadOnChange(load, (tell) => onWalletChange((entries) => tell(entries.some(affects)), signal));

/**
 * @param {string} label
 * @param {[name: string, path: string][]} places
 * @param {string} current A name.
 */
export function tabs(label, places, current) {
  const links = places.map(([name, path]) =>
    h("a", { href: `#${path}`, "aria-current": name === current ? "page" : undefined }, name),
  );
  return h("nav", { class: "tabs", "aria-label": label }, links);
}

/** @param {[string, Content][]} pairs */
export function factList(pairs) {
  const each = pairs.map(([term, value]) => div("", h("dt", {}, term), h("dd", {}, value)));
  return h("dl", { class: "facts" }, each);
}
