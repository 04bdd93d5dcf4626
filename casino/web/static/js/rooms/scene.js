// What a room's felt shows, and what the events that every game shares do to it.

import { coins, isolated, ordinal } from "../core/format.js";
import { myId } from "../core/session.js";
import { called, does, isTermsEvent, peopleOf, sceneOfHand } from "../tables/scene.js";
import { formatOf } from "./terms.js";

/** @typedef {Scene & {next?: Person[]}} RoomScene `next` is who has each seat at the next deal. */

/** @param {Room} room */
export const isRunning = ({ status }) => status === "playing" || status === "review";

/** @param {Room} room True of a cash table that cannot deal. */
export const lacksPlayers = ({ status, deadline }) => status === "review" && deadline === null;

/** @param {Room} room */
export const mySeat = ({ seats, you }) => (you === null ? undefined : seats[you]);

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
  const hand = lacksPlayers(room) && retaken ? null : room.hand;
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
    if (final) continue;
    if (!("stack" in seat)) person.status = "Left";
    else if (!inHand || reviewing) person.stack = seat.stack;
    if ("stack" in seat && !inHand) person.status ??= whyNotDealt(seat);
  }
  const clock = deadline ? clockOf(scene, scene.toAct, deadline, room) : null;
  return { ...scene, clock, next: peopleOf(seats).people };
}

/**
 * @param {Schemas["DealtPlayer"]} dealt
 * @param {Room} room
 */
const stillSeated = ({ seat, kind, player }, { seats }) =>
  seats[seat]?.kind === kind && seats[seat].player?.id === player?.id;

/** @param {Schemas["Seat"]} seat */
function whyNotDealt({ sitting_out, stack, waits_for_blind, kept_until }) {
  if (sitting_out) return "Sitting out";
  if (!stack) return kept_until ? "No chips" : "Out of chips";
  return waits_for_blind ? "Waits for blind" : "Next hand";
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
  // Each event is told with the seats of its own match.
  if (type === "match_started") return { ...scene, ...peopleOf(event.players), next: [] };
  if (type === "turn_started") {
    return { ...scene, toAct: seat, clock: clockOf(scene, seat, event.deadline, room) };
  }
  if (type === "chips_bought") {
    const { id, name } = event.player ?? { name: computerAt(seat, scene, room) };
    return { ...scene, next: mergeSeats(scene.next ?? [], [{ seat, id, name, computer: !id }]) };
  }
  if (type !== "hand_started" || !room.match?.ledger) {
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
const mergeSeats = (people, newcomers) =>
  [...new Map([...people, ...newcomers].map((each) => [each.seat, each])).values()].sort(
    (a, b) => a.seat - b.seat,
  );

/**
 * No event names a computer that buys in.
 * @param {number} seat
 * @param {Scene} scene
 * @param {Room} room
 */
const computerAt = (seat, { people }, { seats }) =>
  [...people, ...peopleOf(seats).people].find((each) => each.seat === seat && each.computer)
    ?.name ?? "A computer";

/**
 * @param {RoomScene} scene As it is after the event.
 * @param {RoomEvent} event
 * @param {Room} room
 * @returns {string | null} Null leaves the event to its game.
 */
export function roomEventLine(scene, event, room) {
  if (isTermsEvent(event)) return cashEventLine(scene, event, room);
  const { noun } = formatOf(room.terms);
  switch (event.type) {
    case "match_started":
      return `A ${noun} begins.`;
    case "hand_started":
      return `Hand ${event.hand_number}`;
    case "seat_covered":
      return `A computer plays for ${called(scene, event.seat)}.`;
    case "seat_reclaimed":
      return `${does(scene, event.seat, "return")} to the table.`;
    case "hand_voided":
      return event.reason;
    case "match_ended":
      return `The ${noun} is over.`;
    default:
      return null;
  }
}

/**
 * @param {RoomScene} scene
 * @param {RoomEvent} event
 * @param {Room} room
 */
function cashEventLine(scene, { type, seat, player, amount }, room) {
  const sitter =
    player ?? mergeSeats(scene.people, scene.next ?? []).find((each) => each.seat === seat);
  const name = player === null ? computerAt(seat, scene, room) : sitter?.name;
  /** @type {(mine: string, theirs: string) => string} */
  const says = (mine, theirs) =>
    player !== null && sitter?.id === myId()
      ? `You ${mine}`
      : `${isolated(name ?? `Seat ${seat + 1}`)} ${theirs}`;
  switch (type) {
    case "chips_bought":
      return `${says("buy", "buys")} ${coins(amount)} in chips.`;
    case "cashed_out":
      return `${says("cash", "cashes")} out ${coins(amount)}.`;
    case "chips_taken":
      if (!amount) return null;
      return player
        ? `${says("give", "gives")} up ${coins(amount)} in chips, to repay a voided hand.`
        : `${says("return", "returns")} ${coins(amount)} in chips to the house.`;
    case "sat_out":
      return `${says("sit", "sits")} out.`;
    case "sat_in":
      return `${says("are", "is")} back.`;
    case "last_hand_called":
      return "The host calls an end to the game.";
    default:
      return null;
  }
}
