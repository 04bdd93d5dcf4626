// The last match of a room that the player can no longer read, such as after blocking someone.

import { api } from "../core/api.js";

/**
 * Their own history has the standings and the last hand, and the table draws those as a closed room.
 * @param {string} id
 * @param {CallOptions} sending
 * @returns {Promise<Room | null>}
 */
export async function roomFromHistory(id, sending) {
  const matches = await api("get", "/v1/me/matches", { ...sending, query: { limit: 5 } });
  const match = matches.items.find(({ room_id }) => room_id === id);
  if (!match) return null;
  // A cash game that goes on without them is not among these yet, and is what they last played.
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
