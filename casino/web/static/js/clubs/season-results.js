// A season's table, and the results of its nights.

import { api } from "../core/api.js";
import { briefly, coins, dateTime, ordinal, plural } from "../core/format.js";
import { myId } from "../core/session.js";
import { playerLabel } from "../rooms/standings.js";
import { tournamentPath } from "../tournaments/paths.js";
import { winnersNames } from "../tournaments/words.js";
import { button, textLink } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { div, named, net, p, span } from "../ui/elements.js";
import { useState } from "../ui/hooks.js";
import { pagedTable, table } from "../ui/records.js";

/** @typedef {Schemas["Season"]} Season */
/** @typedef {Schemas["SeasonNight"]} Night */

const LEADERS = 30;

/**
 * @param {number | null} place
 * @param {Schemas["Player"]} player
 * @param {Content} hint
 */
const placed = (place, player, hint) =>
  div(
    "placed",
    span(place === 1 ? "rank first" : "rank", place ?? "–"),
    div("", playerLabel({ kind: "human", player, name: player.name }), hint && span("hint", hint)),
  );

/**
 * The id keeps each row with its player.
 * @template {{player: Schemas["Player"]}} Row
 * @param {Row[]} rows
 */
const byPlayer = (rows) => rows.map((each) => ({ ...each, id: each.player.id }));

/** @param {{season: Season}} props A long one starts with its leaders and the reader's own row. */
export function SeasonTable({ season: { standings, ended_at } }) {
  const [showsAll, setShowsAll] = useState(false);
  if (!standings.length) {
    return p("empty", ended_at ? "Nobody played in this season." : "Nobody has played yet.");
  }
  const shown = standings.filter(
    ({ player }, n) => showsAll || n < LEADERS || player.id === myId(),
  );
  return [
    table(
      "Season table",
      [
        ["Player", describeStanding, "member-cell"],
        ["Points", ({ points }) => coins(points), "figure points"],
        ["Wins", ({ wins }) => coins(wins), "figure"],
        ["Cash", ({ cash_net }) => net(cash_net, briefly), "figure"],
      ],
      byPlayer(shown),
    ),
    shown.length < standings.length &&
      div(
        "row centre",
        button(`Show all ${coins(standings.length)}`, () => setShowsAll(true)),
      ),
  ];
}

/** @param {Schemas["SeasonStanding"]} standing */
const describeStanding = ({ rank, player, played }) =>
  played ? placed(rank, player, `${coins(played)} played`) : placed(null, player, "Cash only");

/**
 * @param {Season} season
 * @param {(id: string) => string} gameName
 * @param {AbortSignal} signal
 */
export function loadNights({ club_id, id }, gameName, signal) {
  const path = { id: club_id, season_id: id };

  /** @param {Night} night */
  function describe({ tournament_id, name, game, finished_at, results }) {
    const names = winnersNames(results);
    return [
      name && tournament_id
        ? textLink(tournamentPath({ game, id: tournament_id }), named(name))
        : gameName(game),
      span("hint", dateTime(finished_at)),
      span(
        "hint",
        `${plural(results.length, "player")}, won by `,
        names.length ? names : "a computer",
      ),
    ];
  }

  /** @param {Night} night */
  function resultsButton({ finished_at, results }) {
    const title = `Results of ${dateTime(finished_at)}`;
    const show = () => void openDialog(title, resultsTable(results));
    return button("Results", show, "small", { "aria-label": title });
  }

  return pagedTable(
    "Tournaments",
    (cursor) =>
      api("get", "/v1/clubs/{id}/seasons/{season_id}/nights", { path, query: { cursor }, signal }),
    [
      ["Tournament", describe, "night-cell"],
      ["You", ({ results }) => ownPlace(results), "figure"],
      ["Action", resultsButton, "figure"],
    ],
    null,
  );
}

/** @param {Night["results"]} results */
function ownPlace(results) {
  const mine = results.find(({ player }) => player.id === myId());
  return mine && ordinal(mine.place);
}

/** @param {Night["results"]} results */
const resultsTable = (results) =>
  div(
    "season",
    table(
      "Results",
      [
        [
          "Player",
          ({ place, player, points }) => placed(place, player, points === null && "Guest"),
          "member-cell",
        ],
        ["Points", ({ points }) => (points === null ? "–" : coins(points)), "figure points"],
        ["Prize", ({ prize }) => (prize ? coins(prize) : "–"), "figure"],
      ],
      byPlayer(results),
    ),
  );
