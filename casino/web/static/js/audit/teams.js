// Pairs of people, and whether they seem to play as a team.

import { api } from "../core/api.js";
import { coins, plural, signed } from "../core/format.js";
import { link, textLink } from "../ui/buttons.js";
import { div, h, net, p, span } from "../ui/elements.js";
import { pagedTable } from "../ui/records.js";
import { shortFirstPage, warningLines, withQuery } from "./filters.js";
import { playerLink, reportPage, reportScope } from "./report.js";
import { forAuditor } from "./staff-page.js";
import { SHOWN_PAIRS } from "./transfers.js";

/** @typedef {NonNullable<RequestOf<Paths["/v1/audit/teams"]["get"]>["query"]>} Query */

export const teamsScreen = forAuditor((staff) => {
  /** @type {Parameters<typeof reportPage>[1]} */
  async function draw(filters, shown) {
    const query = { ...filters, flagged: shown === "flagged" };
    const first = await load(staff, query);
    const pairs = await pairsTable(staff, query, first);
    return [first.pairs > 0 && verdict(first), pairs, reportScope(first)];
  }
  return reportPage("Teams", draw, "Show", SHOWN_PAIRS);
});

/**
 * @param {Staff} staff
 * @param {Query} query
 */
export const teamsTable = async (staff, query) =>
  pairsTable(staff, query, await load(staff, query));

/**
 * @param {Staff} staff
 * @param {Query} query
 */
const load = (staff, query) =>
  api("get", "/v1/audit/teams", {
    ...staff,
    query: { ...query, ...shortFirstPage(query.cursor) },
    timeout: Infinity,
  });

/** @param {Schemas["TeamPage"]} page */
function verdict({ pairs, flagged_pairs: flagged, pairs_too_few_to_tell: unknown }) {
  if (unknown === pairs) {
    return div(
      "verdict partial",
      h("h2", {}, "Too few hands to tell"),
      p("", `${plural(pairs, "pair")} shared hands, but none enough to judge. That clears nobody.`),
    );
  }
  return div(
    `verdict ${flagged ? "failed" : ""}`,
    h("h2", {}, `${coins(flagged)} of ${plural(pairs, "pair")} flagged as a team`),
    p(
      "",
      "This compares how two people play against each other with how they play against the rest. ",
      flagged
        ? "A flag is a reason to replay their hands, and not proof."
        : "Having no flag clears nobody.",
    ),
    unknown > 0 && p("", `${plural(unknown, "pair")} had too few hands to tell.`),
  );
}

/**
 * @param {Staff} staff
 * @param {Query} query
 * @param {Schemas["TeamPage"]} first
 */
async function pairsTable(staff, query, first) {
  const rows = await pagedTable(
    "Teams",
    async (cursor) => (cursor ? load(staff, { ...query, cursor }) : first),
    [["Pairs, most suspect first", (team) => pair(team, query)]],
    query.flagged && first.pairs ? "No pair is flagged." : "No two people shared a hand.",
  );
  return div("stack teams", warningLines(first.warnings), rows);
}

/**
 * @param {Schemas["Team"]} team
 * @param {Query} query
 */
function pair(team, { game, match, day, from, to, tz }) {
  const [one, other] = team.players.map((id, place) => playerLink(id, team.names[place]));
  const players = team.players.join(",");
  const period = { day, from, to, tz };
  const theirHands = withQuery("/audit", { players, status: "settled", game, match, ...period });
  const prizes = `, of which ${signed(team.won_in_tournaments)} in ${plural(team.tournaments, "tournament")}`;
  return div(
    "team",
    p(
      "",
      h("strong", {}, one, " and ", other),
      team.flagged && [" ", span("badge voided", "Flagged")],
    ),
    p(
      "",
      textLink(theirHands, plural(team.hands, "shared hand")),
      ". Joint winnings: ",
      net(team.won),
      " coins",
      team.tournaments > 0 && prizes,
      ".",
    ),
    p("hint", team.summary),
    team.signs.map(sign),
  );
}

/** @param {Schemas["TeamSign"]} found */
function sign({ title, flagged, sentences, example_hands: examples }) {
  return div(
    `sign ${flagged ? "flagged" : ""}`,
    p("", h("strong", {}, title), !flagged && " (too weak to flag)"),
    sentences.map((each) => p("", each)),
    div(
      "examples",
      examples.map((id, place) => link(`Example ${place + 1}`, `/audit/hands/${id}`, "small")),
    ),
  );
}
