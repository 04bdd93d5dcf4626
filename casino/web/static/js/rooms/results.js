// How a match stands, or how it ended, in the words of its format.

import { coins, ordinal, plural } from "../core/format.js";
import { myId } from "../core/session.js";
import { h, p } from "../ui/dom.js";
import { factList } from "../ui/lists.js";
import { ledgerList, ledgerVerdict } from "./ledger.js";
import { matchVerdict, standingsList, voidNote } from "./standings.js";
import { ENDED_EARLY, formatOf } from "./terms.js";

/** @typedef {Pick<Schemas["Match"], "standings" | "ledger" | "voided_hands"> & {ended_early?: boolean}} Finished */

/** @param {Finished} match */
export const myStanding = ({ standings }) => standings?.find(({ player }) => player?.id === myId());

/** @param {Finished} match Null for someone who was not in it. */
export function verdictOf(match) {
  if (match.ledger) return ledgerVerdict(match.ledger, "finished");
  return myStanding(match) ? matchVerdict(match.standings ?? []) : null;
}

/** @param {Finished} match */
export const finalStandings = (match) => [
  match.ledger ? ledgerList(match.ledger) : standingsList(match.standings ?? []),
  match.ended_early && p("hint", ENDED_EARLY),
  voidNote(match),
];

/** @param {Room} room */
export function endingInWords({ match, terms }) {
  const over = `The ${formatOf(terms).noun} ${match?.ended_early ? "ended early" : "is over"}.`;
  const [verdict, mine] = match ? [verdictOf(match), myStanding(match)] : [];
  if (!verdict || !mine) return over;
  const { net = 0, prize } = mine;
  if (prize) return `${over} ${verdict}, for a prize of ${plural(prize, "coin")}.`;
  const isTold = !net || match?.ledger || prize === 0;
  const sum = isTold ? "" : `, ${coins(Math.abs(net))} ${net > 0 ? "up" : "down"}`;
  return `${over} ${verdict}${sum}.`;
}

/**
 * What changes as the evening goes on: the ledger, or the level, the prizes and the standings.
 * @param {Room} room
 * @param {TableModule} table
 */
export function standingsPanel({ match, seats, status }, table) {
  const title = h("h2", {}, match?.ledger ? "Ledger" : "Standings");
  if (match?.standings) return [title, finalStandings(match)];
  if (match?.ledger) {
    const note = status === "playing" && p("hint", "Stacks are as the hand began.");
    return [title, ledgerList(match.ledger, seats), note, voidNote(match)];
  }
  const placed = seats.flatMap((seat) => {
    const place = match?.knocked_out?.find((each) => each.seat === seat.seat)?.place;
    return seat.kind === "empty" && !place ? [] : { ...seat, name: seat.name ?? "Has left", place };
  });
  return [
    match?.level && levelFacts(match.level, match.prizes ?? [], table),
    title,
    standingsList(placed),
  ];
}

/** @param {Schemas["Level"]} level Counting the hand on show as the first. */
export const nextLevelIn = ({ hands_left }) =>
  hands_left ? `in ${hands_left + 1} hands` : "next hand";

/**
 * @param {Schemas["Level"]} level
 * @param {number[]} prizes
 * @param {TableModule} table
 */
function levelFacts(level, prizes, table) {
  const won = prizes.map((prize, place) => `${ordinal(place + 1)}\u00a0${coins(prize)}`);
  const list = factList([
    [`Level ${level.number}`, table.stakesInWords(level.stakes)],
    [`Level ${level.number + 1}, ${nextLevelIn(level)}`, table.stakesInWords(level.next_stakes)],
    ["Prizes, in coins", won.join(" · ")],
  ]);
  list.classList.add("level");
  return list;
}
