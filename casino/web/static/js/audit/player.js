// One player: their hands, their statement, and their wins and losses against others.

import { api } from "../core/api.js";
import { loadGameNamer } from "../core/games.js";
import { entryColumns, walletFacts } from "../screens/wallet.js";
import { copyableId } from "../ui/clipboard.js";
import { backHeading, textLink } from "../ui/controls.js";
import { div, fill, h, named, p, span } from "../ui/dom.js";
import { factList, pagedTable } from "../ui/lists.js";
import { showError } from "../ui/notices.js";
import {
  filteredView,
  saveFiltersInUrl,
  shortFirstPage,
  urlFilters,
  withQuery,
} from "./filters.js";
import { handList } from "./hand-list.js";
import { periodControls } from "./period.js";
import { forAuditor } from "./staff-page.js";
import { zonedTime } from "./time-zone.js";
import { transfersTable } from "./transfers.js";

/** @import { Period } from "./period.js" */

export const auditedPlayerScreen = forAuditor(async (staff, id) => {
  const [player, gameName] = await Promise.all([
    api("get", "/v1/audit/players/{player_id}", { ...staff, path: { player_id: id } }),
    loadGameNamer(staff.signal),
  ]);
  const joined = p("hint");
  const period = periodControls(() => {
    saveFiltersInUrl(period.query());
    return Promise.all([found.refresh(), transferList.refresh()]);
  }, urlFilters());
  const found = filteredView(async () => {
    fill(joined, `Signed up ${zonedTime(player.created_at)}`);
    const theirs = { player: id, ...period.query() };
    const [hands, entries] = await Promise.all([
      handList(staff, gameName, theirs, { short: true }),
      statement(staff, gameName, id, period.query()),
    ]);
    return div("columns", hands, div("stack", h("h2", {}, "Statement"), entries));
  }, period.inputs);
  const transfers = () => transfersTable(staff, { player: id, ...period.query() });
  const transferList = filteredView(transfers, period.inputs);
  await found.refresh();
  // This one adds up all their hands, so the rest does not wait for it.
  fill(transferList.node, p("empty", "Adding them up…"));
  transferList.refresh().catch(showError);
  return div(
    "page audit",
    backHeading("/audit", div("", h("h1", {}, named(player.name)), joined)),
    div(
      "panel columns totals",
      factList(walletFacts("Balance", player)),
      copyableId("Player id", id),
    ),
    div("panel", period.node),
    found.node,
    h("h2", {}, "Wins and losses against others"),
    transferList.node,
  );
});

/**
 * @param {Staff} staff
 * @param {(id: string) => string} gameName
 * @param {string} player_id
 * @param {Period} period
 */
function statement(staff, gameName, player_id, period) {
  /**
   * @param {Schemas["WalletEntry"]} entry
   * @param {string} what
   */
  function describe({ hand_id, match_id, reason, game, at }, what) {
    // A stake's hand may still be open, so it links to the search, which says so.
    const finished = hand_id && reason !== "stake";
    const q = hand_id ?? match_id;
    const path = finished ? `/audit/hands/${hand_id}` : q && withQuery("/audit", { q });
    return [
      path ? textLink(path, what) : what,
      span("hint", game && `${gameName(game)} · `, zonedTime(at)),
    ];
  }
  return pagedTable(
    "Statement",
    (cursor) =>
      api("get", "/v1/audit/players/{player_id}/entries", {
        ...staff,
        path: { player_id },
        query: { ...period, ...shortFirstPage(cursor) },
      }),
    entryColumns(describe),
    "No entry in this period.",
  );
}
