// The reconciliation.

import { api } from "../core/api.js";
import { coins, moment, phrase } from "../core/words.js";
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
