// One player: their hands, their statement, and their wins and losses against others.

import { api } from "../core/api.js";
import { loadGameNamer } from "../core/games.js";
import { entryColumns, walletFacts } from "../screens/wallet.js";
import { backHeading, textLink } from "../ui/buttons.js";
import { copyableId } from "../ui/copy.js";
import { div, h, named, p, span } from "../ui/elements.js";
import { useLoad } from "../ui/hooks.js";
import { factList, pagedTable } from "../ui/records.js";
import {
  filteredScreen,
  notLoaded,
  saveFiltersInUrl,
  shortFirstPage,
  urlFilters,
  withQuery,
} from "./filters.js";
import { grantsTable } from "./grants.js";
import { handList } from "./hand-list.js";
import { PeriodControls, periodIn } from "./period.js";
import { forAuditor } from "./staff-page.js";
import { zonedTime } from "./time-zone.js";
import { transfersTable } from "./transfers.js";

/** @import { Period } from "./period.js" */

export const auditedPlayerScreen = forAuditor(async (staff, id) => {
  const [player, gameName] = await Promise.all([
    api("get", "/v1/audit/players/{player_id}", { ...staff, path: { player_id: id } }),
    loadGameNamer(staff.signal),
  ]);
  const initial = periodIn(urlFilters());

  /** @param {Period} period */
  async function find(period) {
    const [hands, entries, grants] = await Promise.all([
      handList(staff, gameName, { player: id, ...period }, { short: true }),
      statement(staff, gameName, id, period),
      grantsTable(staff, { player: id, ...period }),
    ]);
    return [
      div("columns", hands, div("stack", h("h2", {}, "Statement"), entries)),
      h("h2", {}, "Grants from operators"),
      grants,
      h("h2", {}, "Wins and losses against others"),
      h(Transfers, { key: JSON.stringify(period), staff, query: { player: id, ...period } }),
    ];
  }

  return filteredScreen(initial, find, ({ change, refusals, results }) => {
    /** @param {Period} period */
    const onChange = (period) => (saveFiltersInUrl(period), change(period));
    const joined = p("hint", `Signed up ${zonedTime(player.created_at)}`);
    return div(
      "page audit",
      backHeading("/audit", div("", h("h1", {}, named(player.name)), joined)),
      div(
        "panel columns totals",
        factList(walletFacts("Balance", player)),
        copyableId("Player id", id),
      ),
      div("panel", h(PeriodControls, { initial, onChange, refusals })),
      results,
    );
  });
});

/**
 * This adds up all their hands, so the rest does not wait for it.
 * @param {{staff: Staff, query: Period & {player: string}}} props
 */
function Transfers({ staff, query }) {
  const { value, error } = useLoad((signal) => transfersTable({ ...staff, signal }, query), []);
  return error ? notLoaded(error) : (value ?? p("empty", "Adding them up…"));
}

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
