// Forgetting a player whose account is gone.

import { refusedSession, setSession } from "../core/session.js";
import { forgetPlayer, remembered } from "../core/storage.js";

/** @param {string} id Set from the request until it is known to have failed. */
export const erasing = (id) => remembered(`erasing.${id}`, false);

/** @param {string} id */
export function forgetErased(id) {
  forgetPlayer(id);
  setSession(null, { forGood: true });
}

/** If an erasure's answer is lost, all that tells of it is that the token is refused. */
export function erasedUnanswered() {
  const id = refusedSession()?.player.id;
  return id && erasing(id).get() ? id : null;
}
