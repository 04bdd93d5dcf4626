// The player's details: loading them, and forgetting them after an erasure.

import { rejectedSession, setSession } from "../core/session.js";
import { refreshProfile } from "../core/standing.js";
import { forgetPlayer, stored } from "../core/storage.js";

/** As of now. Whatever shows them is drawn again. */
export async function loadMe() {
  const me = await refreshProfile();
  if (erasurePending(me.id).get()) erasurePending(me.id).set(false);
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
