// The player's results by game, their coins over time, and the review of their play.

import { api, failedWith } from "../core/api.js";
import { coins } from "../core/format.js";
import { loadGameNamer } from "../core/games.js";
import { DAY_MS } from "../core/util.js";
import { handPath } from "../history/paths.js";
import { textLink } from "../ui/buttons.js";
import { LineChart } from "../ui/chart.js";
import { div, h, net, p, panel, span } from "../ui/elements.js";
import { factList, reloadOnEntry } from "../ui/records.js";
import { PlayReview } from "./play-review.js";

const DATE = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeZone: "UTC" });

/**
 * @param {Me} me
 * @param {AbortSignal} signal
 */
export async function loadStatsTab(me, signal) {
  const gameName = await loadGameNamer(signal);

  async function build() {
    const { games, days, timeZone } = await loadStats(signal);
    const today = new Date(me.now).toLocaleDateString("sv", { timeZone });
    return [
      div("panel", coinsChart(days, today)),
      games.map((game) => panel(gameName(game.game), div("totals", gameFacts(game)))),
      games.length
        ? p(
            "hint",
            "A match, a cash game or a tournament counts towards won or lost once it has paid you. ",
            "Gifts and a tournament's chips never do.",
          )
        : p("empty", "Your results will be here once you have finished a hand."),
      games.length > 0 && h(PlayReview, { gameName }),
    ];
  }

  const results = await reloadOnEntry(build, () => true, signal);
  return () => results;
}

/** @param {AbortSignal} signal */
async function loadStats(signal) {
  /** @param {string} tz */
  const load = async (tz) => ({
    ...(await api("get", "/v1/me/stats", { query: { tz }, signal })),
    timeZone: tz,
  });
  try {
    return await load(new Intl.DateTimeFormat().resolvedOptions().timeZone);
  } catch (error) {
    // The browser's zone may be one that the server does not know.
    if (failedWith(error, "invalid")) return load("UTC");
    throw error;
  }
}

/** @param {Schemas["GameStats"]} game */
function gameFacts({ hands, voided_hands, best_win, best_hand_id, ...game }) {
  const best = best_hand_id && textLink(handPath(best_hand_id), coins(best_win));
  const voided = voided_hands > 0 && span("hint", ` and ${coins(voided_hands)} voided`);
  return factList([
    ["Won or lost", net(game.net)],
    ["Hands", [coins(hands), voided]],
    ["Best win", best || "None yet"],
  ]);
}

/**
 * @param {Schemas["DayBalance"][]} days
 * @param {string} today
 */
function coinsChart(days, today) {
  const balances = days.map((each) => ({
    at: Date.parse(each.day),
    value: each.balance + each.committed,
  }));
  // Only some days are listed, so the line stays level until the day before the next one.
  const line = balances.flatMap((each, place) => {
    const until = place + 1 < balances.length ? balances[place + 1].at - DAY_MS : Date.parse(today);
    return until > each.at ? [each, { ...each, at: until }] : [each];
  });
  const [first, last] = [line[0], line[line.length - 1]];
  const points = line.map(({ at, value }) => ({
    x: first === last ? 0.5 : (at - first.at) / (last.at - first.at),
    value,
    range: null,
    title: `${DATE.format(at)}: ${coins(value)}`,
  }));
  const ends = [...new Set([first, last])];
  const words = {
    title: "Your coins, day by day",
    summary: `${ends.map(({ at, value }) => `${coins(value)} on ${DATE.format(at)}`).join(", and ")}.`,
    ticks: ends.map(({ at }) => DATE.format(at)),
    format: coins,
    legend: { value: "In your wallet and on the tables", range: "", expected: "" },
  };
  return h(LineChart, { points, expected: null, words });
}
