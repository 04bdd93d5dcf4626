// Plays a room's events on the felt, one at a time, and keeps what the felt has shown so far.
// After each answer's events its snapshot is drawn, so a missed or unknown event cannot spoil it.

import { createStore } from "../core/store.js";
import { logErrors } from "../core/util.js";
import { holdWallet } from "../core/wallet.js";
import { isTermsEvent } from "../tables/scene.js";
import { announce, spoken } from "../ui/announce.js";
import { serverNow } from "../ui/countdown.js";
import { beginScene, setUrgent, skipAnimations } from "../ui/motion.js";
import { lineFor } from "./commentary.js";
import { isAbsent, isDealtIn, mySeat, sceneAfter, sceneOf } from "./scene.js";

/** With more events than this waiting, the animations are skipped. */
const MAX_BACKLOG = 40;
/** Events that arrive this late, as on a phone that has woken, are not animated. */
const STALE_MS = 10_000;
/** How long the felt may lag behind once the player's clock is running. */
const CATCH_UP_MS = 1200;
/** How long a result stays up, unless the player moves on. */
const READING_MS = 5000;

/**
 * @typedef {object} Playback
 * @property {Room} shown The room that the felt has caught up with. The feed's may be newer.
 * @property {Explanation | null} result That of `shown`, until the next deal begins.
 * @property {string} line The newest line of the log.
 */

/**
 * @param {Feed} feed The events that it starts with are logged, but not animated.
 * @param {TableModule} table
 * @param {Felt} felt
 * @param {import("./log.js").PlayLog} log
 * @param {AbortSignal} signal
 * @returns {Store<Playback>}
 */
export function eventPlayer(feed, table, felt, log, signal) {
  const first = feed.get();
  const opening = `Hand ${first.match?.hand_number ?? 1}`;
  const playback = createStore({
    shown: first,
    result: first.hand?.explanation ?? null,
    line: opening,
  });
  /** @param {Partial<Playback>} change */
  const update = (change) => playback.set({ ...playback.get(), ...change });

  /** @type {Room[]} */
  const queue = [];
  /** @type {import("./scene.js").RoomScene} */
  let scene = { ...sceneOf(first), table: null, iAmAbsent: false };
  /** When the player will have had time to read the result. */
  let readAt = serverNow() + READING_MS;
  let stopReading = () => {};
  let hurry = { against: "", timer: 0 };

  /**
   * @param {Room} room
   * @param {RoomEvent} event
   * @param {boolean} live
   */
  function advance(room, event, live) {
    const known = event.hand_id === room.hand?.id ? room.hand : null;
    const result = known?.status === "settled" ? known.result : null;
    const before = scene;
    scene = sceneAfter(table.advance(scene, event, result) ?? scene, event, room);
    if (event.type === "hand_ended")
      scene = { ...scene, explanation: result && known?.explanation };
    const line = lineFor(event, before, scene, room, table);
    if (!line) return;
    log.add(line, event);
    update({ line });
    const isSettling =
      result && scene.result && !isTermsEvent(event) && !/^(match|seat)_/.test(event.type);
    // The result is read out whole, and says what these lines do.
    if (live && !isSettling && event.type !== "hand_voided") announce(line);
  }

  /** @param {Room} room */
  function drawSnapshot(room) {
    const earlier = scene.people;
    scene = sceneOf(room);
    // Only a seat has an avatar, and someone who has just left theirs is still on the felt.
    for (const each of scene.people)
      each.avatar ??= earlier.find(({ id }) => id && id === each.id)?.avatar;
    felt.draw(scene);
  }

  /** @param {Room} room */
  function catchUp(room) {
    const [{ hand }, earlier] = [room, playback.get().shown.hand];
    if (hand?.explanation && (hand.id !== earlier?.id || hand.status !== earlier.status)) {
      readAt = serverNow() + READING_MS;
      announce(spoken(hand.explanation));
    }
    update({ shown: room, result: hand?.explanation ?? null });
  }

  /** The table does not wait for someone who is out of the next hand, so their page does. */
  function isBeingRead() {
    const { shown, result } = playback.get();
    if (!result || readAt <= serverNow() || document.hidden) return false;
    if ([shown, ...queue].some((room) => choseToGoOn(room) || hasTurn(room))) return false;
    // Waiting at every result would leave an onlooker further behind with each hand.
    const isOutdated = queue.some(({ hand }) => hand?.explanation && hand.id !== shown.hand?.id);
    return !isOutdated || (isDealtIn(shown) && !isAbsent(mySeat(shown)));
  }

  /** @returns {Promise<void>} */
  const reading = () =>
    new Promise((done) => {
      stopReading = done;
      setTimeout(done, readAt - serverNow());
    });

  /** @param {Room} room The latest. The cards give way to the player's clock, and to a result. */
  function pace(room) {
    const isOvertaken = queue.some(({ hand }) => hand?.explanation && hand.id !== room.hand?.id);
    setUrgent(hasTurn(room) || isOvertaken);
    const reviewEnds = room.status === "review" ? room.deadline : null;
    const against = (hasTurn(room) ? room.hand?.turn : reviewEnds) ?? "";
    if (against === hurry.against) return;
    clearTimeout(hurry.timer);
    const ms = reviewEnds ? Date.parse(reviewEnds) - serverNow() - READING_MS : CATCH_UP_MS;
    hurry = {
      against,
      timer: against ? setTimeout(() => queue.length && skipAnimations(), ms) : 0,
    };
  }

  /** @type {NonNullable<Felt["show"]>} */
  const show = async (event, before, after) => felt.show?.(event, before, after);

  async function playQueue() {
    beginScene();
    while (queue.length && !signal.aborted) {
      const [room] = queue;
      if (room.hand?.id !== playback.get().shown.hand?.id) {
        if (isBeingRead()) await reading();
        update({ result: null });
      }
      if (queue.flatMap(({ events }) => events).length > MAX_BACKLOG) skipAnimations();
      for (const event of room.events) {
        if (signal.aborted) return;
        const before = scene;
        logErrors(() => advance(room, event, true));
        await show(event, before, scene).catch(reportError);
      }
      logErrors(() => drawSnapshot(room));
      queue.shift();
      if (!signal.aborted) logErrors(() => catchUp(room));
    }
  }

  for (const event of first.events) logErrors(() => advance(first, event, false));
  drawSnapshot(first);
  feed.subscribe(() => {
    const isIdle = queue.push(feed.get()) === 1;
    pace(feed.get());
    if (isIdle) holdWallet(playQueue);
    else if (!isBeingRead()) stopReading();
    const [oldest] = feed.get().events;
    if (oldest && Date.parse(oldest.at) < serverNow() - STALE_MS) skipAnimations();
  }, signal);
  signal.addEventListener("abort", () => (clearTimeout(hurry.timer), stopReading()));
  return playback;
}

/** @param {Room} room */
const hasTurn = ({ hand }) => Boolean(hand?.legal_actions.length);

/** @param {Room} room By Next hand or Ready, on any device. */
const choseToGoOn = (room) =>
  mySeat(room)?.ready ||
  room.events.some(({ type, seat, ready }) =>
    type === "match_started"
      ? room.you !== null
      : type === "ready_changed" && ready && seat === room.you,
  );
