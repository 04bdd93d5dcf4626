// One box that finds a player, a hand or a match, and the filters on what it finds.

import { api } from "../core/api.js";
import { coins, isolated, phrase } from "../core/format.js";
import { gameNamer, loadGames } from "../core/games.js";
import { navigate } from "../core/router.js";
import { textLink } from "../ui/buttons.js";
import { div, h, named, p, span } from "../ui/elements.js";
import { useRef } from "../ui/hooks.js";
import { pagedTable, table } from "../ui/records.js";
import {
  filteredScreen,
  filterSelect,
  saveFiltersInUrl,
  shortFirstPage,
  urlFilters,
  warningLines,
  withQuery,
} from "./filters.js";
import { handColumns, handList } from "./hand-list.js";
import { PeriodControls, periodIn } from "./period.js";
import { PlayerSearch, urlQuery } from "./search-box.js";
import { auditPage, forAuditor } from "./staff-page.js";
import { asIds, idsIn, TogetherFilter } from "./together.js";

/** @import { Filters } from "./hand-list.js" */

export const searchScreen = forAuditor(async (staff) => {
  const [start, q] = [urlFilters(), urlQuery()];
  const [games, players] = await Promise.all([
    loadGames(staff.signal),
    asIds(staff, start.players),
  ]);
  const options = {
    game: [["", "Any"], ...games.map(({ id, name }) => [id, name])],
    status: [["", "Any"], ...["settled", "voided"].map((each) => [each, phrase(each)])],
  };
  /** @param {keyof options} name */
  const chosen = (name) => options[name].find(([value]) => value === start[name])?.[0] ?? "";
  const initial = { players, game: chosen("game"), status: chosen("status"), ...periodIn(start) };
  /** @param {typeof initial} filters */
  const load = (filters) => find(staff, gameNamer(games), q, /** @type {Filters} */ (filters));

  return filteredScreen(initial, load, ({ filters, change, refusals, results }) => {
    const typed = useRef(q);
    /** @type {(text: string, changes?: Partial<typeof initial>) => void} */
    const search = (text, changes) =>
      navigate(withQuery("/audit", { q: text, ...filters, ...changes }));

    /** @type {typeof change} */
    function onChange(changes) {
      // New text in the box starts a new search, or the filters would apply to the old text.
      if (typed.current !== q) return search(typed.current, changes);
      saveFiltersInUrl({ q, ...filters, ...changes });
      change(changes);
    }

    /** @param {keyof options} name */
    const select = (name) =>
      filterSelect(phrase(name), options[name], filters[name], (to) => onChange({ [name]: to }));
    const controls = div(
      "panel stack",
      h(PlayerSearch, {
        staff,
        label: "Name, or player, hand or match id",
        find: search,
        choose: ({ id, name, erased }) => search(erased ? id : name),
        defaultValue: q,
        onInput: (text) => (typed.current = text),
      }),
      h(TogetherFilter, {
        staff,
        value: filters.players,
        onChange: (ids) => onChange({ players: ids }),
        refusals,
      }),
      h(PeriodControls, { initial, onChange, refusals }),
      div("fields pair", select("game"), select("status")),
    );
    return auditPage("Hands", controls, results);
  });
});

/**
 * @param {Staff} staff
 * @param {(id: string) => string} gameName
 * @param {string} q
 * @param {Filters} filters
 * @returns {Promise<Content>}
 */
async function find(staff, gameName, q, filters) {
  const shared = idsIn(filters.players).length > 1 ? "Hands that they shared" : undefined;
  if (!q) return handList(staff, gameName, filters, { title: shared });
  const exact = await api("get", "/v1/audit/lookup", { ...staff, query: { q } });
  if (exact.warnings.length) return warningLines(exact.warnings);
  if (exact.hand_id) {
    const path = { id: exact.hand_id };
    const hand = await api("get", "/v1/audit/hands/{id}", { ...staff, path });
    const only = table("Finished hands", handColumns(gameName), [hand]);
    return [h("h2", {}, "The hand with that id"), only];
  }
  if (exact.match_id) {
    const title = `Hands of that ${exact.is_tournament ? "tournament" : "match"}`;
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
async function matchingPlayers(staff, q, exact, { day, from, to, tz }) {
  const period = day || from || to ? { day, from, to, tz } : {};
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
    textLink(withQuery(`/audit/players/${id}`, period), named(name)),
    span("hint", h("code", {}, id)),
  ];
  const players = await pagedTable(
    "Players",
    load,
    [
      ["Player", describe, "opens"],
      ["Balance", ({ balance }) => coins(balance), "figure"],
    ],
    `No name contains “${isolated(q)}”, and no player, hand, match or tournament has that id.`,
  );
  const player = exact ?? (shown.length === 1 ? shown[0] : null);
  const advice = !player && p("hint", "Choose one to see their hands.");
  const heading = shown.length > 0 && div("heading", h("h2", {}, "Players"), advice);
  return { list: div("stack close", heading, players), player };
}
