// How a match stands or ended: its standings, or a cash game's ledger.

import { coins, ordinal, plural, signed } from "../core/format.js";
import { myId } from "../core/session.js";
import { net } from "../ui/controls.js";
import { div, h, named, p, span } from "../ui/dom.js";
import { factList } from "../ui/lists.js";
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
  const { net: won = 0, prize } = mine;
  if (prize) return `${over} ${verdict}, for a prize of ${plural(prize, "coin")}.`;
  const isTold = !won || match?.ledger || prize === 0;
  const sum = isTold ? "" : `, ${coins(Math.abs(won))} ${won > 0 ? "up" : "down"}`;
  return `${over} ${verdict}${sum}.`;
}

/**
 * The side panel: the ledger, or the level, the prizes and the standings.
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

/** @typedef {Pick<Schemas["Seat"], "kind" | "player" | "name" | "stack"> & Partial<Pick<Schemas["Standing"], "net" | "place" | "prize">>} Placed */
/** @typedef {Pick<Schemas["Standing"], "written_off">} WriteOff */

/**
 * From 1. Equal stacks share a place.
 * @param {Placed[]} all
 * @param {Placed} one
 */
const placeOf = (all, one) =>
  one.place ?? 1 + all.filter((each) => score(each) > score(one)).length;

/** @param {Placed[]} all Nobody has a place until somebody is ahead. */
const allTied = (all) => all.every((each) => score(each) === score(all[0]));

/**
 * Such as `2nd`, or `Joint 1st`.
 * @param {Placed[]} all
 */
export function myPlace(all) {
  const mine = all.find(({ player }) => player?.id === myId());
  if (!mine || allTied(all)) return null;
  const shared = all.some((each) => each !== mine && score(each) === score(mine));
  return `${shared ? "Joint " : ""}${ordinal(placeOf(all, mine))}`;
}

/** @param {Placed[]} all Of a finished match. */
function matchVerdict(all) {
  if (allTied(all)) return "Nobody won or lost";
  const place = myPlace(all)?.toLowerCase().replace("1st", "first");
  return place ? `You came ${place}` : "You were not in it";
}

/** @param {Placed} placed The net comes before the stack, since a void can push it lower. */
const score = (placed) => (placed.place ? -placed.place : (placed.net ?? placed.stack));

/** @param {{voided_hands: number, standings?: WriteOff[] | null, ledger?: WriteOff[] | null}} match */
function voidNote({ voided_hands: count, standings, ledger }) {
  const unpaid = (ledger ?? standings ?? []).reduce(
    (sum, each) => sum + (each.written_off ?? 0),
    0,
  );
  const hands =
    count === 1 ? "One hand was voided, and counts" : `${count} hands were voided, and count`;
  const but = unpaid ? `, but for ${coins(unpaid)} of winnings that could not be repaid` : "";
  return count > 0 && p("hint", `${hands} for nothing here${but}.`);
}

/**
 * @param {Pick<Placed, "kind" | "player" | "name"> & {covered?: boolean}} seat
 * @param {string | false} [badge]
 */
export function playerLabel({ kind, player, name, covered }, badge) {
  const roles = [player?.id === myId() && "You", kind === "computer" && "Computer"];
  const badges = [...roles, covered && "Covered", badge].map((role) => role && span("badge", role));
  return span("who", named(name ?? ""), badges);
}

/**
 * Once the match is over, it shows what each won or lost, in coins.
 * @param {Placed[]} players
 */
function standingsList(players) {
  const rows = [...players]
    .sort((a, b) => score(b) - score(a))
    .map((each) => {
      const place = placeOf(players, each);
      return h(
        "li",
        {},
        span(
          (each.net ?? 0) > 0 && place === 1 ? "place first" : "place",
          allTied(players) ? "–" : place,
        ),
        each.prize
          ? div("member", playerLabel(each), span("hint", `Prize: ${plural(each.prize, "coin")}`))
          : playerLabel(each),
        each.prize === undefined && h("b", {}, each.place ? "Out" : coins(each.stack)),
        each.net !== undefined && net(each.net),
      );
    });
  return h("ol", { class: "roster standings", "aria-label": "Standings" }, rows);
}

/**
 * @param {Schemas["LedgerRow"][]} ledger
 * @param {Schemas["Seat"][]} [seats] While the game runs.
 */
function ledgerList(ledger, seats) {
  const rows = ledger.map((row) => {
    const { player, bought_in, cashed_out, stack, voids, owed, written_off, net: sum } = row;
    const here = seats?.some((seat) => seat.player?.id === player.id);
    const figures = [
      `Bought ${coins(bought_in)}`,
      here && `Has ${coins(stack)}`,
      (cashed_out > 0 || !here) && `Took ${coins(cashed_out)}`,
      voids !== 0 && `Voids ${signed(voids)}`,
      owed > 0 && `Owes ${coins(owed)}`,
      written_off > 0 && `Let off ${coins(written_off)}`,
    ].filter(Boolean);
    const name = playerLabel(
      { kind: "human", player, name: player.name },
      seats && !here && "Left",
    );
    const parts = figures.flatMap((words, n) => [n > 0 && " · ", span("figure", words)]);
    return h("li", {}, div("member", name, span("hint", parts)), net(sum));
  });
  return h("ol", { class: "roster standings ledger", "aria-label": "Ledger" }, rows);
}

/** @param {Schemas["LedgerRow"][]} ledger Such as `You are 200 up`. */
function ledgerVerdict(ledger, verb = "are") {
  const sum = ledger.find(({ player }) => player.id === myId())?.net;
  if (sum === undefined) return null;
  return `You ${verb} ${sum ? `${coins(Math.abs(sum))} ${sum > 0 ? "up" : "down"}` : "level"}`;
}
