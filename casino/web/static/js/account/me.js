// The player's details, as the server has them now.

import { api } from "../core/api.js";
import { rejectedSession, setSession, updateName } from "../core/session.js";
import { forgetPlayer, stored } from "../core/storage.js";
import { drawHeader } from "../screens/header.js";

/** @typedef {Schemas["Profile"]} Me */

/**
 * The name follows a rename, whether it was made here, on another device or by an operator.
 * @param {AbortSignal} [signal]
 */
export async function loadMe(signal) {
  const me = await api("get", "/v1/me", { signal });
  if (erasurePending(me.id).get()) erasurePending(me.id).set(false);
  updateName(me);
  drawHeader();
  return me;
}

// Forgetting a player whose account is gone.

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
