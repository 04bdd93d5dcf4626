// For someone who has left a room or lost their seat: the server's notice of why, how they did, and
// the way back.

import { myId } from "../core/session.js";
import { handPath } from "../history/paths.js";
import { sitAgainButton } from "../lobby/sit-dialog.js";
import { button, link } from "../ui/buttons.js";
import { closeDialogs } from "../ui/dialog.js";
import { div, h, p } from "../ui/elements.js";
import { useLayoutEffect } from "../ui/hooks.js";
import { Notices, useNotices } from "../ui/notices.js";
import { forgetInvite, invitePath, savedInvite } from "./invites.js";
import { RoomKind } from "./room-kind.js";
import { isCashGame, isDealtIn } from "./scene.js";
import { FinalStandings, ledgerList, verdictOf } from "./standings.js";

/** Notices after which the invite no longer lets them in. */
const FINAL = ["removed", "room_closed"];
/** At a cash table, their `coins` is what the player won or lost in all. */
const PAYING = ["cashed_out", "removed", "unseated"];

/** @param {{id: string, game: Game, table: TableModule, last?: Room, hasLeft?: boolean, onLastHand?: () => void}} props `last` is as they last saw it. */
export function NoSeat({ id, game, table, last, hasLeft, onLastHand }) {
  /** @param {Schemas["Notice"]} notice */
  const about = (notice) => notice.room_id === id;
  const notices = useNotices(about);
  const isFinal = notices.some(({ type }) => FINAL.includes(type));
  useLayoutEffect(() => void (isFinal && forgetInvite(id)), [isFinal]);
  useLayoutEffect(() => (closeDialogs(), scrollTo(0, 0)), []);

  const code = !isFinal && savedInvite(id)?.code;
  const wasAtCash = last && isCashGame(last) && !last.you_are_watching;
  const paid = notices.findLast(
    ({ type, match_id }) => (!last || match_id === last.match?.id) && PAYING.includes(type),
  );
  const isInHand = wasAtCash && hasLeft && !paid && last.status === "playing" && isDealtIn(last);
  const title = wasAtCash ? "You have left the table" : "You are not in this room";
  return div(
    "page no-seat",
    h("h1", {}, last?.you_are_watching ? "You are no longer watching" : title),
    last?.club_id && h(RoomKind, { room: last }),
    h(Notices, { about }),
    isInHand && p("", "Your chips go to your wallet when the hand ends."),
    last?.match?.standings && p("", "You no longer have a seat in this room."),
    div(
      "row fill",
      link("Go to the lobby", "/", "primary"),
      last?.house_table && sitAgainButton(last.house_table, { game, table }),
      code && link("Open the invite", invitePath(game.id, code)),
      paid?.hand_id && link("See your last hand", handPath(paid.hand_id)),
    ),
    wasAtCash && typeof paid?.coins === "number" && ledgerAsLeft(last, paid.coins),
    last?.match?.standings && lastMatch(last.match, last.seats, onLastHand),
  );
}

/**
 * Only members read a running game's ledger. So this is the last that the player saw, with their
 * own row finished from the notice.
 * @param {Room} room
 * @param {number} net
 */
function ledgerAsLeft({ match, seats }, net) {
  const rows = (match?.ledger ?? []).map((row) =>
    row.player.id === myId()
      ? { ...row, net, stack: 0, cashed_out: net + row.bought_in - row.voids }
      : row,
  );
  return div(
    "panel stack",
    h("h2", {}, "Ledger"),
    ledgerList(
      rows.sort((a, b) => b.net - a.net),
      seats,
      "left",
    ),
    p("hint", "The others' figures are as you last saw them, without any hand that was open."),
  );
}

/** @type {(match: Schemas["Match"], seats: Schemas["Seat"][], onLastHand?: () => void) => VNode} */
const lastMatch = (match, seats, onLastHand) =>
  div(
    "panel stack",
    div(
      "heading",
      h("h2", {}, verdictOf(match) ?? "How it ended"),
      onLastHand && button("See the last hand", onLastHand, "quiet small"),
    ),
    h(FinalStandings, { match, seats }),
  );
