// What people lost to each other.

import { api } from "../core/api.js";
import { coins, plural } from "../core/format.js";
import { textLink } from "../ui/buttons.js";
import { bar } from "../ui/chart.js";
import { div, h, p, span } from "../ui/elements.js";
import { pagedTable } from "../ui/records.js";
import { warningLines, withQuery } from "./filters.js";
import { playerLink, reportPage, reportScope } from "./report.js";
import { forAuditor } from "./staff-page.js";

/** @typedef {NonNullable<RequestOf<Paths["/v1/audit/transfers"]["get"]>["query"]>} Query */

export const SHOWN_PAIRS = [
  ["", "All pairs"],
  ["flagged", "Flagged pairs"],
];

export const transfersScreen = forAuditor((staff) => {
  /** @type {Parameters<typeof reportPage>[1]} */
  async function draw(filters, shown) {
    const query = { ...filters, flagged: shown === "flagged" };
    const first = await load(staff, query);
    return [first.pairs > 0 && verdict(first, filters), await pairsTable(staff, query, first)];
  }
  return reportPage("Transfers", draw, "Show", SHOWN_PAIRS);
});

/**
 * @param {Staff} staff
 * @param {Query} query
 */
export const transfersTable = async (staff, query) =>
  pairsTable(staff, query, await load(staff, query));

/**
 * @param {Staff} staff
 * @param {Query} query
 */
const load = (staff, query) =>
  api("get", "/v1/audit/transfers", { ...staff, query, timeout: Infinity });

/**
 * @param {Schemas["TransferPage"]} page
 * @param {import("./report.js").Filters} filters
 */
function verdict({ pairs, flagged_pairs: flagged, flag_below }, filters) {
  const rarity = `less than once in ${coins(Math.round(1 / flag_below))} pairs`;
  return div(
    `verdict ${flagged ? "failed" : ""}`,
    h("h2", {}, `${coins(flagged)} of ${plural(pairs, "pair")} flagged for losing on purpose`),
    p(
      "",
      `A flag marks losses that bad luck and weak play would give ${rarity}. `,
      flagged
        ? "It is a reason to replay their hands, and not proof."
        : "Having no flag clears nobody.",
    ),
    p(
      "",
      "This looks only for one person passing coins to another. For two who gang up on the rest, ",
      textLink(withQuery("/audit/teams", filters), "see Teams"),
      ".",
    ),
  );
}

/**
 * @param {Staff} staff
 * @param {Query} query
 * @param {Schemas["TransferPage"]} first
 */
async function pairsTable(staff, query, first) {
  /** @param {Schemas["Transfer"]} each */
  const pair = (each) => [
    playerLink(each.from_player, each.from_name),
    " lost to ",
    playerLink(each.to_player, each.to_name),
    each.flagged && [" ", span("badge voided", "Flagged"), span("hint", each.reason)],
    bar(Math.min(1, each.coins / (first.items[0].coins || 1)), each.flagged),
  ];
  const rows = await pagedTable(
    "Transfers",
    async (cursor) => (cursor ? load(staff, { ...query, cursor }) : first),
    [
      ["Who lost to whom", pair],
      ["Net coins", (each) => [coins(each.coins), span("hint", playedIn(each))], "figure"],
    ],
    query.flagged ? "No pair is flagged." : "No coins moved between people.",
  );
  /**
   * @param {number} net
   * @param {string} whom
   */
  const notListed = (net, whom) =>
    net !== 0 &&
    p(
      "",
      `Not listed: ${plural(Math.abs(net), "coin")} ${net > 0 ? "won from" : "lost to"} ${whom}, net.`,
    );
  return div(
    "stack transfers",
    warningLines(first.warnings),
    rows,
    notListed(first.from_computers, "computers"),
    notListed(first.from_field, "tournament entrants whom they never played a hand with"),
    first.from_voids !== 0 &&
      p("", `Not listed: ${plural(first.from_voids, "coin")} left by voided hands, net.`),
    reportScope(first),
  );
}

/** @param {Schemas["Transfer"]} transfer */
const playedIn = ({ hands, tournaments }) =>
  [hands && plural(hands, "hand"), tournaments && plural(tournaments, "tournament")]
    .filter(Boolean)
    .join(", ");
