// Where an invite link leads.

import { failedWith, gameApi, isRetryable } from "../core/api.js";
import { preload } from "../core/files.js";
import { loadGame } from "../core/games.js";
import { navigate, screenSignal } from "../core/router.js";
import { myId } from "../core/session.js";
import { sleep } from "../core/util.js";
import { isScheduled, loadWallet } from "../core/wallet.js";
import { messageScreen } from "../screens/message.js";
import { tableFor } from "../tables/loader.js";
import { button, link } from "../ui/buttons.js";
import { div, h, p } from "../ui/elements.js";
import { useAbortable, useState, useWallet } from "../ui/hooks.js";
import { confirmAdult, PUBLIC_IS_FOR_ADULTS } from "./adults.js";
import { GIVES_UP_SEAT, pathOf, priceOfJoining, whoIsAtTheTable } from "./entering.js";
import { watch } from "./invites.js";
import { formatOf, termsList } from "./terms.js";

const INVITE = "/invites/{code}";
const ASK_AGAIN_SECONDS = 3;

/** @typedef {{invite?: Schemas["Invite"], refusal?: string}} Answer The refusal is of a seat. */

/**
 * By the server's reason.
 * @param {string | undefined} refusal
 * @param {Schemas["Invite"]} [invite]
 * @returns {[title: string, text: string]}
 */
function refusalInWords(refusal, invite) {
  const noun = invite ? formatOf(invite.terms).noun : "game";
  const staying = "Stay on this page, and you can sit down";
  switch (refusal) {
    case "playing":
      return [`A ${noun} is under way`, `${staying} when it ends.`];
    case "full":
      return ["This room is full", `${staying} if a seat comes free.`];
    case "removed":
      return [
        "The host removed you",
        invite?.listed || invite?.club_id
          ? "You cannot come back to this table."
          : "You cannot come back to this cash game. You can sit down again once it has ended.",
      ];
    case "closed":
      return ["This room has closed", "Ask your friend for a link to a new one."];
    default:
      return ["This invite has expired", "Ask your friend for a new link."];
  }
}

/** The refusals that may lift by themselves. */
const PASSING = ["playing", "full", "removed"];

/** @type {(game: string, code: string, sending: CallOptions) => Promise<Answer>} */
async function lookUp(game, code, sending) {
  try {
    const invite = await gameApi(game, "get", INVITE, { ...sending, path: { code } });
    return { invite, refusal: invite.reason ?? undefined };
  } catch (error) {
    if (!failedWith(error, "room_unavailable", "not_found")) throw error;
    return { refusal: error.problem.reason };
  }
}

/** @type {View} */
export async function joinScreen(signal, id, code) {
  const [game, first] = await Promise.all([
    loadGame(id, signal),
    lookUp(id, code, { signal }),
    loadWallet(signal),
  ]);
  const { invite } = first;
  if (invite?.can_join && invite.players.some((player) => player.id === myId())) {
    enter(id, invite.room_id);
    return messageScreen("You have a seat here", "Opening your room…");
  }
  const table = await tableFor(game);
  preload(import("./room.js"));
  return h(Invitation, { game, table, code, first });
}

/** @param {{game: Game, table: TableModule, code: string, first: Answer}} props */
function Invitation({ game, table, code, first }) {
  const [{ invite, refusal }, setAnswer] = useState(first);
  const [failure, setFailure] = useState(/** @type {unknown} */ (null));
  // Not the seat that is being taken here, which the wallet may hear of first.
  const active = useWallet()?.active.find(
    (each) =>
      each.game === game.id && !isScheduled(each) && (each.left || each.id !== invite?.room_id),
  );
  const isWaiting = PASSING.includes(refusal ?? "");

  useAbortable(
    async (signal) => {
      while (isWaiting && !signal.aborted) {
        await sleep(ASK_AGAIN_SECONDS, signal);
        await lookUp(game.id, code, { signal, once: true }).then(
          setAnswer,
          (error) => signal.aborted || isRetryable(error) || setFailure(error),
        );
      }
    },
    [isWaiting],
  );
  if (failure) throw failure;

  /** @param {(signal: AbortSignal) => Promise<Room>} request If things have changed, shows how. */
  async function enterBy(request) {
    const signal = screenSignal();
    if (invite?.listed && !(await confirmAdult(PUBLIC_IS_FOR_ADULTS))) return;
    try {
      enter(game.id, (await request(signal)).id);
    } catch (error) {
      if (!failedWith(error, "room_unavailable", "not_found", "already_seated")) throw error;
      const [answer] = await Promise.all([lookUp(game.id, code, { signal }), loadWallet(signal)]);
      setAnswer(answer);
    }
  }

  const lobby = link("Go to the lobby", "/");
  if (!invite) return messageScreen(...refusalInWords(refusal), lobby);
  const join = () =>
    enterBy((signal) => gameApi(game.id, "post", INVITE, { path: { code }, signal }));
  const look = () => enterBy((signal) => watch(game.id, code, { signal }));
  if (active && !active.left) {
    const why = `You can sit in one ${game.name} room at a time. Leave yours, then open this link again.`;
    return messageScreen(
      "You already have a seat",
      why,
      link("Go to my seat", pathOf(active), "primary"),
      invite.can_watch && button("Watch", look),
      lobby,
    );
  }

  const { players, seats, terms, under_way, can_join } = invite;
  const price = priceOfJoining(terms, under_way);
  const [title, advice] = can_join ? ["Join the table?", price] : refusalInWords(refusal, invite);
  return h(
    "div",
    { key: "invitation", class: "page message invitation" },
    h("h1", {}, title),
    p(
      "",
      `${whoIsAtTheTable(players, game, seats)} ${advice}`,
      invite.listed && " The room is public: it is in the lobby too.",
      can_join && active && ` ${GIVES_UP_SEAT}`,
    ),
    div("panel", termsList(terms, table, invite, game)),
    div(
      "row centre",
      can_join && button("Take a seat", join, "primary", { autofocus: true }),
      invite.can_watch && button("Watch", look, can_join ? "" : "primary"),
      link("No thanks", "/"),
    ),
  );
}

/**
 * @param {string} game
 * @param {string} id
 */
const enter = (game, id) => navigate(`/room/${game}/${id}`, { replace: true });
