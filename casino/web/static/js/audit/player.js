// One player: their hands and coins, what operators did to them, and how they play with others.

import { api } from "../core/api.js";
import { loadGameNamer } from "../core/games.js";
import { entryColumns, walletFacts } from "../screens/wallet.js";
import { backHeading, link, textLink } from "../ui/buttons.js";
import { copyableId } from "../ui/copy.js";
import { div, h, named, p, span } from "../ui/elements.js";
import { useLoad } from "../ui/hooks.js";
import { factList, pagedTable } from "../ui/records.js";
import { disputesTable } from "./disputes.js";
import {
  filteredScreen,
  notLoaded,
  saveFiltersInUrl,
  shortFirstPage,
  urlFilters,
  withQuery,
} from "./filters.js";
import { handList } from "./hand-list.js";
import { actionsTable } from "./operator-actions.js";
import { PeriodControls, periodIn } from "./period.js";
import { playerBadges } from "./player-box.js";
import { forAuditor } from "./staff-page.js";
import { teamsTable } from "./teams.js";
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
    const query = { player: id, ...period };
    const [hands, entries, actions, disputes] = await Promise.all([
      handList(staff, gameName, query, { short: true }),
      walletEntries(staff, gameName, id, period),
      actionsTable(staff, gameName, id, period),
      disputesTable(staff, { player: id }),
    ]);
    const statement = link("Statement", withQuery("/audit/statement", query), "small");
    const key = JSON.stringify(period);
    return [
      div(
        "columns",
        hands,
        div("stack", div("heading", h("h2", {}, "Wallet entries"), statement), entries),
      ),
      div(
        "columns",
        div("stack", h("h2", {}, "What operators did"), actions),
        div("stack", h("h2", {}, "Their disputes, from any time"), disputes),
      ),
      h("h2", {}, "Wins and losses against others"),
      h(Report, { key: `transfers ${key}`, staff, query, load: transfersTable }),
      h("h2", {}, "Signs of playing as a team"),
      h(Report, { key: `teams ${key}`, staff, query, load: teamsTable }),
      p(
        "hint",
        "Having no flag clears nobody. ",
        textLink(withQuery("/audit/teams", query), "The teams report"),
        " says what it looks for, and what it would miss.",
      ),
    ];
  }

  return filteredScreen(initial, find, ({ change, refusals, results }) => {
    /** @param {Period} period */
    const onChange = (period) => (saveFiltersInUrl(period), change(period));
    const joined = p("hint", `Signed up ${zonedTime(player.created_at)}`, playerBadges(player));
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
 * @param {object} props
 * @param {Staff} props.staff
 * @param {Period & {player: string}} props.query
 * @param {(staff: Staff, query: Period & {player: string}) => Promise<Content>} props.load
 */
function Report({ staff, query, load }) {
  const { value, error } = useLoad((signal) => load({ ...staff, signal }, query), []);
  return error ? notLoaded(error) : (value ?? p("empty", "Adding them up…"));
}

/**
 * @param {Staff} staff
 * @param {(id: string) => string} gameName
 * @param {string} player_id
 * @param {Period} period
 */
function walletEntries(staff, gameName, player_id, period) {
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
    "Wallet entries",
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
