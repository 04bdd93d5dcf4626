// Tells a player of their turns while they look at another screen, such as their history.
// Only the tab that had the table open does this, since following a room keeps its player present.

import { casino } from "../core/api.js";
import { myId, onSessionChange } from "../core/session.js";
import { showTurnInTitle } from "../core/title.js";
import { childAborter } from "../core/util.js";
import { sound } from "../ui/sound.js";
import { notify } from "../ui/toasts.js";

let watching = childAborter();

export const stopWatchingForTurns = () => watching.abort();

/**
 * Until no turn can come: the match ends, or the player is no longer in it.
 * @param {Game} game
 * @param {Room} last As the table's screen last had it.
 */
export function watchForTurns(game, last) {
  stopWatchingForTurns();
  if (!mayGetATurn(last)) return;
  const { signal } = (watching = childAborter());
  /** @type {string | null | undefined} */
  let turn;
  let thisTurn = childAborter(signal);

  /** @param {Room} room */
  function onUpdate(room) {
    if (!mayGetATurn(room)) return stopWatchingForTurns();
    const mine = room.hand?.legal_actions.length ? room.hand.turn : null;
    if (mine === turn) return;
    thisTurn.abort();
    [turn, thisTurn] = [mine, childAborter(signal)];
    if (!mine) return;
    showTurnInTitle(thisTurn.signal);
    // They know of the turn that they walked away from.
    if (mine === last.hand?.turn) return;
    sound("turn");
    notify(`It is your turn at ${game.name}. Go back to your table.`, "news", thisTurn.signal);
  }

  casino.followRoom(last, { onUpdate, onError: stopWatchingForTurns, signal });
  onUpdate(last);
}

/** @param {Room} room */
function mayGetATurn({ status, seats }) {
  const seat = seats.find(({ player }) => player && player.id === myId());
  const isIn = seat && !seat.covered && !seat.sitting_out && !seat.leaving;
  return isIn && (status === "playing" || status === "review");
}

onSessionChange(stopWatchingForTurns);
