// Sending a reaction, and showing other people's.

import { phrase } from "../core/format.js";
import { announce } from "../ui/announce.js";
import { button } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { div, named, span } from "../ui/elements.js";
import { byId } from "../ui/focus.js";
import { asElement } from "../ui/hosting.js";
import { pop } from "../ui/motion.js";

const BUBBLE_SECONDS = 3;

/**
 * @param {Feed} feed
 * @param {Schemas["Reaction"]["reaction"][]} reactions
 */
export function openReactions(feed, reactions) {
  openDialog("React", (close) =>
    div(
      "reactions",
      reactions.map((each) => button(phrase(each), () => (close(), feed.react(each)))),
    ),
  );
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
    if (event.type === "match_started") {
      for (const { seat, player } of event.players) sitting[seat] = player;
    }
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
  const bubble = asElement(span("bubble", !seat && [named(name), ": "], phrase(reaction)));
  seat?.querySelector(".bubble")?.remove();
  (seat ?? byId("bubbles")).append(bubble);
  pop(bubble);
  setTimeout(() => bubble.remove(), BUBBLE_SECONDS * 1000);
  announce(`${name} says: ${phrase(reaction)}.`);
}
