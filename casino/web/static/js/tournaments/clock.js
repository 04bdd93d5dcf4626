// A tournament on one screen, with all its tables. It also serves as a clock on a wall.

import { coins, dateTime, ordinal } from "../core/format.js";
import { loadGame } from "../core/games.js";
import { isOnlyOnThisComputer, linkTo } from "../rooms/invite-link.js";
import { summaryFor } from "../tables/loader.js";
import { backHeading, link } from "../ui/buttons.js";
import { connection } from "../ui/connection-banner.js";
import { div, h, named, p, span } from "../ui/elements.js";
import { errorText } from "../ui/error-text.js";
import { useStore } from "../ui/hooks.js";
import { QrCode } from "../ui/qr-code.js";
import { factList } from "../ui/records.js";
import { FullScreenButton, useWakeLock } from "./clock-display.js";
import { Tables } from "./clock-tables.js";
import { followAsVisitor, followTournament, loadByInvite } from "./feed.js";
import {
  clockFace,
  fullLevelName,
  isPaused,
  stakesToCome,
  TimeLeft,
  useSecondsUntil,
} from "./level.js";
import { OrganiserControls } from "./organiser.js";
import { clockPath, tournamentPath } from "./paths.js";
import { STOPS } from "./words.js";

/** @import { TournamentFeed } from "./feed.js" */

const PRIZES_SHOWN = 6;
const WINNERS_SHOWN = 3;
const ENTRANTS_SHOWN = 60;

/** @type {View} */
export async function clockScreen(signal, game, id, code) {
  const [feed, table] = await Promise.all([
    code
      ? loadByInvite(game, id, code, signal).then((first) => followAsVisitor(first, code, signal))
      : followTournament(game, id, signal),
    loadGame(game, signal).then(summaryFor),
  ]);
  return h(Clock, { feed, table, code });
}

/** @param {{feed: TournamentFeed, table: TableModule, code?: string}} props */
function Clock({ feed, table, code }) {
  const [tournament, refusal] = [useStore(feed), useStore(feed.refusal)];
  const { name, level, finished_at } = tournament;
  const isLost = useStore(connection) === "lost" && !finished_at;
  const trouble = refusal
    ? `This clock no longer follows the tournament. ${errorText(refusal)}`
    : isLost && "No connection, so this may be out of date.";
  useWakeLock(!finished_at && !refusal);

  return div(
    `wall ${trouble ? "stale" : ""}`,
    div(
      "wall-bar",
      backHeading(
        tournamentPath(tournament) + (code ? `?invite=${code}` : ""),
        h("h1", {}, named(name)),
      ),
      h(FullScreenButton, {}),
      h(OrganiserControls, { feed }),
    ),
    trouble && h("p", { class: "wall-trouble", role: "alert" }, trouble),
    finished_at
      ? afterPlay(tournament)
      : level
        ? inPlay(tournament, level, table)
        : beforePlay(tournament, table),
  );
}

/** @param {{label: string, until?: string | null, stoppedAt?: number | null}} props */
function Headline({ label, until, stoppedAt }) {
  const figure = clockFace(useSecondsUntil(until) ?? stoppedAt ?? 0);
  // The longer it is, the smaller it must be drawn.
  const kind = figure.includes(" ")
    ? "in-words"
    : figure.length > "59:59".length
      ? "with-hours"
      : "";
  return [
    h("h2", { class: "wall-label" }, label),
    p("wall-time", h("span", { class: kind, role: "timer" }, figure)),
  ];
}

/** @param {[string, Content][]} pairs Those with no value are left out. */
const facts = (pairs) => div("wall-facts", factList(pairs.filter(([, value]) => value)));

/**
 * @param {Tournament} tournament
 * @param {TableModule} table
 */
function beforePlay(tournament, table) {
  const { starts_at, entrants, terms, standings } = tournament;
  const latest = standings.slice(-ENTRANTS_SHOWN);
  const names = latest.map(({ player }) => h("li", { key: player.id }, named(player.name)));
  return [
    div(
      "wall-board",
      div(
        "wall-face",
        starts_at
          ? [
              h(Headline, { label: "Starts in", until: starts_at }),
              p("wall-stakes", dateTime(starts_at)),
            ]
          : p("wall-words", "Starts when the organiser says"),
        terms.stakes && p("wall-next", `First: ${table.stakesInWords(terms.stakes)}`),
      ),
      facts([
        ["Entered", coins(entrants)],
        ["Buy-in", terms.buy_in ? coins(terms.buy_in) : "Free"],
        ["Starting chips", coins(terms.chips ?? 0)],
        ["Prize pool", tournament.pool > 0 && coins(tournament.pool)],
      ]),
      invitation(tournament),
    ),
    entrants > 0 &&
      h(
        "ul",
        { class: "wall-entrants", "aria-label": "Entered" },
        names,
        entrants > latest.length && h("li", {}, `and ${entrants - latest.length} more`),
      ),
  ];
}

/** @param {Tournament} tournament */
function invitation({ game, invite_code }) {
  if (!invite_code) return null;
  const text = linkTo(`/tournament-invite/${game}/${invite_code}`);
  const advice = isOnlyOnThisComputer()
    ? p("hint", "A phone cannot open this address. Open the casino by its address on your network.")
    : p("wall-next", "Scan to enter");
  return div("wall-invite", h(QrCode, { text, label: "QR code of the invite link" }), advice);
}

/**
 * @param {Tournament} tournament
 * @param {Schemas["Level"]} level
 * @param {TableModule} table
 */
function inPlay(tournament, level, table) {
  const { players_left, entrants, average_stack, resumes_at, prizes_fixed, terms } = tournament;
  const [now, next] = [stakesToCome(level), level.next_stakes].map((each) =>
    table.stakesInWords(each),
  );
  const flag = resumes_at
    ? ["Play resumes in ", h(TimeLeft, { until: resumes_at })]
    : tournament.stopped_by
      ? "Ending after these hands"
      : tournament.hand_for_hand && "Hand for hand";
  const isEntryOpen = !prizes_fixed && !level.on_break;
  return [
    div(
      `wall-board ${isPaused(level) ? "paused" : ""}`,
      div(
        "wall-face",
        h(Headline, {
          label: fullLevelName(level),
          until: level.ends_at,
          stoppedAt: level.paused_with,
        }),
        level.on_break && p("wall-next", `Then level ${level.number + 1}`),
        p("wall-stakes", now),
        now !== next && p("wall-next", `Next: ${next}`),
        h("p", { class: "wall-flag", role: "status" }, flag),
      ),
      facts([
        ["Players left", `${coins(players_left)} of ${coins(entrants)}`],
        ["Average stack", coins(average_stack)],
        ["Next break", !level.on_break && untilBreak(level, terms)],
        ["Entry closes", isEntryOpen && `After level ${terms.late_levels}`],
      ]),
      prizeFacts(tournament),
    ),
    h(Tables, { tournament }),
  ];
}

/** @type {(level: Schemas["Level"], terms: Terms) => Content} */
function untilBreak({ number, ends_at, paused_with }, { break_every, level_minutes = 0 }) {
  if (!break_every) return null;
  const levelsBetween = Math.ceil(number / break_every) * break_every - number;
  const seconds = levelsBetween * level_minutes * 60;
  const until = ends_at && new Date(Date.parse(ends_at) + seconds * 1000).toISOString();
  return h(TimeLeft, { until, stoppedAt: (paused_with ?? 0) + seconds });
}

/** @param {Tournament} tournament */
function prizeFacts({ pool, prizes, prizes_fixed, players_left }) {
  if (!pool) return facts([["Prizes", "None: it is free"]]);
  const paid = prizes.filter(Boolean);
  // Of a long list, the first few, and the next that anyone will be paid.
  const next = Math.min(players_left, paid.length) - 1;
  const rows = [...paid.entries()]
    .filter(([n]) => n < PRIZES_SHOWN - Number(next >= PRIZES_SHOWN) || n === next)
    .map(([n, prize]) => h("li", { key: n }, span("", ordinal(n + 1)), h("b", {}, coins(prize))));
  return div(
    "wall-prizes",
    facts([[prizes_fixed ? "Prize pool" : "Prize pool so far", coins(pool)]]),
    h("ol", { "aria-label": "Prizes" }, rows),
    rows.length < paid.length && p("wall-note", `${paid.length} places are paid`),
  );
}

/** @param {Tournament} tournament */
function afterPlay(tournament) {
  const { game, level, standings, next_id, ended_early } = tournament;
  const best = standings.filter(({ place, prize }) => place && (place <= WINNERS_SHOWN || prize));
  const rows = best.map(({ player, place, prize }) =>
    h(
      "li",
      { key: player.id, class: place === 1 && best[1]?.place !== 1 ? "first" : undefined },
      span("", ordinal(place ?? 0)),
      named(player.name),
      Boolean(prize) && h("b", {}, coins(prize ?? 0)),
    ),
  );
  const why = tournament.stopped_by && STOPS[tournament.stopped_by];
  return div(
    "wall-face wall-end",
    h(
      "h2",
      { class: "wall-label" },
      !level ? "Called off" : ended_early ? "Ended early" : "The winners",
    ),
    why && p("wall-next", why),
    rows.length > 0 && h("ol", { class: "wall-winners", "aria-label": "Winners" }, rows),
    next_id &&
      tournament.you_are_organiser &&
      link("Next week's clock", clockPath({ game, id: next_id })),
  );
}
