// Where an invite link leads.

import { api, refusedWith } from "../core/api.js";
import { go } from "../core/router.js";
import { myId } from "../core/session.js";
import { coins, isolated, listed } from "../core/words.js";
import { message } from "../screens/message.js";
import { button, link } from "../ui/controls.js";

const INVITE = "/v1/games/holdem/invites/{code}";

export const GIVES_UP_SEAT =
  "A computer is playing the seat that you left. If you sit elsewhere you cannot go back to it, " +
  "but you are still paid when its match ends.";

/** @type {View} */
export async function joinScreen(signal, code) {
  const lobby = link("Go to the lobby", "/", "primary");
  try {
    const [invite, me] = await Promise.all([
      api("get", INVITE, { path: { code }, signal }),
      api("get", "/v1/me", { signal }),
    ]);
    const held = me.active.find(({ game }) => game === invite.game);
    if (invite.players.some(({ id }) => id === myId())) enter(invite.room_id);
    else if (held && !held.left) {
      const why =
        "You can sit in one Hold'em room at a time. Leave yours, then open this link again.";
      return message("You already have a seat", why, lobby);
    }
    return invitation(invite, code, !!held);
  } catch (error) {
    if (refusedWith(error, "room_unavailable"))
      return message("No seat here", error.message, lobby);
    if (!refusedWith(error, "not_found")) throw error;
    return message("This invite has expired", "Ask your friend for a new link.", lobby);
  }
}

/**
 * @param {Schemas["Invite"]} invite
 * @param {string} code
 * @param {boolean} hasLeftOne
 */
function invitation({ players, seats, buy_in }, code, hasLeftOne) {
  const join = async () => enter((await api("post", INVITE, { path: { code } })).id);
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
