// The buttons that open a check. Its code is loaded only when one is pressed.

import { loadOrOfferReload } from "../screens/reload.js";
import { button } from "../ui/buttons.js";
import { icon } from "../ui/icon.js";

/**
 * @param {PastHand} hand
 * @param {Game} [game]
 */
export function checkDealButton(hand, game) {
  const open = async () =>
    (await loadOrOfferReload(import("./deal-dialog.js")))?.checkDeal(hand, game);
  return button([icon("shield"), "Check this deal"], open, "primary");
}

/** @param {Room} room Gives nothing unless the seats of its latest match were drawn. */
export function checkSeatDrawButton({ match, seats }) {
  if (!match?.seat_draw) return null;
  const draw = match.seat_draw;
  const open = async () =>
    (await loadOrOfferReload(import("./seat-draw-dialog.js")))?.checkSeatDraw(draw, match, seats);
  return button([icon("shield"), "Check the seat draw"], open, "small");
}

/** @param {TournamentEntry} tournament A scheduled one that has started. */
export function checkDrawsButton(tournament) {
  const open = async () =>
    (await loadOrOfferReload(import("./draws-dialog.js")))?.checkDraws(tournament);
  return button([icon("shield"), "Check the seat draws"], open, "small");
}
