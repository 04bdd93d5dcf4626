// A store of a room's latest state: a snapshot first, then the stream for what follows its cursor.

import { api, casino, failedWith, gameApi, isRetryable } from "../core/api.js";
import { createStore } from "../core/store.js";
import { childAborter, logErrors } from "../core/util.js";
import { nextDealKey, saveCommitment, saveDeal, seedFor } from "../fairness/saved-deals.js";
import { tournamentOf } from "../tournaments/paths.js";
import { syncClock } from "../ui/countdown.js";
import { forgetInvite, saveInvite, watchAgain } from "./invites.js";
import { isSeatless } from "./scene.js";

const ROOM = "/rooms/{id}";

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
    if (tournamentOf(id)) return null;
    return (await watchAgain(id, { signal })) ?? roomFromHistory(id, { signal });
  }
}

/**
 * Its subscribers hear of every answer, so they get each event once, in order.
 * @param {Room} first
 * @param {AbortSignal} signal
 */
export function roomFeed(first, signal) {
  const [game, path] = [first.game, { id: first.id }];
  const rooms = createStore(withoutStandings(first));
  /** True once the player has cashed out, or can no longer read the room. */
  const gone = createStore(false);
  let following = childAborter(signal);
  let updates = follow();
  /** The commitment for which a seed has gone, or is on its way. */
  let seeded = "";
  let isLeaving = false;

  function follow() {
    return casino.followRoom(rooms.get(), { onUpdate: accept, onError, signal: following.signal });
  }

  /** @param {Room} answer */
  function accept(answer) {
    if (signal.aborted || gone.get()) return;
    // Whoever blocks another member loses their seat as the match ends. Show the room as closed.
    const room =
      isSeatless(answer) && !answer.tournament
        ? { ...answer, status: /** @type {const} */ ("closed") }
        : withoutStandings(answer);
    note(room, rooms.get());
    rooms.set(room);
    autoSendSeed();
  }

  /**
   * @param {Room} room
   * @param {Room} [before]
   */
  function note(room, before) {
    if (room.server_time) syncClock(room.server_time);
    if (room.next_commitment) saveCommitment(room, before);
    if (!isSeatless(room) && !room.tournament) saveInvite(room);
    if (room.status !== "closed") return;
    following.abort();
    // To someone who has only lost their seat, the invite is the way back.
    if (!isSeatless(room)) forgetInvite(room.id);
  }

  /** Cash games and tournaments deal without waiting for Next hand, but each hand needs a seed. */
  function autoSendSeed() {
    const { status, you, terms, next_commitment: commitment } = rooms.get();
    if (status !== "review" || you === null || terms.format === "match") return;
    if (seeded === commitment) return;
    seeded = commitment;
    postWithSeed("next-hand", false).catch((error) => {
      if (isRetryable(error) && seeded === commitment) seeded = "";
    });
  }

  /** @param {unknown} refusal */
  function onError(refusal) {
    if (first.tournament || !failedWith(refusal, "not_found")) return gone.set(true);
    const asking = childAborter(following.signal);
    casino.poll({
      request: findAgain,
      wait: 0,
      onAnswer(room) {
        asking.abort();
        if (!room) return gone.set(true);
        logErrors(() => accept(room));
        updates = follow();
      },
      onError: () => gone.set(true),
      signal: asking.signal,
    });
  }

  /** @param {CallOptions} sending For a watcher who dropped out, or a player whose match is over. */
  async function findAgain(sending) {
    const watched = await watchAgain(first.id, sending);
    const { match, cursor } = rooms.get();
    if (watched || !match) return watched;
    const ended = await roomFromHistory(first.id, sending);
    return ended?.match?.id === match.id && ended && { ...ended, cursor };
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
    const [deal, commitment] = [nextDealKey(rooms.get()), rooms.get().next_commitment];
    const seed = seedFor(commitment);
    const cursor = await updates.send(route, { commitment, client_seed: seed, ready }, { signal });
    saveDeal(deal, { commitment, seed });
    await updates.reach(cursor);
  }

  note(first);
  autoSendSeed();

  return {
    get: rooms.get,
    subscribe: rooms.subscribe,
    gone,
    hasLeft: () => isLeaving,
    /** For news that no event brings, such as a void or a member's coins. */
    async refresh() {
      if (rooms.get().status !== "closed") return updates.refresh();
      const room = await loadRoom(game, first.id, signal);
      if (room) accept({ ...room, cursor: rooms.get().cursor, events: [] });
    },
    ready: () => postWithSeed("ready"),
    unready: () => post("ready", { ready: false }),
    start: () => post("start"),
    stepAway: () => post("away"),
    sitOutNextHand: () => post("away", { after_hand: true }),
    reclaim: () => post("reclaim"),
    /** @param {boolean} post_blind Or wait for the big blind. Someone who is away comes back. */
    postBlind: (post_blind) => post("reclaim", { post_blind }),
    pause: () => post("pause"),
    resume: () => post("resume"),
    end: () => post("end"),
    close: () => post("close"),
    /**
     * @param {{amount: number, post_blind?: boolean}} purchase
     * @param {string} key Reused until an answer comes.
     */
    buyIn: (purchase, key) => post("buy-in", purchase, key),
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
    async leave() {
      isLeaving = true;
      following.abort();
      try {
        await gameApi(game, "post", `${ROOM}/leave`, { path });
      } catch (error) {
        // Someone who has already lost their seat has what they asked for.
        if (!failedWith(error, "not_found")) {
          [isLeaving, following] = [false, childAborter(signal)];
          updates = follow();
          throw error;
        }
      }
      if (rooms.get().you_are_watching) forgetInvite(first.id);
    },
  };
}

/** @type {(room: Room) => Room} A scheduled tournament's table closes with an empty list of them. */
const withoutStandings = (room) =>
  room.tournament && room.match ? { ...room, match: { ...room.match, standings: null } } : room;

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
    listed: match.listed,
    house_table: match.house_table,
    tournament: null,
    club_id: match.club_id,
    status: "closed",
    terms: { format, stakes: stakes ?? undefined, buy_in, ...unknown },
    match: {
      ...match,
      hand_number: hand?.hand_number ?? 0,
      hands: format === "match" ? match.hands_dealt : 0,
      ending: false,
      ended_early: false,
      computers_cover: format === "match",
      seat_draw: null,
      level: null,
      prizes: null,
      knocked_out: null,
    },
    hand,
    seats: [],
    you: null,
    you_are_watching: false,
    you_are_host: false,
    you_are_organiser: false,
    you_may_start: false,
    you_may_buy: null,
    you_may_post: false,
    paused: false,
    resuming: false,
    pause_seconds_left: 0,
    seat_commitment: null,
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
