// A guest's token is also saved in an HttpOnly cookie, since Safari clears a page's storage.

import { casino } from "../core/api.js";
import { onReconnect } from "../core/connection.js";
import { hasQueuedDeletes } from "../core/queued-deletes.js";
import { session, setSession } from "../core/session.js";

let triedCookie = Boolean(session());
let saving = new AbortController();

/**
 * Outside the API: `put` saves the token in the cookie, and `post` gives it back.
 * @param {"put" | "post"} method
 * @param {AbortSignal} signal
 */
const guestCookieApi = (method, signal) =>
  /** @type {Promise<Schemas["Session"] | undefined>} */ (
    casino.request(method, "/way-back", { signal, headers: { "Casino-Page": location.origin } })
  );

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
