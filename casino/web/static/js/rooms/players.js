// The people in a room, watchers included: the Players dialog, blocking and removing.

import { api } from "../core/api.js";
import { coins, plural } from "../core/format.js";
import { myId } from "../core/session.js";
import { button } from "../ui/buttons.js";
import { askConfirm, Dialog, openDialog } from "../ui/dialog.js";
import { div, h, named, p, span } from "../ui/elements.js";
import { notify } from "../ui/toasts.js";
import { InviteLink } from "./invite-link.js";
import { invitePath } from "./invites.js";
import { leaveLabel, leaveRoom } from "./leaving.js";
import { RoomKind } from "./room-kind.js";
import {
  computersCover,
  isAbsent,
  isBroke,
  isCashGame,
  isDealtIn,
  isRunning,
  myKnockOut,
  mySeat,
} from "./scene.js";
import { coverBadge, playerLabel, withAvatar } from "./standings.js";

const NEW_INVITE = "The invite link will stop working, and you will get a new one to share.";

/** @param {Room} room Where no invite is needed, a new one would not keep them out. */
export const afterRemoval = ({ listed, club_id }) =>
  listed || club_id ? `They cannot come back to this room. ${NEW_INVITE}` : NEW_INVITE;

/**
 * During a match, or just after it.
 * @param {{feed: Feed, room: Room, onBuyIn: () => void, onClose: () => void}} props
 */
export function PlayersDialog({ feed, room, onBuyIn, onClose }) {
  const { seats, match, terms, invite_code: code } = room;
  const everyone = match?.standings?.map((each) => withAvatar(each, seats)) ?? seats;
  const rows = everyone.filter(({ kind }) => kind !== "empty").map((it) => row(it, feed, room));
  const anyMissing = seats.some(({ silent, covered }) => silent || covered);
  const fate = computersCover(room)
    ? "A computer plays for anyone who is away or not responding, so play goes on."
    : "Nobody plays for someone who is away. Their seat posts the blinds, checks and folds.";
  return h(
    Dialog,
    { title: "Players", onClose },
    div(
      "stack players",
      h(RoomKind, { room }),
      h("ol", { class: "roster" }, rows),
      anyMissing && isRunning(room) && !isCashGame(room) && p("hint", fate),
      h(WatchersList, { room, feed }),
      code &&
        (isCashGame(room) || terms.watchers) &&
        h(InviteLink, { path: invitePath(room.game, code) }),
      div(
        "row fill",
        room.you_may_buy &&
          button(isBroke(room) ? "Buy in" : "Top up", onBuyIn, "", { key: "buy" }),
        [...seatMoves(feed, room), ...hostMoves(feed, room)].map(([label, move]) =>
          button(label, () => move().then(onClose), "", { key: label }),
        ),
        button(leaveLabel(room), () => leaveRoom(feed), "danger"),
        isCashGame(room) &&
          room.you_are_host &&
          !match?.ending &&
          button("End the game", () => endGame(feed, onClose), "danger"),
      ),
      mayPause(room) && p("hint", pauseInWords(room)),
    ),
  );
}

/** @type {(seat: Schemas["Seat"] | Schemas["Standing"], feed: Feed, room: Room) => VNode} */
function row(seat, feed, room) {
  const { player } = seat;
  const live = "silent" in seat ? seat : null;
  const mayRemove =
    isCashGame(room) && room.you_are_host && seat.seat !== room.you && !live?.removed;
  const notes = [live && seat.seat === room.creator && "Host", live && absenceLabel(live)];
  const removal = mayRemove && player ? () => feed.remove(player.id) : undefined;
  return h(
    "li",
    { key: player?.id ?? seat.seat },
    div(
      "member",
      playerLabel(seat, live ? coverBadge(live, room) : false),
      span("hint", notes.filter(Boolean).join(" · ")),
    ),
    h("b", {}, coins(seat.stack)),
    span(
      "member-moves",
      removal && player && removeButton(player, () => removePlayer(player, removal)),
      h(BlockButton, { player, removal, isScheduled: Boolean(room.tournament) }),
    ),
  );
}

/** @typedef {[label: string, move: () => Promise<unknown>]} Move */

/** @type {(feed: Feed, room: Room) => Move[]} */
function seatMoves(feed, room) {
  const seat = mySeat(room);
  if (!isRunning(room) || !seat || isAbsent(seat) || myKnockOut(room)) return [];
  if (!isCashGame(room)) return [["Step away", feed.stepAway]];
  if (room.status !== "playing" || !isDealtIn(room) || seat.removed) {
    return [["Sit out", feed.stepAway]];
  }
  return [
    seat.sits_out_next
      ? ["Play the next hand", feed.reclaim]
      : ["Sit out next hand", feed.sitOutNextHand],
    ["Sit out", feed.stepAway],
  ];
}

/** @param {Room} room */
const mayPause = (room) =>
  isRunning(room) &&
  room.you_are_host &&
  !room.paused &&
  room.pause_seconds_left > 0 &&
  !room.match?.ending;

/** @type {(feed: Feed, room: Room) => Move[]} */
function hostMoves(feed, room) {
  if (room.paused && room.you_are_host) return [["Resume", feed.resume]];
  return mayPause(room) ? [["Pause", feed.pause]] : [];
}

/** @param {Room} room */
const pauseInWords = ({ pause_seconds_left: seconds }) =>
  `A pause begins once any open hand ends. You have ${plural(Math.ceil(seconds / 60), "minute")} of pauses left.`;

/** @type {(feed: Feed, onEnded: () => void) => Promise<void>} */
async function endGame(feed, onEnded) {
  const question =
    "Any open hand is played out. Then everyone is cashed out, and the room can start again.";
  if (await askConfirm("End the game?", question, "End the game")) await feed.end().then(onEnded);
}

/** @type {(player: Schemas["Player"], remove: () => unknown) => VNode} */
const removeButton = ({ name }, remove) =>
  button("Remove", remove, "small quiet", { "aria-label": `Remove ${name}` });

/** @type {(player: Schemas["Player"], removal: () => Promise<unknown>) => Promise<void>} */
async function removePlayer({ name }, removal) {
  const question = [
    named(name),
    " can finish any hand that they are in. Then they are cashed out, and cannot come back to this game. ",
    NEW_INVITE,
  ];
  if (await askConfirm("Remove this player?", question, "Remove")) await removal();
}

/** @param {Schemas["Seat"]} seat */
export function absenceLabel(seat) {
  if (seat.removed) return "Removed after this hand";
  if (seat.sitting_out) return seat.leaving ? "Leaving after this hand" : "Sitting out";
  if (seat.silent) return "Not responding";
  if (seat.sits_out_next) return "Sitting out after this hand";
  return seat.waits_for_blind && !seat.plays_next && "Waiting for the big blind";
}

/**
 * With `removal`, the host of a cash game can keep their own seat by removing the other first.
 * @param {{player: Schemas["Player"] | null, removal?: () => Promise<unknown>, isScheduled?: boolean}} props
 */
export function BlockButton({ player, removal, isScheduled }) {
  if (!player || player.id === myId()) return null;
  const { id, name } = player;
  const never = ["You will never be seated with ", named(name), " again"];
  const question = removal
    ? [
        never,
        ". Remove them too, and you keep your seat: they are told only that you removed them. ",
        "If you only block them, it is you who leaves, once the hand is over.",
      ]
    : [
        never,
        ", and they will not be told. You will leave any room that you share, ",
        "but not until its match, or a cash table's hand, is over.",
        isScheduled && " A scheduled tournament is the exception: it may still seat you together.",
      ];

  async function block() {
    const { closed } = openDialog(
      "Block this player?",
      (/** @type {(answer?: "block" | "remove") => void} */ close) => [
        p("", question),
        div(
          "row end",
          button("Cancel", () => close()),
          button("Block", () => close("block"), removal ? "" : "primary"),
          removal && button("Remove and block", () => close("remove"), "primary"),
        ),
      ],
    );
    const answer = await closed;
    if (!answer) return;
    if (answer === "remove") await removal?.();
    await api("put", "/v1/me/blocks/{player_id}", { path: { player_id: id } });
    notify(`${name} is blocked. You can undo this in your account.`);
  }
  return button("Block", block, "small quiet", { "aria-label": `Block ${name}` });
}

/** @param {{room: Room, feed: Feed}} props */
export function WatchersList({ room, feed }) {
  if (!room.watchers) return null;
  /** @param {Schemas["Player"]} player */
  async function remove({ id, name }) {
    const question = [named(name), ` will stop watching. ${afterRemoval(room)}`];
    if (await askConfirm("Remove this watcher?", question, "Remove")) await feed.remove(id);
    await feed.refresh();
  }
  const rows = room.watching.map((player) =>
    h(
      "li",
      { key: player.id },
      span("who", named(player.name)),
      room.you_are_host && removeButton(player, () => remove(player)),
    ),
  );
  return div(
    "",
    p("hint", `${room.watchers} watching`),
    rows.length > 0 && h("ul", { class: "roster", "aria-label": "Watchers" }, rows),
  );
}
