// A guest's way back (A8): a cookie that only the server can read, and that Safari does not clear.

import { hasErrands, wayBack } from "../core/api.js";
import { onReconnect } from "../core/connection.js";
import { session, setSession } from "../core/session.js";

let looked = Boolean(session());
let keeping = new AbortController();

/** Has the server keep whoever is signed in, if they are a guest. */
export function keepWayBack() {
  keeping.abort();
  const { signal } = (keeping = new AbortController());
  if (!session()) return;
  wayBack("put", signal).catch(() => signal.aborted || onReconnect(keepWayBack, signal));
}

/**
 * Comes before the entry screen, where a new guest would take the old one's place.
 * @param {AbortSignal} signal
 */
export async function takeWayBack(signal) {
  // A browser that still has a sign-out to deliver has forgotten nobody.
  if (looked || hasErrands()) return;
  const kept = await wayBack("post", signal);
  looked = true;
  if (kept && !session()) setSession(kept);
}
