// Finding a player.

import { urlFilters, withQuery } from "../audit/address.js";
import { api } from "../core/api.js";
import { coins, isolated } from "../core/format.js";
import { navigate } from "../core/router.js";
import { span } from "../ui/dom.js";
import { pagedTable } from "../ui/lists.js";
import { consolePage, forOperator, MAX_QUERY, playerLink, searchBox } from "./page.js";

export const playersScreen = forOperator(async (staff) => {
  const q = (urlFilters().q ?? "").trim().slice(0, MAX_QUERY);
  /** @param {Schemas["AuditPlayer"]} player */
  const describe = (player) => [
    playerLink(player),
    player.suspended && [" ", span("badge voided", "Suspended")],
    player.erased && [" ", span("badge", "Erased")],
  ];
  const [players] = await Promise.all([
    pagedTable(
      "Players",
      (cursor) => api("get", "/v1/audit/players", { ...staff, query: { q, cursor } }),
      [
        ["Player", describe, "opens"],
        ["Balance", ({ balance }) => coins(balance), "figure"],
      ],
      q
        ? `No name contains “${isolated(q)}”, and no player has that id.`
        : "Nobody has signed up yet.",
    ),
    // An auditor may search too, and would learn only on the next screen that they cannot act.
    api("get", "/v1/operator/rooms", { ...staff, query: { limit: 1 } }),
  ]);
  /** @param {string} text */
  const search = (text) => navigate(withQuery("/operator/players", { q: text }));
  const box = searchBox("Part of a name, or a player id", "Search", search, { value: q });
  return consolePage("Players", box, players);
});
