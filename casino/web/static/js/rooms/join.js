// Where an invite link leads.

import { failedWith, gameApi, isRetryable } from "../core/api.js";
import { preload } from "../core/files.js";
import { coins, isolated, listed } from "../core/format.js";
import { loadGame } from "../core/games.js";
import { navigate, screenSignal, showScreen } from "../core/router.js";
import { myId } from "../core/session.js";
import { sleep } from "../core/util.js";
import { activeIn, loadWallet } from "../core/wallet.js";
import { message } from "../screens/message.js";
import { tableFor } from "../tables/loader.js";
import { button, link } from "../ui/controls.js";
import { div } from "../ui/dom.js";
import { watch } from "./invites.js";
import { formatOf, termsList } from "./terms.js";

const INVITE = "/invites/{code}";
const ASK_AGAIN_SECONDS = 3;

export const GIVES_UP_SEAT =
  "The seat that you left is still in play. If you sit elsewhere you cannot go back to it, " +
  "but you are still paid what it wins or keeps.";

/** @type {Record<string, [title: string, text: string]>} */
const NO_SEAT_YET = {
  playing: ["A match is under way", "Stay on this page, and you can sit down when it ends."],
  full: ["This room is full", "Stay on this page, and you can sit down if a seat comes free."],
};

/** @type {View} */
export async function joinScreen(signal, id, code) {
  const lobby = link("Go to the lobby", "/");
  try {
    const [game, invite] = await Promise.all([
      loadGame(id, signal),
      gameApi(id, "get", INVITE, { path: { code }, signal }),
      loadWallet(signal),
    ]);
    const active = activeIn(invite.game);
    if (invite.can_join && invite.players.some((player) => player.id === myId())) {
      enter(id, invite.room_id);
      return message("You have a seat here", "Opening your room…");
    }
    if (active && !active.left) {
      const why = `You can sit in one ${game.name} room at a time. Leave yours, then open this link again.`;
      const path = active.kind === "room" ? `/room/${id}/${active.id}` : `/quick-match/${id}`;
      return message(
        "You already have a seat",
        why,
        link("Go to my seat", path, "primary"),
        watchButton(invite, code),
        lobby,
      );
    }
    if (!invite.can_join) waitForChange(id, code, (answer) => !answer?.can_join, signal);
    const table = await tableFor(game);
    preload(import("./room.js"));
    return invitation(game, table, invite, code, !!active);
  } catch (error) {
    if (!failedWith(error, "room_unavailable", "not_found")) throw error;
    const { reason = "" } = error.problem;
    if (!NO_SEAT_YET[reason]) {
      return message("This invite has expired", "Ask your friend for a new link.", lobby);
    }
    waitForChange(id, code, (_, refusal) => refusal === reason, signal);
    return message(...NO_SEAT_YET[reason], lobby);
  }
}

/**
 * @param {string} game
 * @param {string} code
 * @param {(invite: Schemas["Invite"] | null, refusal?: string) => boolean} isSame
 * @param {AbortSignal} signal
 */
async function waitForChange(game, code, isSame, signal) {
  /** @param {unknown} error */
  const same = (error) =>
    isRetryable(error) ||
    (failedWith(error, "room_unavailable") && isSame(null, error.problem.reason));
  const ask = () => gameApi(game, "get", INVITE, { path: { code }, signal, once: true });
  do await sleep(ASK_AGAIN_SECONDS, signal);
  while ((await ask().then(isSame, same)) && !signal.aborted);
  if (!signal.aborted) showScreen();
}

/**
 * Enters the room that `request` gives. If the invite has changed meanwhile, shows it again.
 * @param {Promise<Room>} request
 */
async function enterBy(request) {
  try {
    const room = await request;
    enter(room.game, room.id);
  } catch (error) {
    if (!failedWith(error, "room_unavailable", "not_found", "already_seated")) throw error;
    await showScreen();
  }
}

/**
 * @param {Schemas["Invite"]} invite
 * @param {string} code
 */
const watchButton = ({ game, can_watch }, code, look = "") =>
  can_watch && button("Watch", () => enterBy(watch(game, code, { signal: screenSignal() })), look);

/**
 * @param {Game} game
 * @param {TableModule} table
 * @param {Schemas["Invite"]} invite
 * @param {string} code
 * @param {boolean} hasLeftOne
 */
function invitation(game, table, invite, code, hasLeftOne) {
  const { players, seats, terms, under_way, can_join } = invite;
  const { noun } = formatOf(terms);
  const join = () =>
    enterBy(gameApi(game.id, "post", INVITE, { path: { code }, signal: screenSignal() }));
  const price = under_way
    ? "The game is on: sit down, and then choose how much to buy in for."
    : `Joining is free: the buy-in of ${coins(terms.buy_in)} is paid only if you are ready when a ${noun} starts.`;
  const isFull = !under_way || (terms.format === "cash" && players.length >= seats);
  const [title, advice] = can_join
    ? ["Join the table?", price]
    : [
        isFull ? NO_SEAT_YET.full[0] : `A ${noun} is under way`,
        NO_SEAT_YET[isFull ? "full" : "playing"][1],
      ];
  const screen = message(
    title,
    [
      listed(players.map(({ name }) => isolated(name))),
      ` ${players.length === 1 ? "is" : "are"} at a table of ${game.name} for ${seats}. ${advice}`,
      can_join && hasLeftOne && ` ${GIVES_UP_SEAT}`,
    ],
    can_join && button("Take a seat", join, "primary", { autofocus: true }),
    watchButton(invite, code, can_join ? "" : "primary"),
    link("No thanks", "/"),
  );
  screen.classList.add("invitation");
  screen.lastElementChild?.before(div("panel", termsList(terms, table)));
  return screen;
}

/**
 * @param {string} game
 * @param {string} id
 */
const enter = (game, id) => navigate(`/room/${game}/${id}`, { replace: true });
