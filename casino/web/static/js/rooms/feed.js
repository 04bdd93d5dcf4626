// Keeps up with a room: a snapshot first, then long polls for what follows its cursor.

import { api, failedWith, gameApi } from "../core/api.js";
import { startPolling } from "../core/polling.js";
import { childAborter, randomHex } from "../core/util.js";
import { nextDealKey, saveCommitment, saveDeal, savedSeed } from "../fairness/saved-deals.js";
import { syncClock } from "../ui/clock.js";
import { forgetInvite, saveInvite, watchAgain } from "./invites.js";
import { isRunning, mySeat } from "./scene.js";

const ROOM = "/rooms/{id}";
/** While a clock may be running, a stalled poll has to be noticed within five seconds. */
const WAIT_SECONDS = { playing: 2.5, idle: 20 };

/** @param {Room} room Once the player is ready, their match may start at any moment. */
const mayBeTimed = (room) => isRunning(room) || mySeat(room)?.ready;

/**
 * @typedef {object} Listener
 * @property {(room: Room, before: Room) => void} onUpdate Gets each event once, in order.
 * @property {() => void} onLeave
 * @property {() => void} onSeatLost The player no longer has a seat here.
 */

/**
 * The room, with all the player's events so far. Null if they have nothing to see in it.
 * @param {string} game
 * @param {string} id
 * @param {AbortSignal} signal
 */
export async function loadRoom(game, id, signal) {
  try {
    return await gameApi(game, "get", ROOM, { path: { id }, query: { after: 0 }, signal });
  } catch (error) {
    if (!failedWith(error, "not_found")) throw error;
    return (await watchAgain(id, { signal })) ?? roomFromHistory(id, { signal });
  }
}

/**
 * @param {Room} first
 * @param {Listener} listener
 * @param {AbortSignal} leaving
 */
export function roomFeed(first, listener, leaving) {
  const [game, path] = [first.game, { id: first.id }];
  const [reading, polling] = [childAborter(leaving), childAborter(leaving)];
  const { signal } = reading;
  let latest = first;
  /** The seed for the next hand, which stays the same however often it is sent. */
  let nextSeed = { commitment: "", seed: "" };

  /** @param {Room} room Answers to polls and moves may overlap, or arrive out of order. */
  function accept(room) {
    if (signal.aborted || room.cursor < latest.cursor) return;
    const before = latest;
    latest = { ...room, events: room.events.filter((event) => event.cursor > before.cursor) };
    // Whoever blocks another member loses their seat as the match ends. Show the room as closed.
    if (room.you === null && !room.you_are_watching) latest.status = "closed";
    if (latest.status === "closed") close();
    if (room.server_time) syncClock(room.server_time);
    if (room.next_commitment) saveCommitment(latest, before);
    saveInvite(latest, latest.invite_code);
    autoSendSeed();
    listener.onUpdate(latest, before);
  }

  function close() {
    polling.abort();
    forgetInvite(first.id);
  }

  /** Cash games and tournaments deal without waiting for Next hand, but each hand needs a seed. */
  function autoSendSeed() {
    const { status, you, terms, next_commitment } = latest;
    if (status !== "review" || you === null || terms.format === "match") return;
    if (nextSeed.commitment !== next_commitment) postWithSeed("next-hand", false).catch(() => null);
  }

  /**
   * @param {number} wait
   * @param {CallOptions} sending
   */
  async function poll(wait, sending) {
    try {
      return await gameApi(game, "get", ROOM, {
        ...sending,
        path,
        query: { after: latest.cursor, wait },
      });
    } catch (error) {
      if (!failedWith(error, "not_found")) throw error;
      const watched = await watchAgain(first.id, sending);
      if (watched) return watched;
      if (!latest.match) throw error;
      const ended = await roomFromHistory(first.id, sending);
      if (!ended || ended.match?.id !== latest.match.id) throw error;
      return { ...ended, cursor: latest.cursor };
    }
  }

  const request = () => ({ path, query: { after: latest.cursor }, signal });

  /**
   * Sends a seed for the next deck's commitment, and saves both once they are accepted.
   * @param {"ready" | "next-hand"} route
   * @param {false} [ready]
   */
  async function postWithSeed(route, ready) {
    const [deal, commitment] = [nextDealKey(latest), latest.next_commitment];
    if (route === "next-hand" && nextSeed.commitment !== commitment) {
      nextSeed = { commitment, seed: savedSeed(latest) ?? randomHex() };
    }
    const seed = route === "ready" ? randomHex() : nextSeed.seed;
    const body = { commitment, client_seed: seed, ready };
    const room = await gameApi(game, "post", `${ROOM}/${route}`, { ...request(), body });
    saveDeal(deal, { commitment, seed });
    accept(room);
  }

  if (first.status === "closed") close();
  else {
    syncClock(first.server_time);
    saveCommitment(first);
    saveInvite(first, first.invite_code);
    autoSendSeed();
  }
  const wait = () => WAIT_SECONDS[mayBeTimed(latest) && !document.hidden ? "playing" : "idle"];
  const pollNow = startPolling(
    { request: poll, onAnswer: accept, onError: listener.onSeatLost, wait },
    polling.signal,
  );

  return {
    get room() {
      return latest;
    },
    /** For news that no event brings, such as a void or a member's coins. */
    async refresh() {
      if (!polling.signal.aborted) return pollNow();
      const room = await loadRoom(game, first.id, signal);
      if (room) accept({ ...room, cursor: latest.cursor, events: [] });
    },
    ready: () => postWithSeed("ready"),
    unready: () =>
      gameApi(game, "post", `${ROOM}/ready`, { ...request(), body: { ready: false } }).then(accept),
    start: () => gameApi(game, "post", `${ROOM}/start`, request()).then(accept),
    stepAway: () => gameApi(game, "post", `${ROOM}/away`, request()).then(accept),
    reclaim: () => gameApi(game, "post", `${ROOM}/reclaim`, request()).then(accept),
    end: () => gameApi(game, "post", `${ROOM}/end`, request()).then(accept),
    /**
     * @param {number} amount
     * @param {string} key Reused until an answer comes.
     */
    async buyIn(amount, key) {
      const body = { amount };
      const { cursor } = await gameApi(game, "post", `${ROOM}/buy-in`, { path, body, key, signal });
      // That answer has no events, and the log needs them.
      if (cursor > latest.cursor) pollNow();
    },
    /** @param {Action} body */
    act: (body) => gameApi(game, "post", `${ROOM}/actions`, { ...request(), body }).then(accept),
    /** @param {Schemas["Reaction"]["reaction"]} reaction */
    react: (reaction) =>
      gameApi(game, "post", `${ROOM}/reactions`, { ...request(), body: { reaction } }).then(accept),
    /** @param {string} player_id */
    remove: (player_id) =>
      gameApi(game, "delete", `${ROOM}/members/{player_id}`, { path: { ...path, player_id } }),

    // Without `hand_id` a late request is refused, not ignored, so we know if our seed counted.
    nextHand: () =>
      postWithSeed("next-hand").catch((error) => {
        if (!failedWith(error, "not_in_review", "stale_commitment")) throw error;
      }),

    /** Stops polling first, or the poll would report the player's own exit as a lost seat. */
    leave() {
      listener.onLeave();
      reading.abort();
      polling.abort();
      if (latest.you_are_watching) forgetInvite(first.id);
      // Someone who has already lost their seat has what they asked for.
      return gameApi(game, "post", `${ROOM}/leave`, { path }).catch((error) => {
        if (!failedWith(error, "not_found")) throw error;
      });
    },
  };
}

/**
 * For a room that the player can no longer read, as after a block: a closed room, built from
 * the last match in their history.
 * @param {string} id
 * @param {CallOptions} sending
 * @returns {Promise<Room | null>}
 */
async function roomFromHistory(id, sending) {
  const matches = await api("get", "/v1/me/matches", { ...sending, query: { limit: 5 } });
  const match = matches.items.find(({ room_id }) => room_id === id);
  if (!match) return null;
  // A running cash game is not in the history yet. If they last played in one, this match is old.
  const inGame = { ...sending, query: { game: match.game, limit: 1 } };
  const [latest] = (await api("get", "/v1/me/hands", inGame)).items;
  const goesOn = latest && !matches.items.some((each) => each.id === latest.match_id);
  if (match.format === "cash" && goesOn) return null;
  const query = { match: match.id, limit: 1 };
  const [last] = (await api("get", "/v1/me/hands", { ...sending, query })).items;
  /** @type {PastHand | null} */
  const hand = last ?? null;
  const { format, stakes, buy_in } = match;
  const unknown = { turn_seconds: 0, time_bank_seconds: 0, computers: false, watchers: false };
  return {
    id,
    game: match.game,
    visibility: match.visibility,
    status: "closed",
    terms: { format, stakes: stakes ?? undefined, buy_in, ...unknown },
    match: {
      ...match,
      hand_number: hand?.hand_number ?? 0,
      hands: format === "match" ? match.hands_dealt : 0,
      ending: false,
      ended_early: false,
      level: null,
      prizes: null,
      knocked_out: null,
    },
    hand,
    seats: [],
    you: null,
    you_are_watching: false,
    you_may_buy: null,
    watchers: 0,
    watching: [],
    people_needed: 0,
    creator: null,
    invite_code: null,
    start_blockers: [],
    next_commitment: "",
    server_time: "",
    deadline: null,
    cursor: 0,
    events: [],
    resync: true,
  };
}
