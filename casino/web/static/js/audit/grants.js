// The coins that operators have granted, with who did it and why (W4).

import { api } from "../core/api.js";
import { coins } from "../core/format.js";
import { h, named, span } from "../ui/elements.js";
import { pagedTable } from "../ui/records.js";
import { shortFirstPage } from "./filters.js";
import { playerLink, reportPage } from "./report.js";
import { forAuditor } from "./staff-page.js";
import { zonedTime } from "./time-zone.js";

/** @typedef {NonNullable<RequestOf<Paths["/v1/audit/grants"]["get"]>["query"]>} Query */

export const grantsScreen = forAuditor((staff) =>
  reportPage("Grants", (filters) => grantsTable(staff, filters)),
);

/**
 * @param {Staff} staff
 * @param {Query} query
 */
export function grantsTable(staff, query) {
  /** @param {Schemas["AuditGrant"]} grant */
  const describe = ({ player, operator, at, sequence, reason }) => [
    !query.player && playerLink(player.id, player.name),
    span("hint", "By ", named(operator.name), ` · ${zonedTime(at)} · Record ${sequence}`),
    h("bdi", { class: "said" }, reason),
  ];
  const inPeriod = query.day || query.from || query.to ? " in this period" : "";
  return pagedTable(
    "Grants",
    (cursor) =>
      api("get", "/v1/audit/grants", { ...staff, query: { ...query, ...shortFirstPage(cursor) } }),
    [
      ["Grant", describe],
      ["Coins", ({ amount }) => coins(amount), "figure"],
    ],
    `No operator has granted coins${query.player ? " to this player" : ""}${inPeriod}.`,
  );
}
