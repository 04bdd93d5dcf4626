// Keeps up with a room: a snapshot first, then long polls for what follows its cursor.

import { api, refusedWith } from "../core/api.js";
import { follow } from "../core/follow.js";
import { randomHex } from "../core/random.js";
import { stopper } from "../core/timing.js";
import { keep, nextDeal, witness } from "../fairness/kept.js";
import { syncClock } from "../ui/clock.js";
import { lastMatchIn } from "./parted.js";
import { isRunning } from "./scene.js";

const ROOM = "/v1/games/holdem/rooms/{id}";
/** While a clock may be running, a stalled poll has to be noticed within five seconds. */
const WAIT_SECONDS = { playing: 2.5, idle: 20 };

/** @param {Room} room Once the player is ready, their match may start at any moment. */
const mayBeTimed = (room) => isRunning(room) || (room.you !== null && room.seats[room.you].ready);

/**
 * @typedef {object} Listener
 * @property {(room: Room, before: Room) => void} news Gets each event once, in order.
 * @property {() => void} gone The player no longer has a seat here.
 */

/** @typedef {ReturnType<typeof roomFeed>} Feed */

/**
 * The room, with all the player's events so far. Null if they have nothing to see in it.
 * @param {string} id
 * @param {AbortSignal} signal
 */
export async function loadRoom(id, signal) {
  try {
    return await api("get", ROOM, { path: { id }, query: { after: 0 }, signal });
  } catch (error) {
    if (!refusedWith(error, "not_found")) throw error;
    return lastMatchIn(id, { signal });
  }
}

/**
 * @param {Room} first
 * @param {Listener} listener
 * @param {AbortSignal} leaving
 */
export function roomFeed(first, listener, leaving) {
  const path = { id: first.id };
  const [reading, polling] = [stopper(leaving), stopper(leaving)];
  const { signal } = reading;
  let latest = first;

  /** @param {Room} room Answers to polls and to moves overlap, and may cross. */
  function accept(room) {
    if (signal.aborted || room.cursor < latest.cursor) return;
    const before = latest;
    latest = { ...room, events: room.events.filter((event) => event.cursor > before.cursor) };
    // A block parts the two as their match ends, and for the blocker the room is then over.
    if (room.you === null) latest.status = "closed";
    if (latest.status === "closed") polling.abort();
    if (room.server_time) syncClock(room.server_time);
    if (room.next_commitment) witness(latest, before);
    listener.news(latest, before);
  }

  /**
   * @param {number} wait
   * @param {Sending} sending
   */
  async function ask(wait, sending) {
    try {
      return await api("get", ROOM, { ...sending, path, query: { after: latest.cursor, wait } });
    } catch (error) {
      if (!refusedWith(error, "not_found") || !latest.match) throw error;
      const ended = await lastMatchIn(first.id, sending);
      if (!ended || ended.match?.id !== latest.match.id) throw error;
      return { ...ended, cursor: latest.cursor };
    }
  }

  const here = () => ({ path, query: { after: latest.cursor }, signal });

  /**
   * Answers the next deck's commitment with a new seed, and keeps both once they are accepted.
   * @param {"ready" | "next-hand"} route
   */
  async function seeded(route) {
    const [deal, commitment, seed] = [nextDeal(latest), latest.next_commitment, randomHex()];
    const body = { commitment, client_seed: seed };
    const room = await api("post", `${ROOM}/${route}`, { ...here(), body });
    keep(deal, { commitment, seed });
    accept(room);
  }

  if (first.status === "closed") polling.abort();
  else {
    syncClock(first.server_time);
    witness(first);
  }
  const wait = () => WAIT_SECONDS[mayBeTimed(latest) && !document.hidden ? "playing" : "idle"];
  const askNow = follow({ ask, hear: accept, refused: listener.gone, wait }, polling.signal);

  return {
    get room() {
      return latest;
    },
    /** For news that no event brings, such as a void or a member's coins. */
    async refresh() {
      if (!polling.signal.aborted) return askNow();
      const room = await loadRoom(first.id, signal);
      if (room) accept({ ...room, cursor: latest.cursor, events: [] });
    },
    ready: () => seeded("ready"),
    unready: () => api("post", `${ROOM}/ready`, { ...here(), body: { ready: false } }).then(accept),
    start: () => api("post", `${ROOM}/start`, here()).then(accept),
    stepAway: () => api("post", `${ROOM}/away`, here()).then(accept),
    reclaim: () => api("post", `${ROOM}/reclaim`, here()).then(accept),
    /** @param {Schemas["HoldemAction"]} body */
    act: (body) => api("post", `${ROOM}/actions`, { ...here(), body }).then(accept),
    /** @param {Schemas["Reaction"]["reaction"]} reaction */
    react: (reaction) =>
      api("post", `${ROOM}/reactions`, { ...here(), body: { reaction } }).then(accept),
    /** @param {string} player_id */
    remove: (player_id) =>
      api("delete", `${ROOM}/members/{player_id}`, { path: { ...path, player_id } }),

    // Without `hand_id` a late request is refused, not ignored, so we know if our seed counted.
    nextHand: () =>
      seeded("next-hand").catch((error) => {
        if (!refusedWith(error, "not_in_review", "stale_commitment")) throw error;
      }),

    /** Stops following first, or the poll would report the player's own exit as a surprise. */
    leave() {
      reading.abort();
      polling.abort();
      return api("post", `${ROOM}/leave`, { path });
    },
  };
}
