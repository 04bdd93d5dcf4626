// A guest's token is also saved in an HttpOnly cookie, since Safari clears a page's storage.

import { guestCookieApi, hasQueuedDeletes } from "../core/api.js";
import { onReconnect } from "../core/connection.js";
import { session, setSession } from "../core/session.js";

let triedCookie = Boolean(session());
let saving = new AbortController();

/** Has the server set the cookie, if a guest is signed in. */
export function saveGuestCookie() {
  saving.abort();
  const { signal } = (saving = new AbortController());
  if (!session()) return;
  guestCookieApi("put", signal).catch(() => signal.aborted || onReconnect(saveGuestCookie, signal));
}

/**
 * Runs before the sign-in screen, where signing up again would replace the cookie.
 * @param {AbortSignal} signal
 */
export async function restoreGuest(signal) {
  // A queued sign-out shows that the storage was not cleared.
  if (triedCookie || hasQueuedDeletes()) return;
  const guest = await guestCookieApi("post", signal);
  triedCookie = true;
  if (guest && !session()) setSession(guest);
}
