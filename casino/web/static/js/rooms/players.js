// The people in a room, watchers included: reactions, the Players dialog, blocking and leaving.

import { api } from "../core/api.js";
import { coins, phrase } from "../core/format.js";
import { navigate, screenSignal, showScreen } from "../core/router.js";
import { myId } from "../core/session.js";
import { askConfirm, button, link, openDialog } from "../ui/controls.js";
import { byId, div, h, named, p, paint, span } from "../ui/dom.js";
import { pop } from "../ui/motion.js";
import { announce, notify } from "../ui/notices.js";
import { isBroke } from "./buy-in.js";
import { inviteLink, savedInvite } from "./invites.js";
import { isDealtIn, isRunning, mySeat } from "./scene.js";
import { playerLabel } from "./standings.js";

const BUBBLE_SECONDS = 3;

/**
 * @param {Feed} feed
 * @param {Schemas["Reaction"]["reaction"][]} reactions
 */
export function openReactions(feed, reactions) {
  const buttons = reactions.map((reaction) =>
    button(phrase(reaction), () => {
      dialog.close();
      return feed.react(reaction);
    }),
  );
  const dialog = openDialog("React", div("reactions", buttons));
}

/**
 * Each reaction, with whoever had its seat at that moment.
 * @param {RoomEvent[]} events
 * @param {Room} before The room that they follow on from.
 */
export function reactionsIn(events, before) {
  const sitting = before.seats.map(({ player }) => player);
  return events.flatMap((event) => {
    if (event.type === "member_joined") sitting[event.seat] = event.player;
    if (event.type !== "reaction") return [];
    const player = sitting[event.seat];
    return player ? { player, reaction: event.reaction } : [];
  });
}

/**
 * Over the player's seat, or with their name at the top of the screen if they have none on show.
 * @param {Element | null | undefined} seat
 * @param {Schemas["Player"]} player
 * @param {string} reaction
 */
export function showReaction(seat, { name }, reaction) {
  const bubble = span("bubble", !seat && [named(name), ": "], phrase(reaction));
  seat?.querySelector(".bubble")?.remove();
  (seat ?? byId("bubbles")).append(bubble);
  pop(bubble);
  setTimeout(() => bubble.remove(), BUBBLE_SECONDS * 1000);
  announce(`${name} says: ${phrase(reaction)}.`);
}

/**
 * @param {Feed} feed During a match, or just after it.
 * @param {() => void} buyIn
 */
export function playersDialog(feed, buyIn) {
  const [roster, watchers, invite, moves] = [div(""), div(""), div(""), div("row fill")];
  /** @type {HTMLDialogElement | undefined} */
  let dialog;

  /** @param {Schemas["Seat"] | Schemas["Standing"]} seat */
  const row = (seat) =>
    h(
      "li",
      {},
      div("member", playerLabel(seat), "silent" in seat && span("hint", absenceLabel(seat))),
      h("b", {}, coins(seat.stack)),
      blockButton(seat.player),
    );

  /** @param {() => unknown} action */
  const closing = (action) => async () => {
    await action();
    dialog?.close();
  };

  async function end() {
    const question =
      "Any open hand is played out. Then everyone is cashed out, and the room can start again.";
    if (await askConfirm("End the game?", question, "End the game")) await closing(feed.end)();
  }

  function draw() {
    if (!dialog?.open) return;
    const { room } = feed;
    const { seats, match, terms, invite_code: code } = room;
    const [seat, isCash] = [mySeat(room), isRunning(room) && Boolean(match?.ledger)];
    const everyone = (match?.standings ?? seats).filter(({ kind }) => kind !== "empty");
    const isOut = match?.knocked_out?.some((each) => each.seat === room.you);
    const playing = isRunning(room) && seat && !seat.covered && !seat.sitting_out && !isOut;
    const anySilent = playing && !isCash && seats.some(({ silent }) => silent);
    paint(roster, [everyone, anySilent], () => [
      h("ol", { class: "roster" }, everyone.map(row)),
      anySilent && p("hint", "A computer plays for anyone who is not responding, so play goes on."),
    ]);
    paint(watchers, [room.watchers, room.watching, room.creator], () => watchersList(feed));
    const invites = (isCash || terms.watchers) && code;
    paint(invite, invites, () => invites && inviteLink(room.game, invites));
    const buys = room.you_may_buy && (isBroke(room) ? "Buy in" : "Top up");
    const mayEnd = isCash && room.creator === room.you && !match?.ending;
    const leaveLabel = room.you_are_watching
      ? "Stop watching"
      : isCash
        ? "Cash out"
        : "Leave the table";
    paint(moves, [playing, buys, mayEnd, leaveLabel], () => [
      buys && button(buys, () => (dialog?.close(), buyIn())),
      playing && button(isCash ? "Sit out" : "Step away", closing(feed.stepAway)),
      button(leaveLabel, () => leaveRoom(feed), "danger"),
      mayEnd && button("End the game", end, "danger"),
    ]);
  }

  function open() {
    dialog = openDialog("Players", div("stack players", invite, roster, watchers, moves));
    draw();
  }

  return { open, draw };
}

/** @param {Schemas["Seat"]} seat */
export function absenceLabel({ leaving, sitting_out, silent, waits_for_blind }) {
  if (sitting_out) return leaving ? "Leaving after this hand" : "Sitting out";
  return silent ? "Not responding" : waits_for_blind && "Waiting for the big blind";
}

/** @param {Schemas["Player"] | null} player */
export function blockButton(player) {
  if (!player || player.id === myId()) return null;
  const { id, name } = player;
  async function block() {
    const question = [
      "You will never be seated with ",
      named(name),
      " again, and they will not be told. You will leave any room that you share, ",
      "but not until its match, or a cash table's hand, is over.",
    ];
    if (!(await askConfirm("Block this player?", question, "Block"))) return;
    await api("put", "/v1/me/blocks/{player_id}", { path: { player_id: id } });
    notify(`${name} is blocked. You can undo this in your account.`);
  }
  return button("Block", block, "small quiet", { "aria-label": `Block ${name}` });
}

/** @param {Feed} feed */
export async function leaveRoom(feed) {
  const { status } = feed.room;
  const question = leaveQuestion(feed.room);
  if (question && !(await askConfirm(...question))) return;
  const visit = screenSignal();
  try {
    if (status !== "closed") await feed.leave();
  } catch (error) {
    if (!visit.aborted) showScreen();
    throw error;
  }
  if (!visit.aborted) navigate("/", { replace: true });
}

/**
 * @param {Room} room
 * @returns {[title: string, question: string, yes: string] | null} Null if nothing is at stake.
 */
function leaveQuestion(room) {
  const { match, status } = room;
  if (!isRunning(room) || room.you_are_watching || isBroke(room)) return null;
  if (match?.ledger) {
    const paid =
      status === "playing" && isDealtIn(room)
        ? "If you are still in this hand you give up your turns, and your chips go to your wallet when it ends."
        : `Your ${coins(mySeat(room)?.stack ?? 0)} in chips go to your wallet.`;
    return ["Cash out?", `${paid} The invite link brings you back.`, "Cash out"];
  }
  if (match?.knocked_out) {
    const isOut = match.knocked_out.some(({ seat }) => seat === room.you);
    const chips = isOut
      ? "You give up your seat in this room."
      : "A computer will play your chips.";
    const prize = "Any prize goes to your wallet when the tournament ends.";
    return ["Leave the tournament?", `${chips} ${prize}`, "Leave"];
  }
  const warning =
    "A computer will play any chips you have. What is left goes to your wallet when the match ends.";
  return ["Leave the match?", warning, "Leave"];
}

/** @param {Feed} feed */
export function watchersList(feed) {
  const { watchers, watching, creator, you } = feed.room;
  if (!watchers) return null;
  /** @param {Schemas["Player"]} player */
  async function remove({ id, name }) {
    const question = [
      named(name),
      " will stop watching. The invite link will stop working, and you will get a new one to share.",
    ];
    if (await askConfirm("Remove this watcher?", question, "Remove")) await feed.remove(id);
    await feed.refresh();
  }
  const rows = watching.map((player) => {
    const label = { "aria-label": `Remove ${player.name}` };
    const removal = creator === you && button("Remove", () => remove(player), "small quiet", label);
    return h("li", {}, span("who", named(player.name)), removal);
  });
  return div(
    "",
    p("hint", `${watchers} watching`),
    rows.length > 0 && h("ul", { class: "roster", "aria-label": "Watchers" }, rows),
  );
}

/** @param {Room} room For a watcher, while there is a seat to take. */
export function takeSeatLink(room) {
  const { match, seats, game, id } = room;
  const isOpen = isRunning(room) ? match?.ledger && !match.ending : room.status === "lobby";
  const code = isOpen && seats.some(({ player }) => !player) && savedInvite(id)?.code;
  return code ? link("Take a seat", `/join/${game}/${code}`, "primary") : null;
}
