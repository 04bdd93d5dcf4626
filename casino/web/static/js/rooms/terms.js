// A room's terms in words.

import { coins, listed, ordinal, plural } from "../core/format.js";
import { collapsible, div, p } from "../ui/elements.js";
import { factList, table as records } from "../ui/records.js";

/** @type {Record<string, {name: string, noun: string}>} */
const FORMATS = {
  match: { name: "Match", noun: "match" },
  cash: { name: "Cash game", noun: "cash game" },
  tournament: { name: "Tournament", noun: "tournament" },
};

export const USUAL_PRIZES =
  "Up to three entrants: all to the winner. Up to six: 65% and 35%. More: 50%, 30% and 20%.";
export const SCHEDULED_PRIZES =
  "Up to three places are paid, or about one in six of more than 20 entries";
export const ENDED_EARLY =
  "When a tournament ends early, everyone keeps the prize that they had reached, and the rest " +
  "goes by chips, up to first prize each.";

/** @param {{format: string | null}} terms An unknown format counts as a match, as in the API. */
export const formatOf = ({ format }) => FORMATS[format ?? ""] ?? FORMATS.match;

/**
 * @param {Terms} terms
 * @param {Game} game
 */
export const areUsualTerms = (terms, { usual_terms: [usual] = [] }) =>
  Object.entries(terms).every(
    ([name, value]) =>
      JSON.stringify(value, sortedKeys) ===
      JSON.stringify(/** @type {Json} */ (usual)[name], sortedKeys),
  );

/** @type {(name: string, value: any) => unknown} */
const sortedKeys = (_, value) =>
  value?.constructor === Object ? Object.entries(value).sort().join() : value;

/** @param {Terms} terms Such as `200 to 1,000`. */
export const buyInRange = ({ buy_in, min_buy_in }) =>
  min_buy_in && min_buy_in < buy_in ? `${coins(min_buy_in)} to ${coins(buy_in)}` : coins(buy_in);

/** @typedef {{listed: boolean, club_id: string | null}} Audience Who can find a room. */

/** @param {Audience} audience */
const whoMayWatch = ({ listed: isPublic, club_id }) =>
  isPublic
    ? "Any adult"
    : club_id
      ? "Members, and anyone with the invite"
      : "Anyone with the invite";

/**
 * @param {Terms} terms
 * @param {TableModule} table
 * @param {Audience} audience
 * @param {Game} [game] With it, the house rules that a player should know before they sit are added.
 */
export function termsList(terms, table, audience, game) {
  const { stakes, buy_in, hands, chips, levels, level_minutes: isScheduled } = terms;
  const bank = terms.time_bank_seconds > 0 && `, and a time bank of ${terms.time_bank_seconds}`;
  /** @type {[string, Content][]} */
  const pairs = [
    ["Format", !isScheduled && [formatOf(terms).name, hands && ` of ${plural(hands, "hand")}`]],
    [levels ? "First level" : "Stakes", stakes && table.stakesInWords(stakes)],
    [
      "Buy-in",
      [
        buy_in ? [buyInRange(terms), buy_in === 1 ? " coin" : " coins"] : "Free",
        chips && `, for ${coins(chips)} chips`,
      ],
    ],
    ["Levels", levels && `Rise every ${levelLength(terms)}`],
    ...(isScheduled ? scheduledTerms(terms) : []),
    ["Prizes", levels && buy_in > 0 && sharesInWords(terms)],
    ["Turn", [`${terms.turn_seconds} seconds`, bank]],
    ["Empty seats", !isScheduled && (terms.computers ? "Computers take them" : "Stay empty")],
    [
      "Watchers",
      isScheduled
        ? "Its organisers, and those who are out"
        : terms.watchers
          ? whoMayWatch(audience)
          : "Not allowed",
    ],
    ...(game ? houseRules(terms, game) : []),
  ];
  return div(
    "terms",
    factList(pairs.filter(([, value]) => value)),
    levels && collapsible("Every level", levelsTable(levels, table)),
  );
}

/** @type {(count: number, thing: string) => string} After "every". */
const every = (count, thing) => (count === 1 ? thing : plural(count, thing));

/** @param {Terms} terms */
const levelLength = ({ level_minutes, hands_per_level = 1 }) =>
  level_minutes ? every(level_minutes, "minute") : every(hands_per_level, "hand");

/** @type {(terms: Terms) => [string, Content][]} */
const scheduledTerms = ({ break_every, break_minutes = 0, late_levels, re_entries }) => [
  [
    "Breaks",
    break_every
      ? `${plural(break_minutes, "minute")}, after every ${every(break_every, "level")}`
      : "None",
  ],
  ["Late entry", late_levels ? `Until level ${late_levels} ends` : "None"],
  [
    "Re-entry",
    re_entries
      ? `${re_entries > 1 ? `Up to ${re_entries} times` : "Once"}, while entry is open`
      : "None",
  ],
];

/** @type {(terms: Terms, game: Game) => [string, Content][]} */
function houseRules({ format }, { rules }) {
  if (format === "tournament") {
    return [
      ["Seats", "Drawn at the start"],
      ["While away", "No computer plays for you. You still pay the blinds, and check or fold"],
    ];
  }
  if (format !== "cash") return [["While away", "A computer plays for you"]];
  return [
    ["Joining late", rules.dead_blinds && "Wait for the big blind, or post one to play sooner"],
    ["While away", "You sit out, and keep your chips"],
  ];
}

/** @param {Terms} terms */
function sharesInWords({ payouts, level_minutes }) {
  if (!payouts) return level_minutes ? SCHEDULED_PRIZES : USUAL_PRIZES;
  if (payouts.length === 1) return "All to the winner";
  return listed(payouts.map((share, place) => `${share}% to ${ordinal(place + 1)}`));
}

/**
 * @param {Record<string, number>[]} levels
 * @param {TableModule} table
 */
const levelsTable = (levels, table) => [
  records(
    "Levels",
    [
      ["Level", ([place]) => place + 1],
      ["Stakes", ([, stakes]) => table.stakesInWords(stakes)],
    ],
    [...levels.entries()],
  ),
  p("hint", "After the last, the stakes double at each level."),
];
