// The statement's screen: choosing a period and a player, and the figures for them (R1).

import { api, casino, saveFile } from "../core/api.js";
import { coins, phrase, signed } from "../core/format.js";
import { loadGameNamer } from "../core/games.js";
import { button } from "../ui/buttons.js";
import { LineChart } from "../ui/chart.js";
import { collapsible, div, h, named, net, p, span } from "../ui/elements.js";
import { useLayoutEffect } from "../ui/hooks.js";
import { factList, table } from "../ui/records.js";
import { filteredScreen, filterSelect, saveFiltersInUrl, urlFilters } from "./filters.js";
import { MonthControls, monthIn, monthName, thisMonth } from "./month.js";
import { PeriodControls, periodIn } from "./period.js";
import { PlayerBox } from "./player-box.js";
import { signOffsTable, signOffStatus } from "./sign-offs.js";
import { auditPage, forAuditor } from "./staff-page.js";
import { unitFormat, zone, zonedTime } from "./time-zone.js";

/** @typedef {Schemas["Statement"]} Statement */
/** @typedef {import("./period.js").Period & {month?: string, player: string}} Query */

const PERIODS = [
  ["month", "A month"],
  ["other", "A day, or any time"],
];

/** @type {Record<string, string>} */
const CAUSES = {
  welcome: "Welcome coins",
  gift: "Daily gifts",
  grant: "Operators' grants",
  void: "Voids",
  repayment: "Repayments after voids",
  erasure: "Erased accounts",
  wallet_set: "Wallets set in the sandbox",
};

export const statementScreen = forAuditor(async (staff) => {
  const gameName = await loadGameNamer(staff.signal);
  const given = urlFilters();
  const isOther = given.period === "other" || given.day || given.from || given.to;
  /** @type {Query} */
  const initial = { ...(isOther ? periodIn(given) : monthIn(given)), player: given.player ?? "" };

  /** @param {Query} query */
  async function find(query) {
    const [statement, signOffs] = await Promise.all([
      api("get", "/v1/audit/statement", { ...staff, query, timeout: Infinity }),
      signOffsTable(staff),
    ]);
    return [
      div(
        "report stack statement",
        heading(staff, statement, query),
        div("columns", figures(statement, gameName), chart(statement)),
        query.month && signOffStatus(staff, statement, query.month),
        p(
          "hint",
          "Coins are balances plus what is committed to play. A hand or a table counts when it ",
          `pays out, and a void when it is made. Worked out from ${coins(statement.records)} `,
          `records of the log at ${location.host}.`,
        ),
      ),
      div("stack not-printed", h("h2", {}, "All sign-offs"), signOffs),
    ];
  }

  return filteredScreen(initial, find, ({ filters, change, refusals, results }) => {
    const { month, player } = filters;
    useLayoutEffect(() => {
      if (!staff.signal.aborted) saveFiltersInUrl({ period: month ? "" : "other", ...filters });
    }, [filters]);
    /** @param {string} kind */
    const chooseKind = (kind) =>
      change({ ...periodIn({}), month: kind === "month" ? thisMonth() : undefined });
    const controls = div(
      "panel stack not-printed",
      div(
        "fields",
        filterSelect("Period", PERIODS, month ? "month" : "other", chooseKind),
        h(PlayerBox, { staff, value: player, onChange: (id) => change({ player: id }), refusals }),
      ),
      month
        ? h(MonthControls, { month, onChange: change })
        : h(PeriodControls, { initial: filters, onChange: change, refusals }),
    );
    return auditPage("Statement", controls, results);
  });
});

/**
 * @param {Staff} staff
 * @param {Statement} statement
 * @param {Query} query
 */
function heading(staff, { player, from, to, ended }, query) {
  const save = async () =>
    saveFile(
      await casino.download("/v1/audit/statement", {
        ...staff,
        query: { ...query, format: "csv", excel: true },
      }),
    );
  const period = query.month ? ` for ${monthName(query.month)}` : "";
  return div(
    "statement-heading",
    div(
      "stack close",
      h("h2", {}, player ? named(player.name) : "The casino", "'s statement", period),
      p(
        "hint",
        `From ${from ? zonedTime(from) : "the beginning"}`,
        to ? ` to before ${zonedTime(to)}` : " until now",
        `, by the clocks of ${zone()}.`,
        !ended && to && " It has not ended, so these are its figures so far.",
        player && ` Player ${player.id}.`,
      ),
    ),
    div(
      "row not-printed",
      button("Download CSV", save, "small"),
      button("Print", () => print(), "small"),
    ),
  );
}

/**
 * @param {Statement} statement
 * @param {(id: string) => string} gameName
 */
function figures({ opening, closing, lines, ended }, gameName) {
  /** @param {Schemas["StatementLine"]} line */
  const title = ({ cause, game }) => (game ? gameName(game) : (CAUSES[cause] ?? phrase(cause)));
  return div(
    "panel stack totals",
    factList([
      ["Opening", coins(opening)],
      [ended ? "Closing" : "Closing so far", coins(closing)],
    ]),
    lines.length
      ? table(
          "Movements",
          [
            ["Cause", (line) => [title(line), inAndOut(line)]],
            ["Coins", (line) => net(line.coins), "figure"],
          ],
          lines,
        )
      : p("empty", "No coins moved in this period."),
    lines.length > 0 && p("total", "In all", net(closing - opening)),
  );
}

/** @param {{came_in: number, went_out: number}} moved */
const inAndOut = ({ came_in, went_out }) =>
  came_in > 0 && went_out > 0 && span("hint", `${coins(came_in)} in, ${coins(went_out)} out`);

/** @param {Statement} statement */
function chart({ steps, step, opening, closing }) {
  if (!steps.length) return null;
  const format = unitFormat(step);
  /** @param {{start: string}} each */
  const when = ({ start }) => format.format(Date.parse(start));
  const points = [
    { x: 0, value: opening, range: null, title: `Opening: ${coins(opening)}` },
    ...steps.map((each, place) => ({
      x: (place + 1) / steps.length,
      value: each.closing,
      range: null,
      title: `${when(each)}: ${coins(each.closing)}`,
    })),
  ];
  const words = {
    title: `Coins at the end of each ${step}`,
    summary: `From ${coins(opening)} to ${coins(closing)}.`,
    ticks: [...new Set([steps[0], steps[steps.length - 1]])].map(when),
    format: coins,
    legend: { value: "Balances and committed coins", range: "", expected: "" },
  };
  const byStep = table(
    `Coins by ${step}`,
    [
      [phrase(step), (each) => [when(each), inAndOut(each)]],
      ["Change", (each) => signed(each.came_in - each.went_out), "figure"],
      ["Closing", (each) => coins(each.closing), "figure"],
    ],
    steps,
  );
  return div(
    "panel stack",
    h(LineChart, { points, expected: null, words, leastStep: 1 }),
    collapsible("The figures", byStep),
  );
}
