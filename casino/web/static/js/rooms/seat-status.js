// The dock's words and buttons for someone who is watching, knocked out, away, leaving, out of
// chips or sitting out. Why any of that happened to them is for the server's notice to say.

import { ordinal, plural } from "../core/format.js";
import { button, link } from "../ui/buttons.js";
import { serverNow } from "../ui/countdown.js";
import { POST, priceOfPosting } from "./blinds.js";
import { enterRoom } from "./entering.js";
import { invitePath, savedInvite } from "./invites.js";
import { leaveRoom } from "./leaving.js";
import { computersCover, isBroke, isDealtIn, isRunning, myKnockOut, mySeat } from "./scene.js";

/**
 * @typedef {object} SeatStatus
 * @property {string} headline
 * @property {string} detail
 * @property {Content[]} buttons
 * @property {boolean} [spectating] The play is still narrated, with the headline as a note.
 * @property {boolean} [isKeptUp] It stays the headline beside a hand's result.
 */

/**
 * Its words are its key, so it stays the same element for as long as it means the same.
 * @type {(label: string, onPress: () => unknown, look?: string) => VNode}
 */
export const dockButton = (label, onPress, look) => button(label, onPress, look, { key: label });

/** @param {...unknown} parts */
export const sentences = (...parts) => parts.filter(Boolean).join(" ");

/**
 * @param {Feed} feed
 * @param {Room} shown A bust is reported only once the felt has shown it.
 * @param {() => void} onBuyIn
 * @returns {SeatStatus | null}
 */
export function seatStatus(feed, shown, onBuyIn) {
  const room = feed.get();
  const seat = mySeat(room);
  /** @param {string} label */
  const leave = (label) => dockButton(label, () => leaveRoom(feed));
  if (!isRunning(room) && !isRunning(shown)) return null;
  if (room.you_are_watching) {
    const buttons = [leave("Stop watching"), takeSeatOffer(room)];
    const [headline, detail] = room.you_are_organiser
      ? ["You are running this table", "Your controls are under Players."]
      : ["You are watching", ""];
    return { headline, detail, buttons, spectating: true };
  }
  if (!seat || !isRunning(room)) return null;
  if (myKnockOut(shown) && shown.match?.id === room.match?.id) {
    return { ...finishInWords(shown), buttons: [leave("Leave the table")], spectating: true };
  }
  if (seat.covered) {
    const buttons = [dockButton("Reclaim my seat", feed.reclaim, "primary")];
    if (computersCover(room))
      return { headline: "A computer is playing for you", detail: "", buttons };
    const detail = "Nobody plays your chips. Your seat posts the blinds, checks and folds.";
    return { headline: "You are away", detail, buttons };
  }
  if (seat.leaving) {
    const label = seat.removed ? "Finish this hand" : "Stay at the table";
    const detail = "You are cashed out when this hand ends.";
    return {
      headline: "You are leaving",
      detail,
      buttons: [dockButton(label, feed.reclaim, "primary")],
    };
  }
  if (isBroke(room) && isBroke(shown)) {
    return {
      headline: isDealtIn(shown) ? "You are out of chips" : "Buy in to play",
      detail: expiryWarning(seat, "lose your seat"),
      buttons: [leave("Leave"), dockButton("Buy in", onBuyIn, "primary")],
    };
  }
  if (!seat.sitting_out) return null;
  const back = dockButton("I'm back", feed.reclaim, room.you_may_post ? "" : "primary");
  const blind = room.you_may_post
    ? `Come back and wait for the big blind, or post ${priceOfPosting(room)} to play the next hand.`
    : seat.waits_for_blind && "Once back, you are dealt in when the big blind reaches you.";
  return {
    headline: "You are sitting out",
    detail: sentences(expiryWarning(seat, "be cashed out"), blind),
    buttons: room.you_may_post
      ? [back, dockButton(POST, () => feed.postBlind(true), "primary")]
      : [leave("Cash out"), back],
  };
}

/** @param {Room} room For a watcher, while there is a seat to take. */
export function takeSeatOffer(room) {
  const { match, seats, game, id } = room;
  const isOpen = isRunning(room) ? match?.ledger && !match.ending : room.status === "lobby";
  if (!isOpen || seats.every(({ player }) => player)) return null;
  const code = !room.listed && !room.you_are_organiser && savedInvite(id)?.code;
  if (code) return link("Take a seat", invitePath(game, code), "primary");
  // A listed room needs no invite, nor does a member of the club.
  const join = () => enterRoom(room, "join");
  const look = room.you_are_organiser ? "" : "primary";
  return (room.listed || room.club_id) && button("Take a seat", join, look, { key: "sit" });
}

/** @param {Room} room */
function finishInWords(room) {
  const { place = 0, prize = 0 } = myKnockOut(room) ?? {};
  const isTie = (room.match?.knocked_out ?? []).filter((each) => each.place === place).length > 1;
  return {
    headline: `You finished ${isTie ? "joint " : ""}${ordinal(place)}`,
    detail: prize
      ? `Your prize of ${plural(prize, "coin")} is paid at the end.`
      : "Stay and watch.",
  };
}

/** @param {string} time */
export function timeUntil(time) {
  const minutes = Math.round((Date.parse(time) - serverNow()) / 60_000);
  return minutes > 1 ? plural(minutes, "minute") : "about a minute";
}

/** @type {(seat: Schemas["Seat"], fate: string) => string} */
const expiryWarning = ({ kept_until }, fate) =>
  kept_until ? `You will ${fate} in ${timeUntil(kept_until)}.` : "";
