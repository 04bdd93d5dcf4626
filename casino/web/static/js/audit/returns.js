// Each house game's return: in all, over time and by player.

import { api } from "../core/api.js";
import { coins, percent, phrase, plural } from "../core/format.js";
import { loadGameNamer } from "../core/games.js";
import { LineChart } from "../ui/chart.js";
import { collapsible, div, h, p, span } from "../ui/elements.js";
import { factList, table } from "../ui/records.js";
import { warningLines } from "./filters.js";
import { playerLink, reportPage, reportScope } from "./report.js";
import { forAuditor } from "./staff-page.js";
import { unitFormat, UNITS, zone } from "./time-zone.js";

/** @typedef {Schemas["ReturnFigures"]} Figures */
/** @typedef {NonNullable<Schemas["GameReturn"]["period"]>} Unit */

const TOP_PLAYERS = 20;

export const returnsScreen = forAuditor(async (staff) => {
  const gameName = await loadGameNamer(staff.signal);
  /** @type {Parameters<typeof reportPage>[1]} */
  async function draw(filters, unit) {
    const query = { ...filters, by: /** @type {Unit} */ (unit), top_players: TOP_PLAYERS };
    const page = await api("get", "/v1/audit/returns", { ...staff, query, timeout: Infinity });
    const panels = page.items.map((game) => [
      div("panel stack totals", h("h2", {}, gameName(game.game)), gameReturn(game)),
      reportScope(game),
      game.hands > 0 && [overTime(game), byPlayer(game)],
    ]);
    return [warningLines(page.warnings), panels];
  }
  const units = Object.keys(UNITS).map((unit) => [unit, phrase(unit)]);
  return reportPage("Returns", draw, "Chart by", units, "by");
});

/** @param {Schemas["GameReturn"]} game */
function gameReturn(game) {
  const { observed_return: observed, theoretical_return: theoretical, interval } = game;
  return [
    factList([
      ["Observed return", observed === null ? "None yet" : percent(observed)],
      ["Theoretical return", theoretical === null ? "Unknown" : percent(theoretical)],
      ["Hands", coins(game.hands)],
      ["Wagered", coins(game.wagered)],
      ["Paid", coins(game.paid)],
    ]),
    interval &&
      p(
        `verdict ${game.within_interval ? "" : "partial"}`,
        `${game.within_interval ? "Within" : "Outside"} the range that luck alone would give: `,
        `${percent(interval.low)} to ${percent(interval.high)}, `,
        `at ${Number((interval.confidence * 100).toFixed(2))}% confidence.`,
      ),
    p("", game.note),
    game.strategy && p("hint", game.strategy),
  ];
}

/** @param {Schemas["GameReturn"]} game */
function overTime({ periods = [], period: unit = "day", theoretical_return: theory }) {
  const format = unitFormat(unit);
  const starts = periods.map(({ start }) => Date.parse(start));
  const [first, last] = [starts[0], starts[starts.length - 1]];

  /**
   * @param {string} title
   * @param {Figures[]} series
   */
  function chart(title, series) {
    const points = series.map((each, place) => ({
      x: last > first ? (starts[place] - first) / (last - first) : 0.5,
      value: each.observed_return ?? 0,
      range: each.interval,
      title: `${format.format(starts[place])}: ${percent(each.observed_return ?? 0)}`,
    }));
    const outside = series.filter((each) => each.within_interval === false).length;
    /** @type {import("../ui/chart.js").Labels} */
    const words = {
      title,
      summary: `Outside the range of luck in ${coins(outside)} of ${plural(series.length, unit)}.`,
      ticks: [...new Set([first, last])].map((start) => format.format(start)),
      format: (share) => `${Number((share * 100).toFixed(2))}%`,
      legend: { value: "Observed", expected: "Theoretical", range: "95% range of luck" },
    };
    return h(LineChart, { points, expected: theory, words });
  }

  const figures = table(
    `Returns by ${unit}`,
    [
      [phrase(unit), (each) => [format.format(Date.parse(each.start)), volume(each)]],
      ["Return", returnCell, "figure"],
      ["So far", (each) => returnCell(each.so_far), "figure"],
    ],
    periods,
  );
  const running = periods.map((each) => each.so_far);
  return div(
    "panel stack",
    h("h3", {}, "Over time"),
    div(
      "columns",
      chart("The return so far", running),
      chart(`The return in each ${unit}`, periods),
    ),
    p(
      "hint",
      `Times are in ${zone()}. Over many ${unit}s, luck alone puts some outside the range.`,
    ),
    collapsible("The figures", figures),
  );
}

/** @param {Schemas["GameReturn"]} game */
function byPlayer({ players = [] }) {
  return div(
    "panel stack",
    h("h3", {}, "By player"),
    players.length === TOP_PLAYERS && p("hint", `The ${TOP_PLAYERS} who wagered most.`),
    table(
      "Returns by player",
      [
        ["Player", (each) => [playerLink(each.player, each.name), volume(each)]],
        ["Return", returnCell, "figure"],
      ],
      players,
    ),
  );
}

/** @param {Figures} figures */
const volume = ({ hands, wagered }) =>
  span("hint", `${plural(hands, "hand")}, ${coins(wagered)} wagered`);

/** @param {Figures} figures */
function returnCell({ observed_return: observed, interval, within_interval: within }) {
  if (observed === null) return "None";
  if (!interval) return percent(observed);
  const range = `${percent(interval.low)} to ${percent(interval.high)}`;
  return [
    span(within ? "" : "net down", percent(observed)),
    span("hint", `${within ? "Within" : "Outside"} ${range}`),
  ];
}
