// The last match of a room that the player can no longer read, such as after blocking someone.

import { api } from "../core/api.js";

/**
 * Their own history has the standings and the last hand, and the table draws those as a closed room.
 * @param {string} id
 * @param {Sending} sending
 * @returns {Promise<Room | null>}
 */
export async function lastMatchIn(id, sending) {
  const matches = await api("get", "/v1/me/matches", { ...sending, query: { limit: 5 } });
  const match = matches.items.find(({ room_id }) => room_id === id);
  if (!match) return null;
  const query = { match: match.id, limit: 1 };
  const [last] = (await api("get", "/v1/me/hands", { ...sending, query })).items;
  const hand = last?.game === "holdem" ? last : null;
  return {
    id,
    game: "holdem",
    visibility: match.visibility,
    status: "closed",
    match: { ...match, hand_number: hand?.hand_number ?? 0, hands: match.hands_dealt },
    hand,
    seats: [],
    you: null,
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
