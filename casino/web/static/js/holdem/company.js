// The people at the table: reacting to them, blocking them, and leaving them.

import { api } from "../core/api.js";
import { go, showScreen, thisVisit } from "../core/router.js";
import { myId } from "../core/session.js";
import { coins, phrase } from "../core/words.js";
import { button, confirmed, openDialog } from "../ui/controls.js";
import { byId, div, h, named, p, paint, span } from "../ui/dom.js";
import { pop } from "../ui/motion.js";
import { announce, notify } from "../ui/notices.js";
import { who } from "./standings.js";

/** @import { Feed } from "./feed.js" */

const BUBBLE_SECONDS = 3;

/**
 * @param {Feed} feed
 * @param {Schemas["HoldemLobbyRules"]["reactions"]} reactions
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

/** @param {Feed} feed During a match, or just after it. */
export function playersDialog(feed) {
  const content = div("stack");
  /** @type {HTMLDialogElement | undefined} */
  let dialog;

  /** @param {Schemas["Seat"] | Schemas["Standing"]} seat */
  const row = (seat) =>
    h(
      "li",
      {},
      div("member", who(seat), "silent" in seat && seat.silent && span("hint", "Not responding")),
      h("b", {}, coins(seat.stack)),
      blockButton(seat.player),
    );

  function draw() {
    if (!dialog?.open) return;
    const { seats, you, match } = feed.room;
    const everyone = (match?.standings ?? seats).filter(({ kind }) => kind !== "empty");
    const playing = !match?.standings && you !== null && !seats[you].covered;
    const stepAway = () => feed.stepAway().then(() => dialog?.close());
    const anySilent = playing && seats.some(({ silent }) => silent);
    paint(content, [everyone, playing], () => [
      h("ol", { class: "roster" }, everyone.map(row)),
      anySilent && p("hint", "A computer plays for anyone who is not responding, so play goes on."),
      div(
        "row fill",
        playing && button("Step away", stepAway),
        button("Leave the table", () => leave(feed), "danger"),
      ),
    ]);
  }

  function open() {
    dialog = openDialog("Players", content);
    draw();
  }

  return { open, draw };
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
      "but not until its match is over.",
    ];
    if (!(await confirmed("Block this player?", question, "Block"))) return;
    await api("put", "/v1/me/blocks/{player_id}", { path: { player_id: id } });
    notify(`${name} is blocked. You can undo this in your account.`);
  }
  return button("Block", block, "small quiet", { "aria-label": `Block ${name}` });
}

/** @param {Feed} feed */
export async function leave(feed) {
  const { status } = feed.room;
  const warning =
    "A computer will play any chips you have. What is left goes to your wallet when the match ends.";
  const running = status === "playing" || status === "review";
  if (running && !(await confirmed("Leave the match?", warning, "Leave"))) return;
  const visit = thisVisit();
  try {
    if (status !== "closed") await feed.leave();
  } catch (error) {
    if (!visit.aborted) showScreen();
    throw error;
  }
  if (!visit.aborted) go("/", { replace: true });
}
