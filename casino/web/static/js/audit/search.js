// One box that finds a player, a hand or a match, and the filters on what it finds.

import { api } from "../core/api.js";
import { coins, isolated, phrase } from "../core/format.js";
import { gameNamer, loadGames } from "../core/games.js";
import { navigate } from "../core/router.js";
import { field, form, submitButton, textLink } from "../ui/controls.js";
import { div, h, named, p, span } from "../ui/dom.js";
import { pagedTable, table } from "../ui/lists.js";
import { showError } from "../ui/notices.js";
import {
  filteredView,
  saveFiltersInUrl,
  shortFirstPage,
  urlFilters,
  warningLines,
  withQuery,
} from "./filters.js";
import { handColumns, handList } from "./hand-list.js";
import { periodControls } from "./period.js";
import { auditPage, forAuditor } from "./staff-page.js";

/** @import { Filters } from "./hand-list.js" */

const MAX_QUERY = 200;

export const searchScreen = forAuditor(async (staff) => {
  const games = await loadGames(staff.signal);
  const start = urlFilters();
  const q = (start.q ?? "").trim().slice(0, MAX_QUERY);
  const typing = { spellcheck: "false", autocapitalize: "off", autocomplete: "off" };
  const box = h("input", { type: "search", value: q, maxlength: MAX_QUERY, ...typing });
  const gameNames = games.map(({ id, name }) => [id, name]);
  const statusNames = ["settled", "voided"].map((each) => [each, phrase(each)]);
  const game = select(gameNames, start.game, changed);
  const status = select(statusNames, start.status, changed);
  const period = periodControls(changed, start);
  const filters = () =>
    /** @type {Filters} */ ({ game: game.value, status: status.value, ...period.query() });
  const found = filteredView(() => find(staff, gameNamer(games), q, filters()), period.inputs);

  async function changed() {
    // New text in the box starts a new search, or the filters would apply to the old text.
    if (box.value.trim() !== q) return search();
    saveFiltersInUrl({ q, ...filters() });
    await found.refresh();
  }

  const search = () => navigate(withQuery("/audit", { q: box.value.trim(), ...filters() }));

  await found.refresh();
  const label = "Name, or player, hand or match id";
  const controls = div(
    "panel stack",
    form(search, div("search-box", field(label, box), submitButton("Search"))),
    period.node,
    div("fields pair", field("Game", game), field("Status", status)),
  );
  return auditPage("Hands", controls, found.node);
});

/**
 * @param {string[][]} options
 * @param {string | undefined} chosen
 * @param {() => Promise<unknown>} onChange
 */
function select(options, chosen, onChange) {
  const each = [["", "Any"], ...options].map(([value, label]) =>
    h("option", { value, selected: value === chosen }, label),
  );
  return h("select", { onchange: () => onChange().catch(showError) }, each);
}

/**
 * @param {Staff} staff
 * @param {(id: string) => string} gameName
 * @param {string} q
 * @param {Filters} filters
 * @returns {Promise<Child>}
 */
async function find(staff, gameName, q, filters) {
  if (!q) return handList(staff, gameName, filters);
  const exact = await api("get", "/v1/audit/lookup", { ...staff, query: { q } });
  if (exact.warnings.length) return warningLines(exact.warnings);
  if (exact.hand_id) {
    const path = { id: exact.hand_id };
    const hand = await api("get", "/v1/audit/hands/{id}", { ...staff, path });
    const only = table("Finished hands", handColumns(gameName), [hand]);
    return [h("h2", {}, "The hand with that id"), only];
  }
  if (exact.match_id) {
    const title = "Hands of that match";
    return handList(staff, gameName, { ...filters, match: exact.match_id }, { title });
  }
  const { list, player } = await matchingPlayers(staff, q, exact.player, filters);
  if (!player) return list;
  const title = ["Hands of ", named(player.name)];
  return [list, await handList(staff, gameName, { ...filters, player: player.id }, { title })];
}

/**
 * Gives the list, and the one player who was meant, if that is clear.
 * @param {Staff} staff
 * @param {string} q
 * @param {Schemas["AuditPlayer"] | null} exact
 * @param {Filters} filters
 */
async function matchingPlayers(staff, q, exact, { day, from, to }) {
  /** @type {Schemas["AuditPlayer"][]} */
  const shown = [];
  /** @param {string} [cursor] */
  async function load(cursor) {
    const query = { q, ...shortFirstPage(cursor) };
    const page = await api("get", "/v1/audit/players", { ...staff, query });
    const others = page.items.filter(({ id }) => id !== exact?.id);
    const items = exact && !cursor ? [exact, ...others] : others;
    shown.push(...items);
    return { items, next: page.next };
  }
  /** @param {Schemas["AuditPlayer"]} player */
  const describe = ({ id, name }) => [
    textLink(withQuery(`/audit/players/${id}`, { day, from, to }), named(name)),
    span("hint", h("code", {}, id)),
  ];
  const players = await pagedTable(
    "Players",
    load,
    [
      ["Player", describe, "opens"],
      ["Balance", ({ balance }) => coins(balance), "figure"],
    ],
    `No name contains “${isolated(q)}”, and no player, hand or match has that id.`,
  );
  const player = exact ?? (shown.length === 1 ? shown[0] : null);
  const advice = !player && p("hint", "Choose one to see their hands.");
  const heading = shown.length > 0 && div("heading", h("h2", {}, "Players"), advice);
  return { list: div("stack close", heading, players), player };
}
