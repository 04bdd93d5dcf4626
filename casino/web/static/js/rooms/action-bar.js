// Under the felt: what is happening, and what the player can do about it.

import { coins, isolated, listed } from "../core/format.js";
import { countdown, moveCountdowns } from "../ui/clock.js";
import { button, link, openDialog } from "../ui/controls.js";
import { div, h, p, paint, span } from "../ui/dom.js";
import { prompt, resultPanel } from "../ui/table-frame.js";
import { earlyMoves } from "./early-moves.js";
import { inviteLink } from "./invites.js";
import { isDealtIn, lacksPlayers, mySeat, sceneOf } from "./scene.js";
import { seatStatus } from "./seat-status.js";
import { endingInWords } from "./standings.js";

/** @import { Feed } from "./feed.js" */

/** How long a result stays up at a cash table or a tournament. */
const BRISK_REVIEW_SECONDS = 8;
const NO_COMPANY = "The table is waiting for players.";

/**
 * @param {Feed} feed
 * @param {Game} game
 * @param {TableModule} table
 * @param {{showStandings: () => void, buyIn: () => void, redraw: () => void}} host
 */
export function actionBar(feed, game, table, { showStandings, buyIn, redraw }) {
  const node = h("section", { class: "dock", "aria-label": "Your move" });
  const early = earlyMoves(feed, table, redraw);
  // These stay in place while the words above them change, or a press could be lost.
  const [commentary, moves] = [div("prompt"), div("moves")];
  let [spoken, satOutFor] = ["", ""];

  /** A turn that a choice made in advance is taking is not the player's to think about. */
  const isMyTurn = () => Boolean(feed.room.hand?.legal_actions.length) && !early.playing();

  /** @param {Room} room Each answer, before it is drawn. */
  function follow({ events, you }) {
    const last = events.findLast(({ type, seat }) => type === "sat_out" && seat === you);
    satOutFor = last?.reason ?? satOutFor;
    early.onUpdate();
  }

  /**
   * A turn or a cover is shown the moment it is known, since the clock is running. A result
   * waits for the felt, so as not to give away the last card.
   * @param {Room} shown The room that the felt has caught up with.
   * @param {string} line The last thing that happened on it.
   * @param {AbortSignal} turnOver
   */
  function draw(shown, line, turnOver) {
    const { room } = feed;
    const aside = seatStatus(feed, shown, buyIn, satOutFor);
    const caughtUp = shown.hand?.id === room.hand?.id && shown.status === room.status;
    const isCurrent = shown.status === "playing" && shown.hand?.turn === room.hand?.turn;
    node.classList.toggle("my-turn", isMyTurn());
    node.dataset.means = room.hand?.turn ?? room.hand?.id ?? "";
    if (isMyTurn()) {
      paint(node, room.hand?.turn, () => myTurn(room, turnOver));
      if (room.deadline) moveCountdowns(node, room.deadline);
    } else if (aside) {
      const { headline, detail, spectating: follows } = aside;
      const result = caughtUp ? shown.hand?.explanation : null;
      const news = lacksPlayers(room) ? NO_COMPANY : isCurrent && whoseTurn(shown);
      const note = [`${headline}.`, detail, follows && news].filter(Boolean).join(" ");
      paint(moves, aside.buttonsKey, aside.buttons);
      if (result && (follows || isDealtIn(room))) {
        paint(node, [result, note], () => [resultPanel(noted(result, note)), moves]);
      } else if (follows) tell(line, note, moves);
      else tell(headline, detail, moves);
    } else if (shown.status === "playing" || !caughtUp) {
      const waiting = isCurrent ? waitingFor(shown, table.sidelined(sceneOf(shown))) : "";
      const playing = early.playing();
      early.draw(shown);
      early.node.hidden = Boolean(playing);
      tell(line, playing ? `Playing your ${playing}…` : waiting || "\u00a0", early.node);
    } else {
      const waiting = awaited(room).map(({ seat }) => seat);
      const state = [room.hand?.explanation, room.match, room.status, room.deadline, waiting];
      paint(node, [state, room.invite_code], () => reviewing(room));
    }
  }

  /**
   * @param {string} headline
   * @param {string} detail
   * @param {HTMLElement} buttons
   */
  function tell(headline, detail, buttons) {
    paint(commentary, [headline, detail], () => [h("h2", {}, headline), detail && p("", detail)]);
    paint(node, buttons.className, () => [commentary, buttons]);
  }

  /**
   * @param {Room} room
   * @param {AbortSignal} over
   */
  function myTurn(room, over) {
    const { legal_actions: offers = [], turn } = room.hand ?? {};
    let sending = false;
    /** @param {Action} action */
    async function act(action) {
      if (sending) return;
      sending = true;
      await feed.act({ ...action, turn }).finally(() => (sending = false));
    }
    const scene = sceneOf(room);
    const timed = scene.clock;
    const clock = timed && countdown(timed.deadline, timed.seconds, timed.bank);
    const offered = table.turn({ game, scene, offers, clock, act, over });
    spoken = offered.spoken ?? "";
    return offered.controls;
  }

  /** @param {Room} room */
  function reviewing(room) {
    const { hand, match, deadline, terms, invite_code: code } = room;
    const explanation = hand?.explanation;
    if (room.status !== "review") {
      const ending = endingInWords(room);
      const onward = match?.ledger ? "See the ledger" : "See the standings";
      return [
        explanation ? resultPanel(noted(explanation, ending)) : prompt(ending),
        div(
          "moves",
          isDealtIn(room) && link("Review", `/history/hands/${hand?.id}`),
          button(onward, showStandings, "primary", { autofocus: true }),
        ),
      ];
    }
    const topUp = wantsChips(room) && button("Top up", buyIn);
    if (!deadline) {
      const invite = () => code && openDialog("Invite", inviteLink(game.id, code));
      const why = "It deals again once two seats have chips and are sitting in.";
      return [
        explanation && isDealtIn(room)
          ? resultPanel(noted(explanation, NO_COMPANY))
          : prompt("Waiting for players", why),
        div("moves", topUp, button("Invite a friend", invite)),
      ];
    }
    const waiting = awaited(room);
    const seconds = terms.format === "match" ? game.rules.turn_seconds : BRISK_REVIEW_SECONDS;
    const clock = countdown(deadline, seconds);
    const names = listed(waiting.map(({ name }) => isolated(name)));
    const level = match?.level?.hands_left === 0 && match.level;
    const rise =
      level && `Next, level ${level.number + 1}: ${table.stakesInWords(level.next_stakes)}.`;
    return [
      explanation && resultPanel(noted(explanation, rise)),
      waiting.some(({ seat }) => seat === room.you)
        ? div(
            "moves",
            clock,
            topUp,
            button("Next hand", feed.nextHand, "primary", { autofocus: true }),
          )
        : div("moves waiting", clock, span("", names ? `Waiting for ${names}` : "Dealing…")),
    ];
  }

  follow(feed.room);
  return { node, follow, draw, isMyTurn, turnInWords: () => spoken };
}

/**
 * The note comes first, since a long result scrolls.
 * @param {Explanation} result
 * @param {string | false} note
 */
const noted = (result, note) => (note ? { ...result, lines: [note, ...result.lines] } : result);

/** @param {Room} room Once they are down to half. Any smaller top-up is under Players. */
const wantsChips = ({ you_may_buy, terms }) => (you_may_buy?.most ?? 0) >= terms.buy_in / 2;

/** @param {Room} room Those who have yet to choose Next hand. */
const awaited = ({ seats, terms }) =>
  seats.filter((each) => {
    const absent = each.covered || each.silent || each.sitting_out || each.waits_for_blind;
    const counts = terms.format === "match" || each.stack > 0;
    return each.kind === "human" && !each.ready && !absent && counts;
  });

/** @param {Room} room */
function whoseTurn(room) {
  const { people, toAct } = sceneOf(room);
  const { name = "", silent, covered, away } = people.find(({ seat }) => seat === toAct) ?? {};
  const fate = room.match?.ledger ? "They will sit out" : "A computer will play for them";
  return silent && !covered && !away
    ? `${isolated(name)} is not responding. ${fate} when their time is up.`
    : `Waiting for ${isolated(name)}.`;
}

/**
 * @param {Room} room On someone else's turn.
 * @param {string} sidelined
 */
function waitingFor(room, sidelined) {
  const waiting = whoseTurn(room);
  const { stack = 0, waits_for_blind, chips_to_come } = mySeat(room) ?? {};
  if (isDealtIn(room)) {
    const more = chips_to_come ? `${coins(chips_to_come)} more at the next deal.` : "";
    return [sidelined, waiting, more].filter(Boolean).join(" ");
  }
  if (!stack) return `You are out of chips, and may watch or leave. ${waiting}`;
  if (room.match?.ending) return `This is the last hand. ${waiting}`;
  const when = waits_for_blind ? "when the big blind reaches you" : "next hand";
  return `You are dealt in ${when}. ${waiting}`;
}
