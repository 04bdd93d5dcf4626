// What a player's latest hands show: their habits, their luck and their costliest mistakes.

import { api } from "../core/api.js";
import { briefly, coins, costInWords, dateTime, plural, signed } from "../core/format.js";
import { sleep } from "../core/util.js";
import { onWalletChange } from "../core/wallet.js";
import { handPath } from "../history/paths.js";
import { textLink } from "../ui/buttons.js";
import { LineChart, Shares } from "../ui/chart.js";
import { collapsible, div, h, net, p, panel, span } from "../ui/elements.js";
import { useAbortable, useLoad } from "../ui/hooks.js";
import { LoadFailure } from "../ui/load-failure.js";
import { factList, table } from "../ui/records.js";

const ASK_AGAIN_SECONDS = 0.5;
/** With fewer chances than this, a habit is not compared with strong play's. */
const ENOUGH_CHANCES = 20;
const MOST_ROWS = 10;
const IN_CHIPS = ", in tournament chips";

/** @typedef {Schemas["Winnings"]} Winnings */

/** @param {{gameName: (id: string) => string}} props */
export function PlayReview({ gameName }) {
  const { value, error, reload } = useLoad((signal) => api("get", "/v1/me/review", { signal }), []);
  const left = value?.hands_to_review;
  useAbortable((signal) => onWalletChange(({ length }) => length && reload(), signal), []);
  // The server reviews a batch of hands for each request.
  useAbortable(
    (signal) => left && sleep(ASK_AGAIN_SECONDS, signal).then(() => signal.aborted || reload()),
    [value],
  );

  const waiting = !value
    ? "Reviewing your hands…"
    : Boolean(left) && "Still reviewing your older hands, so these figures will change.";
  return div(
    "stack play-review",
    div(
      "stack",
      Boolean(error) && h(LoadFailure, { error, reload, what: "The review of your play" }),
    ),
    h("p", { class: "hint", role: "status" }, !error && waiting),
    value?.games.map((game) => h(GameReview, { key: game.game, game, name: gameName(game.game) })),
  );
}

/** @param {{game: Schemas["GameReview"], name: string}} props */
function GameReview({ game, name }) {
  const { hands, hands_to_review, hands_left_out, habits } = game;
  const scope = [
    hands > 0 && `From your latest ${hands === 1 ? "hand" : plural(hands, "hand")}.`,
    hands_to_review > 0 && `${plural(hands_to_review, "hand")} still to review.`,
    hands_left_out > 0 && `${plural(hands_left_out, "hand")} could not be reviewed.`,
  ];
  const shown = habits.filter(({ chances }) => chances);
  return panel(
    `How you play ${name}`,
    p("hint", scope.filter(Boolean).join(" ")),
    shown.length > 0 && [h("h3", {}, "Habits"), div("habits", shown.map(habit))],
    game.coins && [luck(game.coins, ""), mistakes(game.coins, "")],
    game.chips && [luck(game.chips, IN_CHIPS), mistakes(game.chips, IN_CHIPS)],
  );
}

/** @param {Schemas["HabitReview"]} habit One that the player has had a chance to show. */
function habit({ label, meaning, chances, times, share, strong_share }) {
  const [mine, strong] = [share ?? 0, strong_share ?? 0];
  const rows = [
    { label: `You, ${coins(times)} of ${coins(chances)}`, share: mine, isMarked: true },
    { label: "Strong play", share: strong },
  ];
  return div(
    "habit",
    h(Shares, { title: [h("b", {}, label), " ", meaning], rows }),
    p("hint", comparison(mine, strong, chances)),
  );
}

/** @type {(mine: number, strong: number, chances: number) => string} */
function comparison(mine, strong, chances) {
  if (chances < ENOUGH_CHANCES) return "Too few hands to tell.";
  // Two standard errors: a strong player's own figure is within this, 19 times in 20.
  const byChance = 2 * Math.sqrt((strong * (1 - strong)) / chances);
  if (Math.abs(mine - strong) <= byChance) return "No clear difference from strong play.";
  return `${mine > strong ? "More" : "Less"} often than strong play.`;
}

/** @type {(winnings: Winnings, unit: string) => Content} */
function luck({ hands, all_ins, points, ...totals }, unit) {
  const usual = Math.round(totals.expected_net);
  const gain = totals.net - usual;
  const ended = "the betting ended with cards still to come, as in an all-in";
  const than = gain ? `${coins(Math.abs(gain))} ${gain > 0 ? "more" : "less"} than` : "just what";
  const story = all_ins
    ? `In ${plural(all_ins, "hand")} ${ended}. Those cards brought you ${than} they do on average.`
    : `There is no luck to measure yet. That takes a hand in which ${ended}.`;
  const line = points.map((point) => ({
    x: point.hands / hands,
    value: point.net,
    expected: all_ins ? point.expected_net : undefined,
    range: null,
    title: `After ${plural(point.hands, "hand")}: ${signed(point.net)}`,
  }));
  const words = {
    title: "Won or lost, hand by hand",
    summary: `${signed(totals.net)} after ${plural(hands, "hand")}, and ${signed(usual)} with average luck.`,
    ticks: ["Start", plural(hands, "hand")],
    format: (/** @type {number} */ amount) => signed(amount, briefly),
    legend: { value: "Your result", range: "", expected: "With average luck" },
  };
  return [
    h("h3", {}, `Luck and winnings${unit}`),
    div(
      "totals",
      factList([
        ["Your result", net(totals.net)],
        ["With average luck", net(usual)],
        ["Luck", net(gain)],
      ]),
    ),
    p("", story),
    h(LineChart, { points: line, expected: null, words, leastStep: 1 }),
    collapsible("The chart as a table", luckTable(points.slice(1))),
  ];
}

/** @param {Winnings["points"]} points */
function luckTable(points) {
  const every = Math.ceil(points.length / MOST_ROWS);
  return table(
    "Won or lost, hand by hand",
    [
      ["After", ({ hands }) => plural(hands, "hand")],
      ["Your result", (point) => net(point.net), "figure"],
      ["Average luck", (point) => net(Math.round(point.expected_net)), "figure"],
    ],
    points.filter((_, place) => (points.length - 1 - place) % every === 0),
  );
}

/** @type {(winnings: Winnings, unit: string) => Content} */
function mistakes({ mistakes: count, mistakes_cost, costliest }, unit) {
  const title = `Costliest mistakes${unit}`;
  if (!count) return [h("h3", {}, title), p("empty", "No clear mistake in these hands.")];
  /** @param {Schemas["CostlyMistake"]} mistake */
  const describe = ({ hand_id, step, stage, chose, at, text }) => [
    textLink(handPath(hand_id, step), chose),
    span("hint", stage, " · ", dateTime(at)),
    span("excerpt", text),
  ];
  const cost = costInWords(
    mistakes_cost,
    costliest.every(({ exact }) => exact),
  );
  return [
    h("h3", {}, title),
    p(
      "",
      `${plural(count, "clear mistake")}, with an expected cost of ${cost}${count > 1 ? " in all" : ""}.`,
    ),
    table(
      title,
      [
        ["Decision", describe, "opens"],
        ["Cost", (mistake) => costInWords(mistake.cost, mistake.exact), "figure"],
      ],
      costliest,
    ),
  ];
}
