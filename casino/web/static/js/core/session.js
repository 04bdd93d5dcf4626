// Who is signed in on this browser.

import { stored } from "./storage.js";

const saved = stored("session", /** @type {Schemas["Session"] | null} */ (null));
const rejected = stored("refused", /** @type {Schemas["Session"] | null} */ (null));
const returning = stored("returning", false);
const changes = new EventTarget();

export const session = saved.get;

export const myId = () => session()?.player.id;

let expired = false;

/** Whether the server, rather than the player, ended the last session. */
export const wasSignedOut = () => expired;

/** The last one that the server rejected, kept in case the server's clock was wrong. */
export const rejectedSession = rejected.get;

/** Whether whoever was last signed in here may have a password to come back with. */
export const isReturning = returning.get;

/**
 * @param {Schemas["Session"] | null} next
 * @param {{byServer?: boolean, forGood?: boolean}} [why] A guest signs out for good.
 */
export function setSession(next, { byServer = false, forGood = false } = {}) {
  expired = byServer;
  returning.set(!forGood);
  rejected.set(byServer ? session() : null);
  saved.set(next);
  changes.dispatchEvent(new Event("change"));
}

/** @param {Schemas["Player"]} player Saves their name, if it has changed. */
export function updateName({ id, name }) {
  const current = session();
  if (current?.player.id === id && current.player.name !== name) {
    saved.set({ ...current, player: { id, name } });
    changes.dispatchEvent(new Event("player"));
  }
}

/** @type {Subscribe} Told of a new name, as well as of a new session. */
export const onPlayerChange = (listener, signal) =>
  changes.addEventListener("player", listener, { signal });

/** @param {() => void} listener Also told when another tab signs in or out. */
export function onSessionChange(listener) {
  changes.addEventListener("change", listener);
  addEventListener("storage", ({ key }) => key === "casino.session" && listener());
}

onSessionChange(() => changes.dispatchEvent(new Event("player")));
