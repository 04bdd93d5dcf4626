// A room's events in words. Those that every game shares are worded here, and the rest by the game.

import { coins, isolated } from "../core/format.js";
import { myId } from "../core/session.js";
import { called, does, isTermsEvent } from "../tables/scene.js";
import { isPaused } from "../tournaments/level.js";
import { computerAt, computersCover, mergeSeats } from "./scene.js";
import { formatOf } from "./terms.js";

/** @import { RoomScene } from "./scene.js" */

/**
 * @param {RoomEvent} event
 * @param {RoomScene} before
 * @param {RoomScene} after
 * @param {Room} room The answer that brought it.
 * @param {TableModule} table
 */
export function lineFor(event, before, after, room, table) {
  if (isTermsEvent(event)) return termsEventLine(after, event, room);
  const news = room.tournament && tournamentEventLine(before, after, event, table);
  if (news) return news;
  // A game need send no event for a move, and then none says who made it.
  const isMadeForMe = before.toAct === before.me && (event.by === "cover" || before.iAmAbsent);
  return (
    matchEventLine(after, event, room) ??
    table.narrate(isMadeForMe ? withoutMe(after) : after, event)
  );
}

/**
 * So that any game's own words say "Your seat calls", and never "You call".
 * @param {Scene} scene
 * @returns {Scene}
 */
const withoutMe = (scene) => ({
  ...scene,
  me: null,
  people: scene.people.map((it) => (it.seat === scene.me ? { ...it, name: "Your seat" } : it)),
});

/** @param {number | null} seat The reader's. */
export const seatsDrawn = (seat) =>
  `Seats were drawn at random${seat === null ? "" : `, and you have seat ${seat + 1}`}.`;

/** @type {(level: Schemas["Level"], table: TableModule) => string} */
export const newLevel = ({ number, stakes }, table) =>
  `Level ${number}, from the next hand: ${table.stakesInWords(stakes)}.`;

/** @type {(before: RoomScene, after: RoomScene, event: RoomEvent, table: TableModule) => string | null} */
function tournamentEventLine(before, after, { type, seat, player, reason, level }, table) {
  if (type === "member_joined") {
    return `${player.id === myId() ? "You take" : `${isolated(player.name)} takes`} seat ${seat + 1}.`;
  }
  if (type === "member_left") {
    const who = seat === before.me ? "You are" : `${called(before, seat)} is`;
    return `${who} ${reason === "moved" ? "moved to another table" : "out"}.`;
  }
  if (type !== "level_changed" || before.level === after.level) return null;
  if (isPaused(level)) return "The organiser calls a pause.";
  return level.on_break ? "It is time for a break." : newLevel(level, table);
}

/** @type {(scene: RoomScene, event: RoomEvent, room: Room) => string | null} */
function matchEventLine(scene, event, room) {
  const { noun } = formatOf(room.terms);
  switch (event.type) {
    case "match_started":
      return `A ${noun} begins.${room.match?.seat_draw ? ` ${seatsDrawn(scene.me)}` : ""}`;
    case "hand_started":
      return `Hand ${event.hand_number}`;
    case "seat_covered": {
      const who = called(scene, event.seat);
      if (computersCover(room)) return `A computer plays for ${who}.`;
      const away = event.seat === scene.me ? "You are away. Your" : `${who} is away. Their`;
      return `${away} seat posts, checks and folds.`;
    }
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

/** @type {(scene: RoomScene, event: RoomEvent, room: Room) => string | null} */
function termsEventLine(scene, { type, seat, player, amount, deadline, reason }, room) {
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
      if (reason === "left") return `${says("are", "is")} leaving after this hand.`;
      return `${says("are", "is")} sitting out.`;
    case "sat_in":
      return `${says("are", "is")} back.`;
    case "last_hand_called":
      return "The host calls an end to the game.";
    case "paused":
      return "The host calls a pause.";
    case "resumed":
      return deadline ? "Play resumes within a minute." : "The pause is called off.";
    default:
      return null;
  }
}
