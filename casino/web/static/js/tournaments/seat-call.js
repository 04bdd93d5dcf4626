// Takes a player to each new seat that a scheduled tournament gives them, from any screen.
// It tries once for each seat, so they stay free to look elsewhere, where a banner leads back.

import { preload } from "../core/files.js";
import { currentPath, navigate } from "../core/router.js";
import { myId, onSessionChange } from "../core/session.js";
import { stored } from "../core/storage.js";
import { createStore } from "../core/store.js";
import { isScheduled, onWalletChange, wallet } from "../core/wallet.js";
import { link, tool } from "../ui/buttons.js";
import { h } from "../ui/elements.js";
import { useStore } from "../ui/hooks.js";
import { isAboutASeat, useToldHere } from "../ui/notices.js";
import { sound } from "../ui/sound.js";
import { tablePath } from "./paths.js";

const DECLINED = "declined";
/** Whoever has these open is at work, or shows them on a wall. */
const NEVER_LEFT = /^\/(audit|operator)|\/clock$/;

/** @typedef {Schemas["Activity"] & {tournament_id: string}} Seat */

/** By tournament, the table that this tab last called them to, or `DECLINED`. */
const calls = () =>
  stored(`seat-calls.${myId()}`, /** @type {Record<string, string>} */ ({}), "sessionStorage");

const waiting = createStore(/** @type {Seat | undefined} */ (undefined));
/** The player whose wallet this page has seen. @type {string | undefined} */
let heardOf;

export function callToSeats() {
  onWalletChange(callToNewSeats);
  addEventListener("hashchange", offerSeat);
  onSessionChange(() => waiting.set(undefined));
  if (wallet()) callToNewSeats();
}

function callToNewSeats() {
  const isNews = heardOf === myId();
  heardOf = myId();
  for (const seat of seats().filter((each) => lastCall(each) !== each.id)) call(seat, isNews);
  offerSeat();
  // So that a slow network does not cost them their first turn.
  if (wallet()?.active.some(isScheduled)) preload(import("../rooms/room.js"));
}

/** @param {string} id A tournament's. They are called no more, until they go to their seat in it. */
export const declineSeats = (id) => noteCall(id, DECLINED);

/** @type {(tournamentId: string, roomId: string) => void} */
export function noteCall(tournamentId, roomId) {
  calls().set({ ...calls().get(), [tournamentId]: roomId });
  offerSeat();
}

/** @param {Seat} seat */
const lastCall = ({ tournament_id }) => calls().get()[tournament_id];

const seats = () =>
  /** @type {Seat[]} */ (
    (wallet()?.active ?? []).filter(({ tournament_id }) => tournament_id)
  ).filter((seat) => lastCall(seat) !== DECLINED);

/**
 * @param {Seat} seat
 * @param {boolean} isNews If not, the page has just opened, perhaps at a link that they chose.
 */
function call(seat, isNews) {
  const path = currentPath();
  // A table sends its own players on, once they have seen how their last hand ended.
  if (path.startsWith("/room/") && isAbout(seat)) return;
  noteCall(seat.tournament_id, seat.id);
  const isOnTheWay = path === "/" || path.startsWith("/tournament-invite/") || isAbout(seat);
  if (isNews) sound("turn");
  if ((isNews || isOnTheWay) && !isBusy()) navigate(tablePath(seat.game, seat.id));
}

/** @param {Seat} seat Whether the screen is its tournament's, or a table of that. */
const isAbout = ({ tournament_id }) => currentPath().includes(`/${tournament_id}`);

function isBusy() {
  const path = currentPath();
  const isPlaying = wallet()?.active.some(
    ({ kind, game, id, playing }) =>
      playing && path === (kind === "hand" ? `/play/${game}` : tablePath(game, id)),
  );
  const isTyping = document.querySelector("form :is(input, textarea):focus");
  return Boolean(isPlaying || isTyping) || NEVER_LEFT.test(path);
}

/** The lobby and the tournament's own screens have their own ways to the seat. */
function offerSeat() {
  const path = currentPath();
  /** @param {Seat} seat */
  const needsBanner = (seat) => path !== "/" && (!isAbout(seat) || NEVER_LEFT.test(path));
  waiting.set(seats().find(needsBanner));
}

export function SeatCall() {
  const seat = useStore(waiting);
  return seat ? h(Banner, { key: seat.id, seat }) : null;
}

/** @param {{seat: Seat}} props */
function Banner({ seat: { game, id, tournament_id } }) {
  const told = useToldHere((notice) => notice.room_id === id && isAboutASeat(notice)).at(-1);
  return h(
    "div",
    { class: "notice seat-call" },
    h("span", { tabIndex: 0 }, told?.text ?? "You have a seat in a tournament that is in play."),
    link("Take your seat", tablePath(game, id), "primary"),
    tool("close", "Not now", () => declineSeats(tournament_id)),
  );
}
