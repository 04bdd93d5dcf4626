// Finished hands as a table, with their downloads.

import { api, casino, saveFile } from "../core/api.js";
import { phrase } from "../core/format.js";
import { button, textLink } from "../ui/buttons.js";
import { div, h, named, net, span } from "../ui/elements.js";
import { pagedTable } from "../ui/records.js";
import { notify } from "../ui/toasts.js";
import { shortFirstPage, warningLines } from "./filters.js";
import { zonedTime } from "./time-zone.js";
import { idsIn } from "./together.js";

/** @import { Column } from "../ui/records.js" */

/**
 * @param {Staff} staff
 * @param {(id: string) => string} gameName
 * @param {Filters} filters A `player` is an id.
 * @param {{title?: Content, short?: boolean}} [look]
 */
export async function handList(staff, gameName, filters, { title = "Hands", short = false } = {}) {
  /** @type {string[]} */
  let warnings = [];
  /** @param {string} [cursor] */
  async function load(cursor) {
    const query = { ...filters, ...(short ? shortFirstPage(cursor) : { cursor }) };
    const page = await api("get", "/v1/audit/hands", { ...staff, query });
    warnings = page.warnings;
    return page;
  }
  const columns = handColumns(gameName, filters.player, "/audit", idsIn(filters.players));
  const hands = await pagedTable("Finished hands", load, columns, "No finished hand matches.");
  const heading = div("heading", h("h2", {}, title), downloadButtons(staff, filters));
  return div("stack", heading, warningLines(warnings), hands);
}

/**
 * @param {(id: string) => string} gameName
 * @param {string} [player] The id of someone whose net to show.
 * @param {string} [basePath] The address that a hand opens under.
 * @param {string[]} [together] The ids of those whose nets to show beside their names.
 * @returns {Column<Schemas["AuditHand"]>[]}
 */
export function handColumns(gameName, player, basePath = "/audit", together = []) {
  /** @type {(hand: Schemas["AuditHand"], id: string) => Content} */
  function netBeside({ status, seats, for_chips }, id) {
    const theirs = together.includes(id) && seats.find(({ player_id }) => player_id === id);
    return theirs && status !== "voided" && [" ", net(theirs.net), for_chips && " chips"];
  }
  /** @param {Schemas["AuditHand"]} hand */
  function describe(hand) {
    const { id, game, hand_number: number, at, names } = hand;
    const people = names.map((each, place) => [
      place > 0 && ", ",
      named(each.name),
      netBeside(hand, each.id),
    ]);
    return [
      textLink(`${basePath}/hands/${id}`, gameName(game), number && `, hand ${number}`),
      span("hint", zonedTime(at)),
      span("hint", people),
    ];
  }
  /** @param {Schemas["AuditHand"]} hand */
  function outcome({ status, seats, for_chips }) {
    const theirs = seats.find(({ player_id }) => player_id === player);
    return theirs && status !== "voided"
      ? [net(theirs.net), for_chips && span("hint", "chips")]
      : span(`badge ${status}`, phrase(status));
  }
  return [
    ["Hand", describe, "opens"],
    ["Record", (hand) => hand.sequence, "figure wide-cell"],
    [player ? "Net" : "Status", outcome, "figure"],
  ];
}

/** @typedef {NonNullable<RequestOf<Paths["/v1/audit/export"]["get"]>["query"]>} ExportQuery */
/** @typedef {Omit<ExportQuery, "format" | "excel">} Filters */

const NO_HAND = "No finished hand matches these filters.";

/** @type {[format: NonNullable<ExportQuery["format"]>, label: string, whyEmpty: string][]} */
const FORMATS = [
  ["ndjson", "NDJSON", NO_HAND],
  ["csv", "CSV", NO_HAND],
  ["phhs", "PHH", "PHH holds only settled hands of poker, and none matches these filters."],
];

/**
 * @param {Staff} staff
 * @param {Filters} filters
 */
function downloadButtons(staff, filters) {
  const buttons = FORMATS.map(([format, label, whyEmpty]) => {
    async function save() {
      const query = { ...filters, format, excel: format === "csv" || undefined };
      const fetched = await casino.download("/v1/audit/export", { ...staff, query });
      if (saveFile(fetched)) return;
      const warned = JSON.parse(fetched.headers.get("Casino-Warnings") ?? "[]").join(" ");
      notify(`Nothing was saved: the file would be empty. ${warned || whyEmpty}`);
    }
    return button(label, save, "small", { "aria-label": `Download ${label}` });
  });
  return div("row downloads", span("hint", "Download"), buttons);
}
