// Getting into a room, and what a player should know first.

import { failedWith, gameApi } from "../core/api.js";
import { preload } from "../core/files.js";
import { coins, isolated, listed } from "../core/format.js";
import { InputError } from "../core/input.js";
import { navigate, screenSignal } from "../core/router.js";
import { activeIn, loadWallet } from "../core/wallet.js";
import { loadOrOfferReload } from "../screens/reload.js";
import { tableFor } from "../tables/loader.js";
import { tournamentPath } from "../tournaments/paths.js";
import { link } from "../ui/buttons.js";
import { div, p } from "../ui/elements.js";
import { confirmAdult, PUBLIC_IS_FOR_ADULTS } from "./adults.js";
import { saveInvite } from "./invites.js";
import { formatOf } from "./terms.js";

export const GIVES_UP_SEAT =
  "The seat that you left is still in play. If you sit elsewhere you cannot go back to it, " +
  "but you are still paid what it wins or keeps.";

const HAS_CLOSED = "That table is no longer open. Choose another from the lobby.";

/** By the server's reason. @type {Record<string, string>} */
const REFUSALS = {
  full: "That table has just filled. Choose another, or wait for someone to leave.",
  playing: "Play has begun there. You can sit down when it ends.",
  removed: "The host removed you from that table. Choose another from the lobby.",
  no_watchers: "That table does not allow watchers.",
};

/** @param {Game} game Its room's code arrives while the player makes up their mind. */
export const preloadRoom = (game) => preload(Promise.all([import("./room.js"), tableFor(game)]));

/** It comes before the seat, so that nobody is seated at a table that they cannot open. */
export const loadRoomCode = async () => Boolean(await loadOrOfferReload(import("./room.js")));

/**
 * Joins or watches a room that needs no invite: a listed one, or a table of the player's club.
 * @param {{game: string, id: string, listed: boolean}} room
 * @param {"join" | "watch"} how
 */
export async function enterRoom({ game, id, listed: isPublic }, how) {
  const visit = screenSignal();
  if (isPublic && !(await confirmAdult(PUBLIC_IS_FOR_ADULTS))) return;
  if (!(await loadRoomCode())) return;
  try {
    const room = await gameApi(game, "post", `/rooms/{id}/${how}`, { path: { id } });
    saveInvite(room, room.invite_code);
  } catch (error) {
    if (failedWith(error, "already_seated")) await loadWallet();
    if (!failedWith(error, "room_unavailable", "not_found")) throw error;
    throw new InputError(REFUSALS[error.problem.reason ?? ""] ?? HAS_CLOSED);
  }
  if (!visit.aborted) navigate(`/room/${game}/${id}`);
}

/** @type {(players: Schemas["Player"][], game: Game, seats: number) => string} */
export function whoIsAtTheTable(players, game, seats) {
  const names = listed(players.map(({ name }) => isolated(name)));
  const table = `table of ${game.name} for ${seats}`;
  if (!names) return `A ${table} is waiting for players.`;
  return `${names} ${players.length > 1 ? "are" : "is"} at a ${table}.`;
}

/** @type {(terms: Terms, isUnderWay: boolean) => string} */
export const priceOfJoining = (terms, isUnderWay) =>
  isUnderWay
    ? "The game is on: sit down, and then choose how much to buy in for."
    : `Joining is free: the buy-in of ${coins(terms.buy_in)} is paid only if you are ready when a ${formatOf(terms).noun} starts.`;

/** @param {Schemas["Activity"]} active */
export function pathOf({ kind, game, id }) {
  if (kind === "hand") return `/play/${game}`;
  if (kind === "tournament") return tournamentPath({ game, id });
  return kind === "room" ? `/room/${game}/${id}` : `/quick-match/${game}`;
}

/** @param {Game} game Gives the seat or the ticket that keeps the player from taking another. */
export function seatIn(game) {
  const active = activeIn(game.id);
  return active?.left ? undefined : active;
}

/** @param {{game: Game, seat: Schemas["Activity"]}} props */
export const SeatedElsewhere = ({ game, seat }) =>
  div(
    "stack",
    p(
      "",
      seat.kind === "room"
        ? `You already have a seat, and can sit at one ${game.name} table at a time. Leave yours first.`
        : "You are in the queue for a Quick Match. Cancel that search first.",
    ),
    link(seat.kind === "room" ? "Go to my seat" : "Go to my search", pathOf(seat), "primary"),
  );
