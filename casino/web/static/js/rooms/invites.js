// The invites that this browser has used.
// A watcher's code is saved because the room never sends it, and rejoining needs it. Someone who
// watches a listed room, or a table of their club, needs none.

import { failedWith, gameApi } from "../core/api.js";
import { myId } from "../core/session.js";
import { stored } from "../core/storage.js";

const KEEP_MS = 12 * 3600 * 1000;

/** @typedef {{game: string, id: string, code: string | null, watching: boolean, at: number}} SavedInvite */

const inviteStore = () => stored(`invites.${myId()}`, /** @type {SavedInvite[]} */ ([]));
const savedInvites = () =>
  inviteStore()
    .get()
    .filter(({ at }) => at > Date.now() - KEEP_MS);

/** @param {string} id A room's. */
export const savedInvite = (id) => savedInvites().find((each) => each.id === id);

/** @type {(game: string, code: string) => string} */
export const invitePath = (game, code) => `/join/${game}/${code}`;

/** @param {string} game Gives the invite to the room last watched in it. */
export const lastWatched = (game) =>
  savedInvites().findLast((each) => each.game === game && each.watching);

/**
 * @param {Room} room
 * @param {string | null} [code] The one that let them in, if the room does not say.
 */
export function saveInvite(room, code = room.invite_code ?? savedInvite(room.id)?.code ?? null) {
  const { game, id, you_are_organiser } = room;
  const [was, watching] = [savedInvite(id), room.you_are_watching && !you_are_organiser];
  if (!code && !watching && !was) return;
  const isKnown = was && was.code === code && was.watching === watching;
  if (isKnown && was.at > Date.now() - KEEP_MS / 2) return;
  forgetInvite(id);
  inviteStore().set([...savedInvites(), { game, id, code, watching, at: Date.now() }]);
}

/** @param {string} id */
export const forgetInvite = (id) =>
  inviteStore().set(savedInvites().filter((each) => each.id !== id));

/**
 * @param {string} game
 * @param {string} code
 * @param {CallOptions} sending
 */
export async function watch(game, code, sending) {
  const room = await gameApi(game, "post", "/invites/{code}/watch", { ...sending, path: { code } });
  saveInvite(room, code);
  return room;
}

/**
 * Rejoins a watcher who dropped out. If they were removed, their invite no longer works.
 * @param {string} id
 * @param {CallOptions} sending
 * @returns {Promise<Room | null>}
 */
export async function watchAgain(id, sending) {
  const invite = savedInvite(id);
  if (!invite?.watching) return null;
  try {
    if (invite.code) return await watch(invite.game, invite.code, sending);
    return await gameApi(invite.game, "post", "/rooms/{id}/watch", { ...sending, path: { id } });
  } catch (error) {
    if (!failedWith(error, "not_found", "room_unavailable")) throw error;
    forgetInvite(id);
    return null;
  }
}
