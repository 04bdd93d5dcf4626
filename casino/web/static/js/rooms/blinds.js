// Getting into a running cash game: waiting for the big blind, or posting one to play at once.

import { coins } from "../core/format.js";

export const POST = "Post and play now";
export const WAIT = "Wait for the big blind";
export const MUST_WAIT =
  "You are dealt in when the big blind reaches you. Posting cannot get this seat in sooner just now.";

/** @param {{terms: Terms}} room */
export const priceOfPosting = ({ terms }) => coins(terms.stakes?.big_blind ?? 0);

/**
 * For someone who is sitting in with chips, and is not in the hand.
 * @param {Room} room
 * @param {Schemas["Seat"]} seat
 */
export function whenDealtIn(room, { waits_for_blind, posts_blind, plays_next }) {
  const price = priceOfPosting(room);
  if (!waits_for_blind) return "You are dealt in next hand.";
  if (room.you_may_post) {
    return posts_blind
      ? `You post ${price} and are dealt in next hand.`
      : `You are dealt in when the big blind reaches you, or next hand if you post ${price}.`;
  }
  if (plays_next) return "You are dealt in next hand, in the big blind.";
  if (posts_blind) return `This seat cannot post yet. You post ${price} as soon as it may.`;
  return "You are dealt in when the big blind reaches you. This seat cannot post now.";
}
