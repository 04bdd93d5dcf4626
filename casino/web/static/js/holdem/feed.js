// Keeps up with a room: a snapshot first, then long polls for what follows its cursor.

import { api, refusedWith, sleep } from "../core/api.js";
import { randomHex } from "../core/random.js";
import { keep, nextDeal, witness } from "../fairness/kept.js";
import { syncClock } from "../ui/clock.js";

const ROOM = "/v1/games/holdem/rooms/{id}";
const WAIT_SECONDS = 20;
const RECONNECT_SECONDS = 1;

/**
 * @typedef {object} Listener
 * @property {(room: Room) => void} news Gets each event once, in order.
 * @property {(connected: boolean) => void} connection
 * @property {() => void} gone The player no longer has a seat here.
 */

/** @typedef {ReturnType<typeof roomFeed>} Feed */

/**
 * The room, with all the player's events so far.
 * @param {string} id
 * @param {AbortSignal} signal
 */
export const loadRoom = (id, signal) =>
  api("get", ROOM, { path: { id }, query: { after: 0 }, signal });

/**
 * @param {Room} first
 * @param {Listener} listener
 * @param {AbortSignal} leaving
 */
export function roomFeed(first, listener, leaving) {
  const path = { id: first.id };
  const stopper = new AbortController();
  const signal = AbortSignal.any([leaving, stopper.signal]);
  let latest = first;

  /** @param {Room} room Answers to polls and to moves overlap, and may cross. */
  function accept(room) {
    if (signal.aborted || room.cursor < latest.cursor) return;
    const before = latest;
    latest = { ...room, events: room.events.filter((event) => event.cursor > before.cursor) };
    syncClock(room.server_time);
    witness(latest, before);
    listener.news(latest);
  }

  async function follow() {
    let wait = WAIT_SECONDS;
    while (!signal.aborted && latest.status !== "closed") {
      try {
        const query = { after: latest.cursor, wait };
        const room = await api("get", ROOM, { path, query, signal, retry: false });
        listener.connection(true);
        wait = WAIT_SECONDS;
        accept(room);
      } catch (error) {
        if (signal.aborted) return;
        if (refusedWith(error, "not_found")) return listener.gone();
        listener.connection(false);
        // No waiting on the next try, so that its answer shows at once that we are back.
        wait = 0;
        await sleep(RECONNECT_SECONDS);
      }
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

  syncClock(first.server_time);
  witness(first);
  follow();

  return {
    get room() {
      return latest;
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
      stopper.abort();
      return api("post", `${ROOM}/leave`, { path });
    },
  };
}
