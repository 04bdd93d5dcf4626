// A guest's way back (A8): a cookie that only the server can read, and that Safari does not clear.

import { guestCookieApi, hasQueuedDeletes } from "../core/api.js";
import { onReconnect } from "../core/connection.js";
import { session, setSession } from "../core/session.js";

let triedCookie = Boolean(session());
let saving = new AbortController();

/** Has the server keep whoever is signed in, if they are a guest. */
export function saveGuestCookie() {
  saving.abort();
  const { signal } = (saving = new AbortController());
  if (!session()) return;
  guestCookieApi("put", signal).catch(() => signal.aborted || onReconnect(saveGuestCookie, signal));
}

/**
 * Comes before the entry screen, where a new guest would take the old one's place.
 * @param {AbortSignal} signal
 */
export async function restoreGuest(signal) {
  // A browser that still has a sign-out to deliver has forgotten nobody.
  if (triedCookie || hasQueuedDeletes()) return;
  const guest = await guestCookieApi("post", signal);
  triedCookie = true;
  if (guest && !session()) setSession(guest);
}
