// Leaving a room, and saying first what that means for the player's chips.

import { coins } from "../core/format.js";
import { navigate, screenSignal } from "../core/router.js";
import { tournamentPath } from "../tournaments/paths.js";
import { declineSeats } from "../tournaments/seat-call.js";
import { button, submitButton } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { div, h, p } from "../ui/elements.js";
import { Form } from "../ui/forms.js";
import { useStore } from "../ui/hooks.js";
import {
  computersCover,
  isBroke,
  isCashGame,
  isDealtIn,
  isRunning,
  myKnockOut,
  myLedgerRow,
  mySeat,
  runsUnseated,
} from "./scene.js";

/** @param {Room} room */
export const leaveLabel = (room) =>
  room.you_are_watching ? "Stop watching" : isCashGame(room) ? "Cash out" : "Leave the table";

/** @param {Feed} feed */
export function leaveRoom(feed) {
  const room = feed.get();
  if (room.tournament && !(mySeat(room) && isRunning(room))) {
    return navigate(tournamentPath({ game: room.game, id: room.tournament.id }), { replace: true });
  }
  if (!isRunning(room) || room.you_are_watching || isBroke(room)) return leave(feed);
  const [title, yes] = isCashGame(room)
    ? ["Cash out?", "Cash out"]
    : [room.match?.level ? "Leave the tournament?" : "Leave the match?", "Leave"];
  // The question stays up until the player has left, so a failure is told where they can try again.
  openDialog(title, (close) =>
    h(
      Form,
      { submit: () => leave(feed) },
      p("", whatBecomesOfChips(useStore(feed))),
      div(
        "row end",
        button("Cancel", () => close()),
        submitButton(yes),
      ),
    ),
  );
}

/** @param {Feed} feed */
async function leave(feed) {
  const [room, visit] = [feed.get(), screenSignal()];
  // An organiser has no place there to give up.
  if (runsUnseated(room)) return navigate(`/club/${room.club_id}`, { replace: true });
  if (room.status !== "closed") await feed.leave();
  if (room.tournament) declineSeats(room.tournament.id);
  if (visit.aborted) return;
  // They stay on, to see how their night went.
  if (isCashGame(room) && !room.you_are_watching && myLedgerRow(room)?.bought_in)
    feed.gone.set(true);
  else navigate("/", { replace: true });
}

/** @param {Room} room */
function whatBecomesOfChips(room) {
  const seat = mySeat(room);
  if (!isRunning(room)) return "Play is over, and you have been paid. You give up your seat.";
  if (isCashGame(room)) {
    const paid =
      room.status === "playing" && isDealtIn(room)
        ? "If you are still in this hand you give up your turns, and your chips go to your wallet when it ends."
        : `Your ${coins(seat?.stack ?? 0)} in chips go to your wallet.`;
    const where = room.house_table ? " to these stakes" : "";
    const back = `If you come back${where} within an hour, you must bring at least as much.`;
    return seat?.removed ? paid : `${paid} ${back}`;
  }
  if (!room.match?.level) {
    return "A computer will play any chips you have. What is left goes to your wallet when the match ends.";
  }
  const absent = computersCover(room)
    ? "A computer will play your chips."
    : "Nobody plays your chips. Your seat posts the blinds, checks and folds until they run out.";
  const chips = myKnockOut(room) ? "You give up your seat in this room." : absent;
  return `${chips} Any prize goes to your wallet when the tournament ends.`;
}
