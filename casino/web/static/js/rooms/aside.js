// The dock of someone who is not playing the hand: covered, sitting out, without chips or watching.

import { counted, ordinal } from "../core/words.js";
import { serverNow } from "../ui/clock.js";
import { button } from "../ui/controls.js";
import { isBroke } from "./buy-in.js";
import { leave } from "./company.js";
import { isDealtIn, isRunning, mySeat } from "./scene.js";
import { seatOffer } from "./watchers.js";

/** @import { Feed } from "./feed.js" */

/** @type {Record<string, string>} */
const REASONS = {
  timeout: "Your time ran out.",
  away: "You stepped away.",
  left: "You left the table.",
  disconnected: "Your connection was lost.",
};

/**
 * @typedef {object} Aside
 * @property {string} headline
 * @property {string} detail
 * @property {string} moves Changes when the buttons do.
 * @property {() => Child} buttons
 * @property {boolean} [follows] The commentary goes on, and the headline is only a note to it.
 */

/**
 * @param {Feed} feed
 * @param {Room} shown A lost stack is told only once the felt has shown it lost.
 * @param {() => void} buyIn
 * @param {string} satOutFor The reason that the latest event gave.
 * @returns {Aside | null}
 */
export function asideOf(feed, shown, buyIn, satOutFor) {
  const { room } = feed;
  const seat = mySeat(room);
  /** @param {string} label */
  const going = (label) => button(label, () => leave(feed));
  if (!isRunning(room) && !isRunning(shown)) return null;
  if (room.you_are_watching) {
    const buttons = () => [going("Stop watching"), seatOffer(room)];
    const moves = `watching ${Boolean(seatOffer(room))}`;
    return { headline: "You are watching", detail: "", moves, buttons, follows: true };
  }
  if (!seat || !isRunning(room)) return null;
  const place = shown.match?.knocked_out?.find((each) => each.seat === seat.seat)?.place;
  if (place) {
    const prize = shown.match?.prizes?.[place - 1] ? "Your prize is paid at the end." : "";
    const [headline, buttons] = [`You finished ${ordinal(place)}`, () => going("Leave the table")];
    return { headline, detail: prize || "Stay and watch.", moves: "out", buttons, follows: true };
  }
  if (seat.cover_reason) {
    const buttons = () => button("Reclaim my seat", feed.reclaim, "primary");
    const headline = "A computer is playing for you";
    return { headline, detail: REASONS[seat.cover_reason], moves: "covered", buttons };
  }
  if (seat.leaving) {
    const buttons = () => button("Stay at the table", feed.reclaim, "primary");
    const detail = "You are cashed out when this hand ends.";
    return { headline: "You are leaving", detail, moves: "leaving", buttons };
  }
  if (isBroke(room) && isBroke(shown)) {
    const buttons = () => [going("Leave"), button("Buy in", buyIn, "primary")];
    const headline = isDealtIn(room) ? "You are out of chips" : "Buy in to play";
    return { headline, detail: keptFor(seat, "lose your seat"), moves: "broke", buttons };
  }
  if (!seat.sitting_out) return null;
  const buttons = () => [going("Cash out"), button("I'm back", feed.reclaim, "primary")];
  const why = satOutFor === "away" ? "" : (REASONS[satOutFor] ?? "");
  const detail = `${why} ${keptFor(seat, "be cashed out")}`.trim();
  return { headline: "You are sitting out", detail, moves: "away", buttons };
}

/**
 * @param {Schemas["Seat"]} seat
 * @param {string} fate
 */
function keptFor({ kept_until }, fate) {
  if (!kept_until) return "";
  const minutes = Math.round((Date.parse(kept_until) - serverNow()) / 60_000);
  return `You will ${fate} in ${minutes > 1 ? counted(minutes, "minute") : "about a minute"}.`;
}
