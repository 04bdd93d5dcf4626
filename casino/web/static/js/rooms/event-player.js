// Animates a room's events on the felt, one at a time. After each answer's events its snapshot is
// drawn, so a missed or unknown event cannot spoil the table.

import { logErrors } from "../core/util.js";
import { holdWallet } from "../core/wallet.js";
import { beginScene, skipAnimations } from "../ui/motion.js";
import { roomEventLine, sceneAfter, sceneOf } from "./scene.js";

/** With more events than this waiting, the animations are skipped. */
const MAX_BACKLOG = 40;

/**
 * @typedef {object} Listener
 * @property {(line: string, event: RoomEvent, news: boolean | null) => void} onLine `news` is null
 *   for what happened before the player came, and false for what the result is about to say.
 * @property {(room: Room) => void} onCaughtUp The felt now shows this room.
 */

/**
 * @param {TableModule} table
 * @param {Felt} felt
 * @param {Room} first Its events are logged, but not animated.
 * @param {Listener} listener
 */
export function eventPlayer(table, felt, first, listener) {
  /** @type {Room[]} */
  const queue = [];
  /** @type {Scene} */
  let scene = { ...sceneOf(first), table: null };

  /**
   * @param {Room} room
   * @param {RoomEvent} event
   * @param {boolean} live
   */
  function advance(room, event, live) {
    const known = event.hand_id === room.hand?.id ? room.hand : null;
    const result = known?.status === "settled" ? known.result : null;
    scene = sceneAfter(table.advance(scene, event, result) ?? scene, event, room);
    if (event.type === "hand_ended")
      scene = { ...scene, explanation: result && known?.explanation };
    const own = roomEventLine(scene, event, room);
    const line = own ?? table.narrate(scene, event);
    const ending = own ? event.type === "hand_voided" : Boolean(result && scene.result);
    if (line) listener.onLine(line, event, live ? !ending : null);
  }

  /** @param {Room} room */
  function drawSnapshot(room) {
    scene = sceneOf(room);
    felt.draw(scene);
  }

  /** @type {NonNullable<Felt["show"]>} */
  const show = async (event, before, after) => felt.show?.(event, before, after);

  async function playQueue() {
    beginScene();
    while (queue.length) {
      const [room] = queue;
      if (queue.flatMap(({ events }) => events).length > MAX_BACKLOG) skipAnimations();
      for (const event of room.events) {
        const before = scene;
        logErrors(() => advance(room, event, true));
        await show(event, before, scene).catch(reportError);
      }
      logErrors(() => drawSnapshot(room));
      queue.shift();
      logErrors(() => listener.onCaughtUp(room));
    }
  }

  for (const event of first.events) logErrors(() => advance(first, event, false));
  drawSnapshot(first);

  /** @param {Room} room */
  return (room) => {
    if (queue.push(room) === 1) holdWallet(playQueue);
  };
}
