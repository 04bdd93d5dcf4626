// The lobby's listed rooms. Their first page is live, and the rest are fetched on request.

import { api } from "../core/api.js";
import { screenSignal } from "../core/router.js";
import { h } from "../ui/elements.js";
import { useRef, useState } from "../ui/hooks.js";
import { TableList } from "./table-list.js";

/** @typedef {import("./offers.js").OpenTable} OpenTable */

/** So that what lies under the list is never far away. */
export const FIRST_ROWS = 3;

/** @param {{lobby: import("./offers.js").Lobby, offers: import("./offers.js").Offers, best?: string}} props */
export function ListedRooms({ lobby, offers, best }) {
  const live = lobby.tables.filter(({ club_id }) => !club_id);
  const [pages, setPages] = useState({ count: 1, hasMore: true });
  const fetched = useRef(/** @type {OpenTable[]} */ ([]));
  // Once the stream has spoken of a table, what was fetched of it is out of date for good.
  fetched.current = fetched.current.filter(
    ({ id }) => lobby.more_tables && !live.some((each) => each.id === id),
  );

  /** The earlier pages come again, since tables move from one to another as people come and go. */
  async function loadMore() {
    const [signal, found] = [screenSignal(), /** @type {Map<string, OpenTable>} */ (new Map())];
    /** @type {string | undefined} */
    let cursor;
    let count = 0;
    do {
      const page = await api("get", "/v1/lobby/tables", { query: { cursor }, signal });
      for (const table of page.items) found.set(table.id, table);
      cursor = page.next ?? undefined;
    } while (++count <= pages.count && cursor);
    fetched.current = [...found.values()];
    setPages({ count, hasMore: Boolean(cursor) });
  }

  return h(
    "section",
    { class: "panel" },
    h(TableList, {
      title: "Listed rooms",
      tables: [...live, ...fetched.current],
      offers,
      best,
      empty: "None just now. You can list a room as you create it.",
      firstRows: FIRST_ROWS,
      loadMore: lobby.more_tables && pages.hasMore && loadMore,
    }),
  );
}
