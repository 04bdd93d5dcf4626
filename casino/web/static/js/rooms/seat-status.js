// The action bar's words and buttons for someone who is watching, knocked out, covered by a
// computer, leaving, out of chips or sitting out.

import { ordinal, plural } from "../core/format.js";
import { serverNow } from "../ui/clock.js";
import { button } from "../ui/controls.js";
import { isBroke } from "./buy-in.js";
import { leaveRoom, takeSeatLink } from "./players.js";
import { isDealtIn, isRunning, mySeat } from "./scene.js";

/** @type {Record<string, string>} */
const REASONS = {
  timeout: "Your time ran out.",
  away: "You stepped away.",
  left: "You left the table.",
  disconnected: "Your connection was lost.",
};

/**
 * @typedef {object} SeatStatus
 * @property {string} headline
 * @property {string} detail
 * @property {string} buttonsKey Changes when the buttons do.
 * @property {() => Child} buttons
 * @property {boolean} [spectating] The play is still narrated, with the headline as a note.
 */

/**
 * @param {Feed} feed
 * @param {Room} shown A bust is reported only once the felt has shown it.
 * @param {() => void} buyIn
 * @param {string} satOutReason The reason that the latest event gave.
 * @returns {SeatStatus | null}
 */
export function seatStatus(feed, shown, buyIn, satOutReason) {
  const { room } = feed;
  const seat = mySeat(room);
  /** @param {string} label */
  const leaveButton = (label) => button(label, () => leaveRoom(feed));
  if (!isRunning(room) && !isRunning(shown)) return null;
  if (room.you_are_watching) {
    const buttons = () => [leaveButton("Stop watching"), takeSeatLink(room)];
    const buttonsKey = `watching ${Boolean(takeSeatLink(room))}`;
    return { headline: "You are watching", detail: "", buttonsKey, buttons, spectating: true };
  }
  if (!seat || !isRunning(room)) return null;
  const place = shown.match?.knocked_out?.find((each) => each.seat === seat.seat)?.place;
  if (place) {
    const prize = shown.match?.prizes?.[place - 1];
    const detail = prize ? "Your prize is paid at the end." : "Stay and watch.";
    const headline = `You finished ${ordinal(place)}`;
    const buttons = () => leaveButton("Leave the table");
    return { headline, detail, buttonsKey: "out", buttons, spectating: true };
  }
  if (seat.cover_reason) {
    const buttons = () => button("Reclaim my seat", feed.reclaim, "primary");
    const headline = "A computer is playing for you";
    return { headline, detail: REASONS[seat.cover_reason], buttonsKey: "covered", buttons };
  }
  if (seat.leaving) {
    const buttons = () => button("Stay at the table", feed.reclaim, "primary");
    const detail = "You are cashed out when this hand ends.";
    return { headline: "You are leaving", detail, buttonsKey: "leaving", buttons };
  }
  if (isBroke(room) && isBroke(shown)) {
    const buttons = () => [leaveButton("Leave"), button("Buy in", buyIn, "primary")];
    const headline = isDealtIn(room) ? "You are out of chips" : "Buy in to play";
    return {
      headline,
      detail: expiryWarning(seat, "lose your seat"),
      buttonsKey: "broke",
      buttons,
    };
  }
  if (!seat.sitting_out) return null;
  const buttons = () => [leaveButton("Cash out"), button("I'm back", feed.reclaim, "primary")];
  const why = satOutReason === "away" ? "" : (REASONS[satOutReason] ?? "");
  const detail = `${why} ${expiryWarning(seat, "be cashed out")}`.trim();
  return { headline: "You are sitting out", detail, buttonsKey: "away", buttons };
}

/**
 * @param {Schemas["Seat"]} seat
 * @param {string} fate
 */
function expiryWarning({ kept_until }, fate) {
  if (!kept_until) return "";
  const minutes = Math.round((Date.parse(kept_until) - serverNow()) / 60_000);
  return `You will ${fate} in ${minutes > 1 ? plural(minutes, "minute") : "about a minute"}.`;
}
