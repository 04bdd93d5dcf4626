// Reviewing the last hand without leaving the table. It gives way as soon as the player is in another.

import { preload, withStyles } from "../core/files.js";
import { loadOrOfferReload } from "../screens/reload.js";
import { button } from "../ui/buttons.js";
import { Dialog } from "../ui/dialog.js";
import { h, span } from "../ui/elements.js";
import { useAbortable, useState, useWallet } from "../ui/hooks.js";
import { notify } from "../ui/toasts.js";
import { nextDealClock } from "./dock.js";
import { isAbsent, isCashGame, isDealtIn, mySeat } from "./scene.js";

const GAVE_WAY = "Play has gone on. That hand's review is in your history.";

const loadReview = () =>
  withStyles(import("../history/table-review.js"), "chart.css", "review.css");

/** @typedef {{id: string, code: Awaited<ReturnType<typeof loadReview>>}} Opened */

/**
 * @param {import("./room.js").Sitting} sitting
 * @param {Room} room
 * @param {import("./event-player.js").Playback} playback
 * @returns {[button: Content, dialog: Content]}
 */
export function useHandReview({ feed, game, table }, room, { shown, result }) {
  const [opened, setOpened] = useState(/** @type {Opened | null} */ (null));
  // A dialog would hide the call to a tournament's seat, where they are dealt in meanwhile.
  const isDueElsewhere = useWallet()?.active.some(
    ({ id, tournament_id }) => tournament_id && id !== room.id,
  );
  const isInPlay = Boolean(isDueElsewhere || (room.status === "playing" && isDealtIn(room)));
  const last = result && isDealtIn(shown) && shown.hand?.id;
  const offered = game.has_review && !isInPlay && last;

  // There are only seconds between hands, so the code is fetched while the cards are being turned.
  const isComing = game.has_review && room.status === "review" && isDealtIn(room);
  useAbortable(() => isComing && preload(loadReview()), [isComing]);
  useAbortable(() => {
    if (!opened || !isInPlay) return;
    setOpened(null);
    notify(GAVE_WAY);
  }, [opened, isInPlay]);

  /** @param {string} id */
  async function open(id) {
    const code = await loadOrOfferReload(loadReview());
    if (code) setOpened({ id, code });
  }

  return [
    offered && button("Review", () => open(offered), "", { key: "review" }),
    opened &&
      !isInPlay &&
      h(
        Dialog,
        { title: "Review", beside: timeToRead(room, game, feed), onClose: () => setOpened(null) },
        h(opened.code.TableReview, { id: opened.id, game, table }),
      ),
  ];
}

/** @type {(room: Room, game: Game, feed: Feed) => Content} */
function timeToRead(room, game, feed) {
  const seat = mySeat(room);
  if (isAbsent(seat))
    return span("hint", isCashGame(room) ? "You are sitting out" : "You are away");
  if (!seat?.stack || room.status !== "review" || !room.deadline || room.paused) return null;
  if (room.tournament?.waiting_for === "break") return null;
  // A press that arrives just after the deal must not fold the new hand.
  return [
    nextDealClock(room, game, room.deadline),
    isCashGame(room)
      ? button("Sit out to read on", feed.sitOutNextHand, "small")
      : span("hint", "until the next deal"),
  ];
}
