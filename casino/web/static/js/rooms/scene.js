// What a room's felt shows, and what the events that every game shares do to it.

import { ordinal } from "../core/format.js";
import { myId } from "../core/session.js";
import { levelName } from "../tournaments/level.js";
import { peopleOf, sceneOfHand } from "../tables/scene.js";

/**
 * `next` is who has each seat at the next deal. `level` names a scheduled tournament's, or its break.
 * @typedef {Scene & {next?: Person[], iAmAbsent?: boolean, level?: string}} RoomScene
 */

/** @type {Record<string, boolean>} */
const IS_ABSENT_AFTER = {
  seat_covered: true,
  sat_out: true,
  seat_reclaimed: false,
  sat_in: false,
  member_left: false,
};

/** @param {Room} room */
export const isRunning = ({ status }) => status === "playing" || status === "review";

/** @param {Room} room True of a cash table that cannot deal. */
export const lacksPlayers = ({ status, deadline, tournament }) =>
  status === "review" && deadline === null && !tournament;

/** @param {Room} room */
export const mySeat = ({ seats, you }) => (you === null ? undefined : seats[you]);

/** @param {Room} room */
export const isSeatless = ({ you, you_are_watching }) => you === null && !you_are_watching;

/** @param {Room} room True of a club's organiser who has no seat at its table. */
export const runsUnseated = ({ you, you_are_organiser }) => you === null && you_are_organiser;

/** @param {Room} room */
export const isCashGame = (room) => isRunning(room) && Boolean(room.match?.ledger);

/** @param {Schemas["Seat"]} [seat] */
export const isAbsent = (seat) => Boolean(seat?.covered || seat?.sitting_out);

/** @param {Room} room Whether a computer plays for the absent. If not, they check or fold. */
export const computersCover = ({ match }) => Boolean(match?.computers_cover);

/** @param {Room} room Gives the player's place and prize, once they are out of a tournament. */
export const myKnockOut = ({ match, you }) => match?.knocked_out?.find(({ seat }) => seat === you);

/** @param {Room} room */
export const myLedgerRow = ({ match }) => match?.ledger?.find(({ player }) => player.id === myId());

/** @param {Room} room Goes by the ledger: a player who is all-in has no stack, but is not broke. */
export const isBroke = (room) =>
  Boolean(room.you_may_buy && mySeat(room)) && !myLedgerRow(room)?.stack;

/** @param {Room} room By player id, since a cash table's seat may change hands during a hand. */
export const isDealtIn = ({ hand }) =>
  Boolean(hand?.players.some(({ player }) => player?.id === myId()));

/**
 * @param {Room} room
 * @returns {RoomScene}
 */
export function sceneOf(room) {
  const { deadline, match, seats } = room;
  const reviewing = room.status === "review";
  // While the table waits for players, drop the last hand if it would hide a newcomer.
  const retaken = room.hand?.players.some(
    (each) => seats[each.seat]?.name && !stillSeated(each, room),
  );
  const hasArrived = room.tournament && reviewing && mySeat(room) && !isDealtIn(room);
  const hand = (lacksPlayers(room) || hasArrived) && retaken ? null : room.hand;
  const dealt = hand?.players ?? [];
  // Whoever was dealt in keeps their place for as long as their hand is on show.
  const shown = seats.map((each) => {
    const player = dealt.find(({ seat }) => seat === each.seat);
    return player && !stillSeated(player, room) ? player : each;
  });
  // Seats change hands once a match is over. A cash game's standings do not say who sat there last.
  const final = match?.standings && (match.ledger ? dealt : match.standings);
  const scene = sceneOfHand(hand, final ?? shown, reviewing);
  for (const person of scene.people) {
    const [seat, inHand] = [shown[person.seat], dealt.some((each) => each.seat === person.seat)];
    const place = match?.knocked_out?.find((each) => each.seat === person.seat)?.place;
    if (place && !inHand) person.status = ordinal(place);
    person.avatar ??= avatarOf(person.id, seats);
    if (person.covered && !computersCover(room)) [person.covered, person.away] = [false, true];
    if (final) continue;
    // At a scheduled tournament's table they are out or were moved, as their stack shows.
    if (!("stack" in seat)) person.status = room.tournament ? undefined : "Left";
    else if (!inHand || reviewing) person.stack = seat.stack;
    if ("stack" in seat && !inHand) person.status ??= whyNotDealt(seat);
  }
  const clock = deadline ? clockOf(scene, scene.toAct, deadline, room) : null;
  const level = room.tournament && match?.level ? levelName(match.level) : undefined;
  return {
    ...scene,
    clock,
    level,
    next: peopleOf(seats).people,
    iAmAbsent: isAbsent(mySeat(room)),
  };
}

/**
 * Only a seat says which it is.
 * @param {string | undefined} id A player's.
 * @param {Schemas["Seat"][]} seats
 */
export const avatarOf = (id, seats) =>
  seats.find(({ player }) => id && player?.id === id)?.avatar ?? undefined;

/**
 * @param {Schemas["DealtPlayer"]} dealt
 * @param {Room} room
 */
const stillSeated = ({ seat, kind, player }, { seats }) =>
  seats[seat]?.kind === kind && seats[seat].player?.id === player?.id;

/** @param {Schemas["Seat"]} seat */
function whyNotDealt({ sitting_out, stack, kept_until, waits_for_blind, plays_next }) {
  if (sitting_out) return "Sitting out";
  if (!stack) return kept_until ? "No chips" : "Out of chips";
  return waits_for_blind && !plays_next ? "Waits for blind" : "Next hand";
}

/**
 * @param {Scene} scene
 * @param {number | null} seat
 * @param {string} deadline
 * @param {Room} room
 */
const clockOf = ({ people }, seat, deadline, { terms }) => ({
  deadline,
  seconds: terms.turn_seconds,
  bank: people.find((person) => person.seat === seat)?.bank ?? 0,
});

/**
 * @param {RoomScene} scene
 * @param {RoomEvent} event
 * @param {Room} room The answer that brought it.
 * @returns {RoomScene}
 */
export function sceneAfter(scene, event, room) {
  const { type, seat } = event;
  if (type === "match_started") {
    // Each event is told with the seats of its own match, which a tournament has just drawn.
    const { people, me } = peopleOf(event.players);
    for (const person of people) person.avatar = avatarOf(person.id, room.seats);
    return { ...scene, people, me, next: [], iAmAbsent: false };
  }
  if (type in IS_ABSENT_AFTER && seat === scene.me) {
    return { ...scene, iAmAbsent: IS_ABSENT_AFTER[type] };
  }
  if (type === "turn_started") {
    return { ...scene, toAct: seat, clock: clockOf(scene, seat, event.deadline, room) };
  }
  if (type === "level_changed") return { ...scene, level: levelName(event.level) };
  if (type === "chips_bought" || (type === "member_joined" && room.tournament)) {
    const { id, name } = event.player ?? { name: computerAt(seat, scene, room) };
    return {
      ...scene,
      next: mergeSeats(scene.next ?? [], [
        { seat, id, name, computer: !id, avatar: avatarOf(id, room.seats) },
      ]),
    };
  }
  if (type !== "hand_started" || !(room.match?.ledger || room.tournament)) {
    return type === "hand_started" ? { ...scene, people: scene.people.map(resetForHand) } : scene;
  }
  const isLatest = event.hand_id === room.hand?.id;
  const inHand = (/** @type {Person} */ each) =>
    !isLatest || room.hand?.players.some((dealt) => dealt.seat === each.seat);
  const people = (isLatest ? sceneOf(room).people : mergeSeats(scene.people, scene.next ?? [])).map(
    (each) => (inHand(each) ? { ...resetForHand(each), status: undefined } : each),
  );
  return { ...scene, people, me: people.find(({ id }) => id === myId())?.seat ?? null };
}

/** @param {Person} person Once a hand begins, their stack comes from the hand. */
const resetForHand = (person) => ({ ...person, stack: undefined, ready: false });

/**
 * @param {Person[]} people
 * @param {Person[]} newcomers
 */
export const mergeSeats = (people, newcomers) =>
  [...new Map([...people, ...newcomers].map((each) => [each.seat, each])).values()].sort(
    (a, b) => a.seat - b.seat,
  );

/**
 * No event names a computer that buys in.
 * @param {number} seat
 * @param {Scene} scene
 * @param {Room} room
 */
export const computerAt = (seat, { people }, { seats }) =>
  [...people, ...peopleOf(seats).people].find((each) => each.seat === seat && each.computer)
    ?.name ?? "A computer";
