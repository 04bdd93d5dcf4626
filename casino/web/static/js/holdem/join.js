// Where an invite link leads.

import { api, mayPass, refusedWith } from "../core/api.js";
import { go, showScreen, thisVisit } from "../core/router.js";
import { myId } from "../core/session.js";
import { sleep } from "../core/timing.js";
import { activeIn, loadWallet } from "../core/wallet.js";
import { coins, isolated, listed } from "../core/words.js";
import { message } from "../screens/message.js";
import { button, link } from "../ui/controls.js";

const INVITE = "/v1/games/holdem/invites/{code}";
const ASK_AGAIN_SECONDS = 3;

export const GIVES_UP_SEAT =
  "A computer is playing the seat that you left. If you sit elsewhere you cannot go back to it, " +
  "but you are still paid when its match ends.";

/** Why there is no seat yet. @type {Record<string, [title: string, text: string]>} */
const NOT_YET = {
  playing: ["A match is under way", "Stay on this page, and you can sit down when it ends."],
  full: ["This room is full", "Stay on this page, and you can sit down if a seat comes free."],
};

/** @type {View} */
export async function joinScreen(signal, code) {
  const lobby = link("Go to the lobby", "/");
  try {
    const [invite] = await Promise.all([
      api("get", INVITE, { path: { code }, signal }),
      loadWallet(signal),
    ]);
    const held = activeIn(invite.game);
    if (invite.players.some(({ id }) => id === myId())) {
      enter(invite.room_id);
      return message("You have a seat here", "Opening your room…");
    }
    if (held && !held.left) {
      const why =
        "You can sit in one Hold'em room at a time. Leave yours, then open this link again.";
      const path = held.kind === "room" ? `/room/holdem/${held.id}` : "/quick-match/holdem";
      return message("You already have a seat", why, link("Go to my seat", path, "primary"), lobby);
    }
    return invitation(invite, code, !!held);
  } catch (error) {
    if (!refusedWith(error, "room_unavailable", "not_found")) throw error;
    const { reason = "" } = error.problem;
    if (!NOT_YET[reason]) {
      return message("This invite has expired", "Ask your friend for a new link.", lobby);
    }
    waitForChange(code, reason, signal);
    return message(...NOT_YET[reason], lobby);
  }
}

/**
 * @param {string} code
 * @param {string} reason
 * @param {AbortSignal} signal
 */
async function waitForChange(code, reason, signal) {
  /** @param {unknown} error */
  const same = (error) =>
    mayPass(error) || (refusedWith(error, "room_unavailable") && error.problem.reason === reason);
  const ask = () => api("get", INVITE, { path: { code }, signal, failures: 0 });
  do await sleep(ASK_AGAIN_SECONDS, signal);
  while (await ask().then(() => false, same));
  if (!signal.aborted) showScreen();
}

/**
 * @param {Schemas["Invite"]} invite
 * @param {string} code
 * @param {boolean} hasLeftOne
 */
function invitation({ players, seats, buy_in }, code, hasLeftOne) {
  async function join() {
    try {
      enter((await api("post", INVITE, { path: { code }, signal: thisVisit() })).id);
    } catch (error) {
      if (!refusedWith(error, "room_unavailable", "not_found", "already_seated")) throw error;
      await showScreen();
    }
  }
  return message(
    "Join the table?",
    [
      listed(players.map(({ name }) => isolated(name))),
      ` ${players.length === 1 ? "is" : "are"} at a Hold'em table for ${seats}. Joining is free: `,
      `the buy-in of ${coins(buy_in)} is paid only if you are ready when a match starts.`,
      hasLeftOne && ` ${GIVES_UP_SEAT}`,
    ],
    button("Take a seat", join, "primary", { autofocus: true }),
    link("No thanks", "/"),
  );
}

/** @param {string} id */
const enter = (id) => go(`/room/holdem/${id}`, { replace: true });
