// What operators did to one player: who, when and why.

import { api } from "../core/api.js";
import { coins, phrase } from "../core/format.js";
import { textLink } from "../ui/buttons.js";
import { h, named, span } from "../ui/elements.js";
import { pagedTable } from "../ui/records.js";
import { shortFirstPage, withQuery } from "./filters.js";
import { zonedTime } from "./time-zone.js";

/** @typedef {Schemas["OperatorAction"]} Action */

/** @type {Record<string, string>} */
const WORDS = {
  reinstated: "Suspension lifted",
  code_issued: "Recovery code issued",
  room_closed: "Their room was closed",
  tournament_stopped: "Their tournament was stopped",
  club_renamed: "Their club was renamed",
  club_closed: "Their club was closed",
};

/**
 * @param {Action} done
 * @param {(id: string) => string} gameName
 */
function headline({ action, coins: amount, game, hand_id, tournament_id }, gameName) {
  if (hand_id) return textLink(`/audit/hands/${hand_id}`, `Hand of ${gameName(game ?? "")} voided`);
  if (action === "granted") return `Granted ${coins(amount ?? 0)} coins`;
  if (action === "erased") return `Erased, with ${coins(Math.abs(amount ?? 0))} coins`;
  const what = WORDS[action] ?? phrase(action);
  return [
    tournament_id ? textLink(withQuery("/audit", { q: tournament_id }), what) : what,
    game && ` (${gameName(game)})`,
  ];
}

/**
 * @param {Staff} staff
 * @param {(id: string) => string} gameName
 * @param {string} player_id
 * @param {import("./period.js").Period} period
 */
export function actionsTable(staff, gameName, player_id, period) {
  /** @param {Action} done */
  const describe = (done) => [
    h("b", {}, headline(done, gameName)),
    span(
      "hint",
      "By ",
      named(done.operator.name),
      ` · ${zonedTime(done.at)} · Record ${done.sequence}`,
    ),
    done.reason === null
      ? span("hint", "The reason went with the erasure.")
      : h("bdi", { class: "said" }, done.reason),
  ];
  return pagedTable(
    "What operators did",
    (cursor) =>
      api("get", "/v1/audit/players/{player_id}/operator-actions", {
        ...staff,
        path: { player_id },
        query: { ...period, ...shortFirstPage(cursor) },
        timeout: Infinity, // The first request after an upgrade may read the whole log.
      }),
    [["What, who and why", describe]],
    period.day || period.from || period.to ? "Nothing in this period." : "Nothing.",
  );
}
