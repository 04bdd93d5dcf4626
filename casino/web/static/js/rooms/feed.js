// Keeps up with a room: a snapshot first, then the stream for what follows its cursor.

import { api, casino, failedWith, gameApi } from "../core/api.js";
import { childAborter, logErrors, randomHex } from "../core/util.js";
import { nextDealKey, saveCommitment, saveDeal, savedSeed } from "../fairness/saved-deals.js";
import { syncClock } from "../ui/clock.js";
import { forgetInvite, saveInvite, watchAgain } from "./invites.js";

const ROOM = "/rooms/{id}";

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
  const [reading, following] = [childAborter(leaving), childAborter(leaving)];
  const { signal } = reading;
  let latest = first;
  let updates = follow();
  /** The seed for the next hand, which stays the same however often it is sent. */
  let nextSeed = { commitment: "", seed: "" };

  function follow() {
    return casino.followRoom(latest, { onUpdate: accept, onError, signal: following.signal });
  }

  /** @param {Room} room */
  function accept(room) {
    if (signal.aborted) return;
    const before = latest;
    latest = { ...room };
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
    following.abort();
    forgetInvite(first.id);
  }

  /** Cash games and tournaments deal without waiting for Next hand, but each hand needs a seed. */
  function autoSendSeed() {
    const { status, you, terms, next_commitment } = latest;
    if (status !== "review" || you === null || terms.format === "match") return;
    if (nextSeed.commitment !== next_commitment) postWithSeed("next-hand", false).catch(() => null);
  }

  /** @param {unknown} refusal */
  function onError(refusal) {
    if (!failedWith(refusal, "not_found")) return listener.onSeatLost();
    const asking = childAborter(following.signal);
    casino.poll({
      request: findAgain,
      wait: 0,
      onAnswer(room) {
        asking.abort();
        if (!room) return listener.onSeatLost();
        logErrors(() => accept(room));
        updates = follow();
      },
      onError: listener.onSeatLost,
      signal: asking.signal,
    });
  }

  /** @param {CallOptions} sending For a watcher who dropped out, or a player whose match is over. */
  async function findAgain(sending) {
    const watched = await watchAgain(first.id, sending);
    if (watched || !latest.match) return watched;
    const ended = await roomFromHistory(first.id, sending);
    return ended?.match?.id === latest.match?.id && ended && { ...ended, cursor: latest.cursor };
  }

  /**
   * It ends only when the stream has shown what it did, so its button cannot be pressed twice.
   * @param {Parameters<typeof updates.post>[0]} command
   * @param {Json} [body]
   * @param {string} [key]
   */
  const post = (command, body, key) => updates.post(command, body, { key, signal });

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
    const cursor = await updates.send(route, body, { signal });
    saveDeal(deal, { commitment, seed });
    await updates.reach(cursor);
  }

  if (first.status === "closed") close();
  else {
    syncClock(first.server_time);
    saveCommitment(first);
    saveInvite(first, first.invite_code);
    autoSendSeed();
  }

  return {
    get room() {
      return latest;
    },
    /** For news that no event brings, such as a void or a member's coins. */
    async refresh() {
      if (!following.signal.aborted) return updates.refresh();
      const room = await loadRoom(game, first.id, signal);
      if (room) accept({ ...room, cursor: latest.cursor, events: [] });
    },
    ready: () => postWithSeed("ready"),
    unready: () => post("ready", { ready: false }),
    start: () => post("start"),
    stepAway: () => post("away"),
    reclaim: () => post("reclaim"),
    end: () => post("end"),
    /**
     * @param {number} amount
     * @param {string} key Reused until an answer comes.
     */
    buyIn: (amount, key) => post("buy-in", { amount }, key),
    /** @param {Action} action */
    act: (action) => post("actions", action),
    /** @param {Schemas["Reaction"]["reaction"]} reaction */
    react: (reaction) => post("reactions", { reaction }),
    /** @param {string} player_id */
    remove: (player_id) =>
      gameApi(game, "delete", `${ROOM}/members/{player_id}`, { path: { ...path, player_id } }),

    // Without `hand_id` a late request is refused, not ignored, so we know if our seed counted.
    nextHand: () =>
      postWithSeed("next-hand").catch((error) => {
        if (!failedWith(error, "not_in_review", "stale_commitment")) throw error;
      }),

    /** Stops following first, or the stream would report the player's own exit as a lost seat. */
    leave() {
      listener.onLeave();
      reading.abort();
      following.abort();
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
