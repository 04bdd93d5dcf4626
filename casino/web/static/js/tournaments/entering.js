// Entering a scheduled tournament, entering again, and withdrawing.

import { failedWith, gameApi } from "../core/api.js";
import { coins, plural } from "../core/format.js";
import { navigate, screenSignal } from "../core/router.js";
import { loadRoomCode } from "../rooms/entering.js";
import { button } from "../ui/buttons.js";
import { notify } from "../ui/toasts.js";
import { tablePath, tournamentPath } from "./paths.js";

/** @typedef {{get: () => TournamentEntry, accept: (answer: Tournament) => void, refresh: () => void}} Followed */

/**
 * @param {Followed} feed
 * @param {string} [code] The invite, for someone to whom the tournament is otherwise closed.
 */
export function enterButton(feed, code) {
  const { you, level, terms } = feed.get();
  const how = you ? "Enter again" : level ? "Enter late" : "Enter";
  const label = terms.buy_in ? `${how} for ${coins(terms.buy_in)}` : `${how} for free`;
  return button(label, () => enter(feed, code), "primary", { key: label });
}

/** @type {(feed: Followed, invite_code?: string) => Promise<void>} */
async function enter(feed, invite_code) {
  const [{ game, id }, visit] = [feed.get(), screenSignal()];
  if (!(await loadRoomCode())) return;
  try {
    const request = { path: { id }, body: { invite_code } };
    const entered = await gameApi(game, "post", "/tournaments/{id}/entries", request);
    if (visit.aborted) return;
    const table = entered.your_room_id;
    if (table) navigate(tablePath(game, table), { replace: true });
    else if (invite_code) navigate(tournamentPath(entered), { replace: true });
    else feed.accept(entered);
  } catch (error) {
    feed.refresh();
    // Another device was first, or an earlier press whose answer was lost.
    if (!failedWith(error, "already_entered")) throw error;
  }
}

/** @param {Followed} feed */
export async function withdraw(feed) {
  const { game, id, terms } = feed.get();
  await gameApi(game, "delete", "/tournaments/{id}/entries/mine", { path: { id } });
  const refund = terms.buy_in ? `, and have your ${plural(terms.buy_in, "coin")} back` : "";
  notify(`You have withdrawn${refund}.`);
  feed.accept(await gameApi(game, "get", "/tournaments/{id}", { path: { id } }));
}
