// Under the felt: what is happening, and what the player can do about it.

import { myId } from "../core/session.js";
import { coins, isolated, listed } from "../core/words.js";
import { countdown } from "../ui/clock.js";
import { button, link } from "../ui/controls.js";
import { div, h, paint, span } from "../ui/dom.js";
import { outcome, prompt } from "../ui/table.js";
import { COVER_REASONS } from "./commentary.js";
import { matchVerdict } from "./standings.js";
import { turnControls } from "./turn.js";

/** @import { Feed } from "./feed.js" */

const COVERED = "A computer is playing for you";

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
   * @param {AbortSignal} turnOver
   */
  function draw(shown, line, turnOver) {
    const { room } = feed;
    const cover = room.seats.find(({ seat }) => seat === room.you)?.cover_reason;
    node.classList.toggle("my-turn", isMyTurn(room));
    node.dataset.means = room.hand?.turn ?? room.hand?.id ?? "";
    if (isMyTurn(room)) {
      paint(node, room.hand?.turn, () => turnControls(room, turnSeconds, feed.act, turnOver));
    } else if (cover) {
      const result = shown.hand?.id === room.hand?.id ? shown.hand?.explanation : null;
      paint(node, [cover, result], () => covered(cover, result));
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
      const state = [room.hand?.explanation, room.match, room.status, room.deadline, waiting];
      paint(node, state, () => reviewing(room));
    }
  }

  /**
   * @param {string} reason
   * @param {Explanation | null} [result]
   */
  const covered = (reason, result) => [
    result
      ? outcome({ ...result, lines: [`${COVERED}.`, ...result.lines] })
      : prompt(COVERED, COVER_REASONS[reason]),
    div("moves", button("Reclaim my seat", feed.reclaim, "primary")),
  ];

  /** @param {Room} room */
  function reviewing(room) {
    const explanation = room.hand?.explanation;
    if (room.status !== "review") {
      const dealtIn = room.hand?.players.some(({ player }) => player?.id === myId());
      return [
        explanation ? outcome(explanation, finish(room)) : prompt("The match is over"),
        div(
          "moves",
          dealtIn && link("Review", `/history/hands/${room.hand?.id}`),
          button("See the standings", showStandings, "primary", { autofocus: true }),
        ),
      ];
    }
    const waiting = awaited(room);
    const clock = room.deadline && countdown(room.deadline, turnSeconds);
    const names = listed(waiting.map(({ name }) => isolated(name)));
    return [
      explanation && outcome(explanation),
      waiting.some(({ seat }) => seat === room.you)
        ? div("moves", clock, button("Next hand", feed.nextHand, "primary", { autofocus: true }))
        : div("moves waiting", clock, span("", names ? `Waiting for ${names}` : "Dealing…")),
    ];
  }

  return { node, draw };
}

/** @param {Room} room Those who have yet to choose Next hand. */
const awaited = (room) =>
  room.seats.filter(
    (each) => each.kind === "human" && !each.ready && !each.covered && !each.silent,
  );

/** @param {Room} room On someone else's turn. */
function waitingFor({ hand, seats, you }) {
  const { name, silent, covered } = seats[hand?.to_act ?? 0];
  const waiting =
    silent && !covered
      ? `${isolated(name)} is not responding. A computer will play for them when their time is up.`
      : `Waiting for ${isolated(name)}.`;
  const mine = hand?.table?.seats.find(({ seat }) => seat === you);
  if (!mine) return `You are out of chips, and may watch or leave. ${waiting}`;
  return mine.folded ? `You folded. ${waiting}` : waiting;
}

/** @param {Room} room */
function finish({ match }) {
  if (!match?.standings) return "The match is over.";
  const net = match.standings.find(({ player }) => player?.id === myId())?.net;
  const sum = net ? `, ${coins(Math.abs(net))} ${net > 0 ? "up" : "down"}` : "";
  return `The match is over. ${matchVerdict(match.standings)}${sum}.`;
}
