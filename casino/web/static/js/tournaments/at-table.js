// A visit to one of a scheduled tournament's tables: its news, and the way on to the player's next.

import { failedWith } from "../core/api.js";
import { navigate, showScreen } from "../core/router.js";
import { createStore } from "../core/store.js";
import { childAborter, sleep } from "../core/util.js";
import { afterReveal } from "../core/wallet.js";
import { isRunning } from "../rooms/scene.js";
import { useAbortable, useStore } from "../ui/hooks.js";
import { skipAnimations } from "../ui/motion.js";
import { isAboutASeat, useToldHere } from "../ui/notices.js";
import { notify } from "../ui/toasts.js";
import { followEntry } from "./feed.js";
import { tablePath, tournamentOf, tournamentPath } from "./paths.js";
import { noteCall } from "./seat-call.js";
import { isShownAnyway, WAITS } from "./words.js";

/** A moved player's last result stays up for this long. */
const LAST_LOOK_SECONDS = 3;
/** Their clock may be running at the next table, so the cards get only this long to be turned. */
const TURNING_SECONDS = 2;
const LONGEST_STAY_SECONDS = 6;

/** @typedef {import("./feed.js").TournamentFeed<TournamentEntry>} EntryFeed */
/** @typedef {ReturnType<typeof sitInTournament>} AtTournament */

/**
 * Null unless the room is a table of a tournament that the player may see.
 * @type {(game: string, roomId: string, signal: AbortSignal) => Promise<EntryFeed | null>}
 */
export async function entryAt(game, roomId, signal) {
  const id = tournamentOf(roomId);
  if (!id) return null;
  return followEntry(game, id, signal).catch((error) => {
    if (failedWith(error, "not_found")) return null;
    throw error;
  });
}

/**
 * Where someone belongs who has opened an old table, as after a reload. Nothing, if that is here.
 * @param {TournamentEntry} entry
 * @param {Room | null} room Null if they cannot read it.
 */
export function pathInstead(entry, room) {
  const seat = room ? room.tournament?.your_room_id : entry.your_room_id;
  if (seat && seat !== room?.id && !room?.you_are_watching) return tablePath(entry.game, seat);
  return room ? undefined : tournamentPath(entry);
}

/**
 * @param {EntryFeed} entry
 * @param {Feed} feed
 * @param {Store<import("../rooms/event-player.js").Playback>} playback
 * @param {AbortSignal} signal
 */
export function sitInTournament(entry, feed, playback, signal) {
  const { game, id, ...first } = feed.get();
  if (first.you !== null) noteCall(entry.get().id, id);
  /** A rank would give away a result whose cards are still being turned. */
  const shown = createStore(entry.get());
  entry.subscribe(() => afterReveal(() => shown.set(entry.get())), signal);

  /** An organiser who plays may look in at other tables. */
  const seatOnArrival = first.you_are_watching && first.tournament?.your_room_id;

  /** The room hears first of a move from it, and the entry of anything later. */
  function nextTable() {
    const room = feed.get();
    if (room.you !== null && isRunning(room) && !feed.gone.get()) return null;
    const seats = [entry.get().your_room_id, room.tournament?.your_room_id];
    return seats.find((seat) => seat && seat !== id) ?? null;
  }

  let isGoing = false;
  async function goOnIfMoved() {
    const next = nextTable();
    if (isGoing || !(feed.gone.get() || (next && next !== seatOnArrival))) return;
    isGoing = true;
    await Promise.race([lastLook(), sleep(LONGEST_STAY_SECONDS, signal)]);
    if (signal.aborted) return;
    // Opened afresh, this table leads wherever they now belong.
    const path = nextTable();
    if (path) navigate(tablePath(game, path), { replace: true });
    else showScreen();
  }

  async function lastLook() {
    const catchingUp = childAborter(signal);
    const stopIfLevel = () => playback.get().shown === feed.get() && catchingUp.abort();
    playback.subscribe(stopIfLevel, catchingUp.signal);
    stopIfLevel();
    await sleep(TURNING_SECONDS, catchingUp.signal);
    if (!catchingUp.signal.aborted) skipAnimations();
    await sleep(LONGEST_STAY_SECONDS, catchingUp.signal);
    if (playback.get().result && !feed.gone.get() && !document.hidden) {
      await sleep(LAST_LOOK_SECONDS, signal);
    }
  }

  for (const store of [entry, feed, feed.gone]) store.subscribe(goOnIfMoved, signal);
  queueMicrotask(goOnIfMoved);
  return { ...entry, get: shown.get, subscribe: shown.subscribe, nextTable };
}

/**
 * Says the tournament's news in passing, so that none of it has to be dismissed during a hand.
 * @param {{tournament: AtTournament}} props
 */
export function TournamentNews({ tournament }) {
  const { id, hand_for_hand } = useStore(tournament);
  const told = useToldHere(
    (notice) => notice.tournament_id === id && (isAboutASeat(notice) || isShownAnyway(notice)),
  );
  const seated = told.findLast(isAboutASeat);
  useAbortable(() => seated && notify(seated.text), [seated?.id]);
  useAbortable(
    (signal) => hand_for_hand && notify(WAITS.hand_for_hand.join(". "), "news", signal),
    [hand_for_hand],
  );
  return null;
}
