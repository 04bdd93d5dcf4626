// The queue of disputes, and the list of them that a hand's or a player's screen shows (R3).

import { api } from "../core/api.js";
import { loadGameNamer } from "../core/games.js";
import { textLink } from "../ui/buttons.js";
import { excerpt, statusBadge } from "../ui/dispute-words.js";
import { div, h, named, span } from "../ui/elements.js";
import { pagedTable } from "../ui/records.js";
import {
  filteredScreen,
  filterSelect,
  saveFiltersInUrl,
  shortFirstPage,
  urlFilters,
} from "./filters.js";
import { PlayerBox } from "./player-box.js";
import { auditPage, forAuditor } from "./staff-page.js";
import { zonedTime } from "./time-zone.js";

/** @typedef {NonNullable<RequestOf<Paths["/v1/audit/disputes"]["get"]>["query"]>} Query */

/** The queue is what the screen is for, so it needs no word in the address. */
const STATUSES = [
  ["", "Open, longest waiting first"],
  ["upheld", "Upheld"],
  ["rejected", "Rejected"],
  ["withdrawn", "Withdrawn by an erasure"],
  ["all", "All, newest first"],
];

export const disputesScreen = forAuditor((staff) => {
  const { status = "", player = "" } = urlFilters();
  const initial = { status: STATUSES.some(([each]) => each === status) ? status : "", player };

  /** @param {typeof initial} filters */
  function find(filters) {
    if (filters !== initial) saveFiltersInUrl(filters);
    const wanted = filters.status === "all" ? undefined : filters.status || "open";
    const query = { status: wanted, player: filters.player || undefined };
    return disputesTable(staff, /** @type {Query} */ (query), { short: false });
  }

  return filteredScreen(initial, find, ({ filters, change, refusals, results }) =>
    auditPage(
      "Disputes",
      div(
        "panel fields",
        filterSelect("Status", STATUSES, filters.status, (chosen) => change({ status: chosen })),
        h(PlayerBox, {
          staff,
          value: filters.player,
          onChange: (id) => change({ player: id }),
          refusals,
        }),
      ),
      results,
    ),
  );
});

/**
 * @param {Staff} staff
 * @param {Query} query
 * @param {{short?: boolean}} [look]
 */
export async function disputesTable(staff, query, { short = true } = {}) {
  const gameName = await loadGameNamer(staff.signal);
  /** @param {Schemas["AuditDispute"]} dispute */
  const describe = ({ id, player, game, opened_at, text }) => [
    textLink(`/audit/disputes/${id}`, named(player.name), ` · ${gameName(game)}`),
    span("hint", zonedTime(opened_at)),
    excerpt(text),
  ];
  /** @param {string} [cursor] */
  function load(cursor) {
    const page = short ? shortFirstPage(cursor) : { cursor };
    return api("get", "/v1/audit/disputes", { ...staff, query: { ...query, ...page } });
  }
  return pagedTable(
    "Disputes",
    load,
    [
      ["Dispute", describe, "opens"],
      ["Status", ({ status }) => statusBadge(status), "figure"],
    ],
    whyEmpty(query),
  );
}

/** @param {Query} query */
function whyEmpty({ status, player, hand }) {
  if (hand) return "Nobody has disputed this hand.";
  if (!status) return player ? "This player has disputed no hand." : "No hand has been disputed.";
  return `No dispute ${player ? "of this player's " : ""}is ${status}.`;
}
