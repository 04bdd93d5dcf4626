// Lists of scheduled tournaments: those to come or in play, and past ones a page at a time.

import { coins, dateTime, ordinal, plural } from "../core/format.js";
import { button, link, textLink } from "../ui/buttons.js";
import { div, h, named, p, span } from "../ui/elements.js";
import { useState } from "../ui/hooks.js";
import { pagedTable, table } from "../ui/records.js";
import { tournamentPath } from "./paths.js";

/** @typedef {Schemas["TournamentSummary"]} Summary */
/** @typedef {(id: string) => string} GameName */

const FIRST_ROWS = 3;

/** @param {Game} game */
export const hasTournaments = (game) => Boolean(game.tournament_terms_schema);

/**
 * @param {object} props
 * @param {Summary[]} props.tournaments To come or in play.
 * @param {Game[]} props.games
 * @param {GameName} props.gameName
 * @param {string} props.empty
 * @param {string | false} props.schedule What follows the address of its form. False if they may not.
 */
export function ComingTournaments({ tournaments, games, gameName, empty, schedule }) {
  const [showsAll, setShowsAll] = useState(false);
  const shown = tournaments.filter((each, at) => showsAll || at < FIRST_ROWS || isEntered(each));
  const offered = schedule === false ? [] : games.filter((it) => hasTournaments(it) && it.enabled);
  /** @param {Game} game */
  const form = ({ id, name }) =>
    link(
      `Schedule a tournament${offered.length > 1 ? `: ${name}` : ""}`,
      `/new-tournament/${id}${schedule}`,
    );
  return [
    h("h2", {}, "Tournaments"),
    shown.length ? table("Tournaments", columns(gameName), shown) : p("hint", empty),
    div(
      "row",
      shown.length < tournaments.length && button("Show all", () => setShowsAll(true)),
      offered.map(form),
    ),
  ];
}

/**
 * @param {string} label
 * @param {(query: {cursor?: string}) => Promise<{items: Summary[], next: string | null}>} load
 * @param {GameName} gameName
 * @param {string} whenEmpty
 */
export const tournamentList = (label, load, gameName, whenEmpty) =>
  pagedTable(label, (cursor) => load({ cursor }), columns(gameName), whenEmpty);

/** @param {Summary} summary */
const isEntered = ({ your_status }) => ![null, "invited", "missed"].includes(your_status);

/** @type {(gameName: GameName) => import("../ui/records.js").Column<Summary>[]} */
const columns = (gameName) => [
  [
    "Tournament",
    (each) => [
      textLink(tournamentPath(each), named(each.name)),
      span("hint", when(each)),
      span("hint", about(each, gameName)),
    ],
    "opens",
  ],
  ["You", ownPart, "figure"],
];

/** @type {(summary: Summary, gameName: GameName) => string} */
const about = ({ game, buy_in, entrants }, gameName) =>
  [gameName(game), buy_in ? `Buy-in ${coins(buy_in)}` : "Free", plural(entrants, "entrant")].join(
    " · ",
  );

/** @param {Summary} summary */
function when({ status, starts_at, finished_at, repeats }) {
  if (finished_at)
    return `${status === "cancelled" ? "Cancelled" : "Ended"} ${dateTime(finished_at)}`;
  if (status !== "registering") return status === "paused" ? "Paused" : "In play";
  if (!starts_at) return "Starts when the organiser says";
  return `Starts ${dateTime(starts_at)}${repeats ? ", weekly" : ""}`;
}

/** @param {Summary} summary */
function ownPart(summary) {
  const { your_place, your_prize, your_status, finished_at, you_are_organiser } = summary;
  if (your_place) {
    return [
      h("b", {}, ordinal(your_place)),
      Boolean(your_prize) && span("hint", `Won ${coins(your_prize ?? 0)}`),
    ];
  }
  if (finished_at) return null;
  if (!isEntered(summary)) return span("hint", you_are_organiser ? "Organiser" : "Not in");
  return h(
    "b",
    {},
    your_status === "out" ? "Out" : your_status === "playing" ? "Playing" : "Entered",
  );
}
