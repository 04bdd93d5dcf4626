// The reconciliation, and each house game's return.

import { api } from "../core/api.js";
import { coins, moment, percent, phrase } from "../core/words.js";
import { gameNames } from "../history/games.js";
import { div, h, p } from "../ui/dom.js";
import { facts, table } from "../ui/lists.js";
import { desk, forStaff } from "./desk.js";

export const booksScreen = forStaff(async (staff) => {
  const [books, head] = await Promise.all([
    // It reads the whole ledger, which on a large one takes longer than a request usually may.
    api("get", "/v1/audit/reconciliation", { ...staff, patient: true }),
    api("get", "/v1/audit/head", staff),
  ]);
  const { balanced, discrepancies, discrepancy_count: count } = books;
  const faults = table(
    "Discrepancies",
    [
      ["Check", ({ check }) => phrase(check)],
      ["Discrepancy", ({ detail }) => detail],
    ],
    discrepancies,
  );
  return desk(
    "Reconciliation",
    div(
      `verdict ${balanced ? "passed" : "failed"}`,
      h("h2", {}, balanced ? "The books balance" : "The books do not balance"),
      p("", `As of ${moment(books.at)}. Discrepancies: ${coins(count)}.`),
    ),
    count > 0 && faults,
    div("panel stack totals", h("h2", {}, "Coins"), figures(books.totals)),
    div("panel stack totals", h("h2", {}, "Checked"), figures(books.counts)),
    div(
      "panel stack",
      h("h2", {}, "Head of the log"),
      p("hint", "Keep this hash: every later export must contain it."),
      facts([[`Record ${head.sequence}`, h("code", {}, head.hash)]]),
    ),
  );
});

/** @param {Record<string, number>} byName */
const figures = (byName) =>
  facts(Object.entries(byName).map(([name, figure]) => [phrase(name), coins(figure)]));

export const returnsScreen = forStaff(async (staff) => {
  const [{ items }, gameName] = await Promise.all([
    api("get", "/v1/audit/returns", { ...staff, patient: true }),
    gameNames(staff.signal),
  ]);
  const panels = items.map((each) =>
    div("panel stack totals", h("h2", {}, gameName(each.game)), gameReturn(each)),
  );
  return desk("Returns", panels);
});

/** @param {Schemas["GameReturn"]} game */
function gameReturn(game) {
  const { observed_return: observed, theoretical_return: theoretical, interval } = game;
  return [
    facts([
      ["Observed return", observed === null ? "None yet" : percent(observed)],
      ["Theoretical return", theoretical === null ? "Unknown" : percent(theoretical)],
      ["Hands", coins(game.hands)],
      ["Wagered", coins(game.wagered)],
      ["Paid", coins(game.paid)],
    ]),
    interval &&
      p(
        `verdict ${game.within_interval ? "passed" : "partial"}`,
        `${game.within_interval ? "Within" : "Outside"} the range that luck alone would give: `,
        `${percent(interval.low)} to ${percent(interval.high)}, `,
        `at ${Number((interval.confidence * 100).toFixed(2))}% confidence.`,
      ),
    p("", game.note),
    game.strategy && p("hint", game.strategy),
  ];
}
