// How a match stands or ended: its standings, or a cash game's ledger.

import { coins, ordinal, plural, signed } from "../core/format.js";
import { myId } from "../core/session.js";
import { checkSeatDrawButton } from "../fairness/buttons.js";
import { Avatar } from "../ui/avatar.js";
import { div, h, named, net, p, span } from "../ui/elements.js";
import { factList } from "../ui/records.js";
import { avatarOf, computersCover } from "./scene.js";
import { ENDED_EARLY, formatOf } from "./terms.js";

/** @typedef {Pick<Schemas["Match"], "standings" | "ledger" | "voided_hands"> & {ended_early?: boolean}} Finished */

/** @param {Finished} match */
export const myStanding = ({ standings }) => standings?.find(({ player }) => player?.id === myId());

/** @param {Finished} match Null for someone who was not in it. */
export function verdictOf(match) {
  if (match.ledger) return ledgerVerdict(match.ledger, "finished");
  return myStanding(match) ? matchVerdict(match.standings ?? []) : null;
}

/** @param {{match: Finished, seats?: Schemas["Seat"][]}} props With `seats`, it has avatars. */
export const FinalStandings = ({ match, seats }) => [
  match.ledger
    ? ledgerList(match.ledger, seats, "over")
    : standingsList((match.standings ?? []).map((each) => withAvatar(each, seats))),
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
 * The ledger, or the level, the prizes and the standings.
 * @param {{room: Room, table: TableModule}} props
 */
export function SoFar({ room, table }) {
  const { match, seats, status } = room;
  const title = h("h2", {}, match?.ledger ? "Ledger" : "Standings");
  if (match?.standings)
    return div("so-far", title, h(FinalStandings, { match, seats }), checkSeatDrawButton(room));
  if (match?.ledger) {
    const note = status === "playing" && p("hint", "Stacks are as the hand began.");
    return div("so-far", title, ledgerList(match.ledger, seats, "running"), note, voidNote(match));
  }
  const placed = seats.flatMap((seat) => {
    const { place, prize } = match?.knocked_out?.find((each) => each.seat === seat.seat) ?? {};
    if (seat.kind === "empty" && !place) return [];
    return { ...seat, name: seat.name ?? "Has left", place, prize: prize || undefined };
  });
  return div(
    "so-far",
    match?.level && levelFacts(match.level, match.prizes ?? [], table),
    title,
    standingsList(placed, room),
    checkSeatDrawButton(room),
  );
}

/**
 * @template {{player: Schemas["Player"] | null}} Row
 * @param {Row} row
 * @param {Schemas["Seat"][]} [seats]
 */
export const withAvatar = (row, seats) =>
  seats?.length ? { ...row, avatar: avatarOf(row.player?.id, seats) ?? null } : row;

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
  return factList([
    [`Level ${level.number}`, table.stakesInWords(level.stakes)],
    [`Level ${level.number + 1}, ${nextLevelIn(level)}`, table.stakesInWords(level.next_stakes)],
    ["Prizes, in coins", won.join(" · ")],
  ]);
}

/** @typedef {Pick<Schemas["Seat"], "seat" | "kind" | "player" | "name" | "stack"> & Partial<Pick<Schemas["Seat"], "covered">> & Partial<Pick<Schemas["Standing"], "net" | "place" | "prize">>} Placed */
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
 * @param {Pick<Placed, "kind" | "player" | "name"> & {avatar?: string | null}} who
 * @param {string | false} [badge]
 */
export function playerLabel({ kind, player, name, avatar }, badge) {
  const computer = kind === "computer";
  const roles = [player?.id === myId() && "You", computer && "Computer", badge];
  return span(
    "who",
    avatar !== undefined && h(Avatar, { name: avatar, computer }),
    named(name ?? ""),
    roles.map((role) => role && span("badge", role)),
  );
}

/**
 * @param {{covered?: boolean}} seat
 * @param {Room} room
 */
export const coverBadge = ({ covered }, room) =>
  Boolean(covered) && (computersCover(room) ? "Covered" : "Away");

/**
 * Once the match is over, it shows what each won or lost, in coins.
 * @param {Placed[]} players
 * @param {Room} [running]
 */
function standingsList(players, running) {
  const rows = [...players]
    .sort((a, b) => score(b) - score(a))
    .map((each) => {
      const place = placeOf(players, each);
      const label = playerLabel(each, running && coverBadge(each, running));
      return h(
        "li",
        { key: each.seat },
        span(
          (each.net ?? 0) > 0 && place === 1 ? "place first" : "place",
          allTied(players) ? "–" : place,
        ),
        each.prize
          ? div("member", label, span("hint", `Prize: ${plural(each.prize, "coin")}`))
          : label,
        each.prize === undefined && h("b", {}, each.place ? "Out" : coins(each.stack)),
        each.net !== undefined && net(each.net),
      );
    });
  return h("ol", { class: "roster standings", "aria-label": "Standings" }, rows);
}

/**
 * @param {Schemas["LedgerRow"][]} ledger
 * @param {Schemas["Seat"][] | undefined} seats
 * @param {"running" | "left" | "over"} game It runs on without a reader who has `left`.
 */
export function ledgerList(ledger, seats, game) {
  const rows = ledger.map((row) => {
    const { player, bought_in, cashed_out, stack, voids, owed, written_off, net: sum } = row;
    const isPaid = game === "over" || (game === "left" && player.id === myId());
    const here = !isPaid && seats?.some((seat) => seat.player?.id === player.id);
    const figures = [
      `Bought ${coins(bought_in)}`,
      here && `Has ${coins(stack)}`,
      (cashed_out > 0 || !here) && `Took ${coins(cashed_out)}`,
      voids !== 0 && `Voids ${signed(voids)}`,
      owed > 0 && `Owes ${coins(owed)}`,
      written_off > 0 && `Let off ${coins(written_off)}`,
    ].filter(Boolean);
    const name = playerLabel(
      withAvatar({ kind: /** @type {const} */ ("human"), player, name: player.name }, seats),
      !isPaid && !here && "Left",
    );
    const parts = figures.flatMap((words, n) => [n > 0 && " · ", span("figure", words)]);
    return h("li", { key: player.id }, div("member", name, span("hint", parts)), net(sum));
  });
  return h("ol", { class: "roster standings ledger", "aria-label": "Ledger" }, rows);
}

/** @param {Schemas["LedgerRow"][]} ledger Such as `You are 200 up`. */
function ledgerVerdict(ledger, verb = "are") {
  const sum = ledger.find(({ player }) => player.id === myId())?.net;
  if (sum === undefined) return null;
  return `You ${verb} ${sum ? `${coins(Math.abs(sum))} ${sum > 0 ? "up" : "down"}` : "level"}`;
}
