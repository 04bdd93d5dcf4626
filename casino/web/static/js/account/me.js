// The player's details: loading them, and forgetting them after an erasure.

import { api } from "../core/api.js";
import { rejectedSession, setSession, updateName } from "../core/session.js";
import { forgetPlayer, stored } from "../core/storage.js";
import { drawHeader } from "../screens/header.js";

/**
 * Also updates the name on show, which another device or an operator may have changed.
 * @param {AbortSignal} [signal]
 */
export async function loadMe(signal) {
  const me = await api("get", "/v1/me", { signal });
  if (erasurePending(me.id).get()) erasurePending(me.id).set(false);
  updateName(me);
  drawHeader();
  return me;
}

/** @param {string} id True from the request until it is known to have failed. */
export const erasurePending = (id) => stored(`erasing.${id}`, false);

/** @param {string} id */
export function forgetErased(id) {
  forgetPlayer(id);
  setSession(null, { forGood: true });
}

/** If an erasure's answer is lost, the only sign of it is that the token is rejected. */
export function unconfirmedErasure() {
  const id = rejectedSession()?.player.id;
  return id && erasurePending(id).get() ? id : null;
}
