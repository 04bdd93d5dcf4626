// Statistical tests of the recorded decks.

import { api } from "../core/api.js";
import { coins, phrase, plural } from "../core/format.js";
import { DotChart } from "../ui/chart.js";
import { collapsible, div, h, p, span } from "../ui/elements.js";
import { table } from "../ui/records.js";
import { warningLines } from "./filters.js";
import { reportPage, reportScope } from "./report.js";
import { forAuditor } from "./staff-page.js";

/** @typedef {Schemas["ShuffleReport"]} Report */

export const shufflesScreen = forAuditor(async (staff) => {
  const games = (await api("get", "/v1/games", { signal: staff.signal })).items;
  /** @type {Parameters<typeof reportPage>[1]} */
  async function draw(filters, game) {
    const query = { ...filters, game: /** @type {typeof filters.game} */ (game) };
    const report = await api("get", "/v1/audit/shuffles", { ...staff, query, timeout: Infinity });
    return [
      warningLines(report.warnings),
      report.hands
        ? [verdict(report), div("columns", tests(report), topRanks(report))]
        : p("empty", "No deck was dealt in these hands."),
      reportScope(report),
    ];
  }
  const options = [["", "Any"], ...games.map(({ id, name }) => [id, name])];
  return reportPage("Shuffles", draw, "Game", options, "game");
});

/** @param {number} value */
const pValue = (value) => (value < 0.0001 ? "< 0.0001" : value.toFixed(4));

/** @param {Report} report */
function verdict({ flagged, untested, hands, p_value, note }) {
  const [tone, headline] = flagged
    ? ["failed", "These decks do not look fairly shuffled"]
    : untested.length
      ? ["partial", "Too few decks for all the tests"]
      : ["", "These tests flagged nothing"];
  const overall = p_value !== null && ` Over all the tests, the p-value is ${pValue(p_value)}.`;
  return div(
    `verdict ${tone}`,
    h("h2", {}, headline),
    p("", `${plural(hands, "deck")} tested.`, overall),
    p("hint", flagged ? "Export the log and verify it, and look at how the server is run." : note),
  );
}

/** @param {Report} report */
function tests({ tests: run, untested }) {
  /** @param {Schemas["ShuffleTest"]} test */
  const statistic = ({ statistic: value, degrees_of_freedom: degrees }) =>
    degrees === null
      ? `Count: ${coins(value)}.`
      : `Chi-square ${value.toFixed(1)}, on ${coins(degrees)} degrees of freedom.`;
  return div(
    "panel stack",
    table(
      "Tests",
      [
        ["Test", (t) => [phrase(t.name), span("hint", t.description), span("hint", statistic(t))]],
        ["p-value", (test) => pValue(test.p_value), "figure"],
      ],
      run,
    ),
    untested.map(({ name, least_hands }) =>
      p("hint", `${phrase(name)} needs ${plural(least_hands, "deck")}.`),
    ),
  );
}

/** @param {Report} report */
function topRanks({ top_ranks: ranks, hands, untested }) {
  if (untested.length) return null; // The range is a normal approximation: it needs enough decks.
  const expected = hands / ranks.length;
  const margin = 1.96 * Math.sqrt(expected * (1 - 1 / ranks.length));
  const range = { low: expected - margin, high: expected + margin };
  const values = ranks.map(({ rank, hands: value }) => ({
    value,
    range,
    title: `${rank}: ${plural(value, "deck")}`,
  }));
  const summary = `Each is expected ${coins(Math.ceil(range.low))} to ${coins(Math.floor(range.high))} times.`;
  const words = {
    title: "Decks by the rank of their first card",
    summary,
    ticks: ranks.map(({ rank }) => rank),
    format: coins,
    legend: { value: "Observed", expected: "Expected", range: "95% range" },
  };
  const figures = table(
    "Decks by first rank",
    [
      ["Rank", ({ rank }) => rank],
      ["Decks", (each) => coins(each.hands), "figure"],
    ],
    ranks,
  );
  return div(
    "panel stack",
    h(DotChart, { values, expected, words }),
    p("hint", `${summary} In half of all fair logs, some rank falls outside that.`),
    collapsible("The figures", figures),
  );
}
