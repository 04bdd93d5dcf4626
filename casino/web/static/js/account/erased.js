// Forgetting a player whose account is gone.

import { rejectedSession, setSession } from "../core/session.js";
import { forgetPlayer, stored } from "../core/storage.js";

/** @param {string} id Set from the request until it is known to have failed. */
export const erasurePending = (id) => stored(`erasing.${id}`, false);

/** @param {string} id */
export function forgetErased(id) {
  forgetPlayer(id);
  setSession(null, { forGood: true });
}

/** If an erasure's answer is lost, all that tells of it is that the token is refused. */
export function unconfirmedErasure() {
  const id = rejectedSession()?.player.id;
  return id && erasurePending(id).get() ? id : null;
}
