// Under the felt: what is happening, and what the player can do about it.

import { myId } from "../core/session.js";
import { coins, isolated, listed, ordinal } from "../core/words.js";
import { countdown } from "../ui/clock.js";
import { button, link } from "../ui/controls.js";
import { div, h, paint, span } from "../ui/dom.js";
import { prompt } from "../ui/table.js";
import { COVER_REASONS, holdemVerdict } from "./commentary.js";
import { sceneOf } from "./scene.js";
import { placeOf } from "./standings.js";
import { turnControls } from "./turn.js";

/** @import { Feed } from "./feed.js" */

/** @param {Room} room */
export const isMyTurn = (room) => Boolean(room.hand?.legal_actions.length);

/**
 * @param {Feed} feed
 * @param {number} turnSeconds
 * @param {() => void} showStandings
 */
export function holdemDock(feed, turnSeconds, showStandings) {
  const node = h("section", { class: "dock", "aria-label": "Your move" });

  /**
   * A turn or a cover is shown the moment it is known, since the clock is running. A result
   * waits for the felt, so as not to give away the last card.
   * @param {Room} shown The room that the felt has caught up with.
   * @param {string} line The last thing that happened on it.
   */
  function draw(shown, line) {
    const { room } = feed;
    const cover = room.seats.find(({ seat }) => seat === room.you)?.cover_reason;
    node.classList.toggle("my-turn", isMyTurn(room));
    if (isMyTurn(room)) {
      paint(node, room.hand?.turn, () => turnControls(room, turnSeconds, feed.act));
    } else if (cover) {
      paint(node, cover, () => covered(cover));
    } else if (
      shown.status === "playing" ||
      shown.hand?.id !== room.hand?.id ||
      shown.status !== room.status
    ) {
      const current = shown.status === "playing" && shown.hand?.turn === room.hand?.turn;
      const waiting = current ? waitingFor(shown) : "";
      paint(node, [line, waiting], () => prompt(line, waiting || "\u00a0"));
    } else {
      const waiting = awaited(room).map(({ seat }) => seat);
      paint(node, [shown.hand?.id, room.status, room.deadline, waiting], () => reviewing(room));
    }
  }

  /** @param {string} reason */
  const covered = (reason) => [
    prompt("A computer is playing for you", COVER_REASONS[reason]),
    div("moves", button("Reclaim my seat", feed.reclaim, "primary")),
  ];

  /** @param {Room} room */
  function reviewing(room) {
    const scene = sceneOf(room, turnSeconds);
    const { headline, why, won } = scene.result
      ? holdemVerdict(scene, scene.result)
      : { headline: "Hand voided", why: room.hand?.void_reason, won: false };
    if (room.status !== "review") {
      const dealtIn = room.hand?.players.some(({ player }) => player?.id === myId());
      return [
        prompt(headline, [why, h("br"), finish(room)], won),
        div(
          "moves",
          dealtIn && link("Review", `/history/hands/${room.hand?.id}`),
          button("See the standings", showStandings, "primary"),
        ),
      ];
    }
    const waiting = awaited(room);
    const clock = room.deadline && countdown(room.deadline, turnSeconds);
    const names = listed(waiting.map(({ name }) => isolated(name)));
    return [
      prompt(headline, why, won),
      waiting.some(({ seat }) => seat === room.you)
        ? div("moves", clock, button("Next hand", feed.nextHand, "primary"))
        : div("moves waiting", clock, span("", names ? `Waiting for ${names}` : "Dealing…")),
    ];
  }

  return { node, draw };
}

/** @param {Room} room Those who have yet to choose Next hand. */
const awaited = (room) =>
  room.seats.filter(({ kind, ready, covered }) => kind === "human" && !ready && !covered);

/** @param {Room} room On someone else's turn. */
function waitingFor({ hand, seats, you }) {
  const waiting = `Waiting for ${isolated(seats[hand?.to_act ?? 0].name)}.`;
  const mine = hand?.table?.seats.find(({ seat }) => seat === you);
  if (!mine) return `You are out of chips, and may watch or leave. ${waiting}`;
  return mine.folded ? `You folded. ${waiting}` : waiting;
}

/** @param {Room} room */
function finish({ match }) {
  const mine = match?.standings?.find(({ player }) => player?.id === myId());
  if (!match?.standings || !mine) return "The match is over.";
  const place = ordinal(placeOf(match.standings, mine));
  const net = mine.net ?? 0;
  const outcome = net ? `${coins(Math.abs(net))} ${net > 0 ? "up" : "down"}` : "breaking even";
  return `The match is over: you came ${place}, ${outcome}.`;
}
