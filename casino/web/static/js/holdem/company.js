// The people at the table: reacting to them, blocking them, and leaving them.

import { api } from "../core/api.js";
import { go, showScreen } from "../core/router.js";
import { myId } from "../core/session.js";
import { coins, phrase } from "../core/words.js";
import { button, confirmed, openDialog } from "../ui/controls.js";
import { div, h, named, span } from "../ui/dom.js";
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
 * @param {Element | null | undefined} seat
 * @param {string} name
 * @param {string} reaction
 */
export function showReaction(seat, name, reaction) {
  const bubble = span("bubble", phrase(reaction));
  seat?.querySelector(".bubble")?.remove();
  seat?.append(bubble);
  pop(bubble);
  setTimeout(() => bubble.remove(), BUBBLE_SECONDS * 1000);
  announce(`${name} says: ${phrase(reaction)}.`);
}

/** @param {Feed} feed During a match, or just after it. */
export function openPlayers(feed) {
  const { seats, you, match } = feed.room;
  const rows = (match?.standings ?? seats)
    .toSorted((a, b) => b.stack - a.stack)
    .map((seat) => h("li", {}, who(seat), h("b", {}, coins(seat.stack)), blockButton(seat.player)));
  const playing = !match?.standings && you !== null && !seats[you].covered;
  const stepAway = () => feed.stepAway().then(() => dialog.close());
  const dialog = openDialog(
    "Players",
    h("ol", { class: "roster" }, rows),
    div(
      "row fill",
      playing && button("Step away", stepAway),
      button("Leave the table", () => leave(feed), "danger"),
    ),
  );
}

/** @param {Schemas["Player"] | null} player */
export function blockButton(player) {
  if (!player || player.id === myId()) return null;
  const { id, name } = player;
  async function block() {
    const question = [
      "You will never be seated with ",
      named(name),
      " again, and they will not be told. A running match goes on; a room that you share, you leave.",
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
  try {
    if (status !== "closed") await feed.leave();
  } catch (error) {
    showScreen();
    throw error;
  }
  go("/", { replace: true });
}
