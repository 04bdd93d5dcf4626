// The bar under a room's felt: what is happening, and what the player can do about it.
// The stylesheets and a game's own table call it the dock.

import { coins, isolated, listed } from "../core/format.js";
import { countdown, moveCountdowns } from "../ui/clock.js";
import { button, link, openDialog } from "../ui/controls.js";
import { div, h, p, paint, span } from "../ui/dom.js";
import { resultPanel } from "../ui/table-frame.js";
import { earlyMoves } from "./early-moves.js";
import { inviteLink } from "./invites.js";
import { isDealtIn, lacksPlayers, mySeat, sceneOf } from "./scene.js";
import { seatStatus } from "./seat-status.js";
import { endingInWords } from "./standings.js";

/** @import { SeatStatus } from "./seat-status.js" */

/** How long a result stays up at a cash table or a tournament. */
const SHORT_REVIEW_SECONDS = 8;
const NEEDS_PLAYERS = "The table is waiting for players.";

/**
 * @param {Feed} feed
 * @param {Game} game
 * @param {TableModule} table
 * @param {{showStandings: () => void, buyIn: () => void, redraw: () => void}} host
 */
export function actionBar(feed, game, table, { showStandings, buyIn, redraw }) {
  const node = h("section", { class: "dock", "aria-label": "Your move" });
  const early = earlyMoves(feed, table, redraw);
  // The buttons stay in place while the words above them change, or a press could be lost.
  const [words, statusButtons] = [div("prompt"), div("moves")];
  let [turnInWords, satOutReason] = ["", ""];

  /** False while a move that was chosen early is being played for them. */
  const isMyTurn = () => Boolean(feed.room.hand?.legal_actions.length) && !early.playing();

  /** @param {Room} room Each answer, before it is drawn. */
  function onUpdate({ events, you }) {
    const last = events.findLast(({ type, seat }) => type === "sat_out" && seat === you);
    satOutReason = last?.reason ?? satOutReason;
    early.onUpdate();
  }

  /**
   * A turn or a seat's status is drawn at once, since a clock may be running. A result waits for
   * the animations, so as not to give away the last card.
   * @param {Room} shown The room that the felt shows. It may be behind `feed.room`.
   * @param {string} lastLine The newest line of the log.
   * @param {AbortSignal} turnOver
   */
  function draw(shown, lastLine, turnOver) {
    const { room } = feed;
    const status = seatStatus(feed, shown, buyIn, satOutReason);
    node.classList.toggle("my-turn", isMyTurn());
    node.dataset.means = room.hand?.turn ?? room.hand?.id ?? "";

    if (isMyTurn()) drawMyTurn(room, turnOver);
    else if (status) drawSeatStatus(status, room, shown, lastLine);
    else if (shown.status === "playing" || !isCaughtUp(shown, room))
      drawPlay(room, shown, lastLine);
    else drawResult(room);
  }

  /** @type {(room: Room, turnOver: AbortSignal) => void} */
  function drawMyTurn(room, turnOver) {
    paint(node, room.hand?.turn, () => turnControls(room, turnOver));
    if (room.deadline) moveCountdowns(node, room.deadline);
  }

  /** @type {(status: SeatStatus, room: Room, shown: Room, lastLine: string) => void} */
  function drawSeatStatus(status, room, shown, lastLine) {
    const { headline, detail, spectating } = status;
    const result = isCaughtUp(shown, room) && shown.hand?.explanation;
    const news = lacksPlayers(room) ? NEEDS_PLAYERS : isSameTurn(shown, room) && whoseTurn(shown);
    const note = sentences(`${headline}.`, detail, spectating && news);
    paint(statusButtons, status.buttonsKey, status.buttons);

    if (result && (spectating || isDealtIn(room))) {
      paint(node, [result, note], () => [resultWithNote(result, note), statusButtons]);
    } else if (spectating) drawPrompt(lastLine, note, statusButtons);
    else drawPrompt(headline, detail, statusButtons);
  }

  /** @type {(room: Room, shown: Room, lastLine: string) => void} While others play. */
  function drawPlay(room, shown, lastLine) {
    const waiting = isSameTurn(shown, room) && waitingText(shown, table.sidelined(sceneOf(shown)));
    const earlyMove = early.playing();
    const detail = earlyMove ? `Playing your ${earlyMove}…` : waiting || "\u00a0";
    early.draw(shown);
    early.node.hidden = Boolean(earlyMove);
    drawPrompt(lastLine, detail, early.node);
  }

  /** @param {Room} room */
  function drawResult(room) {
    const { hand, match, status, deadline, invite_code } = room;
    const unready = unreadySeats(room).map(({ seat }) => seat);
    paint(node, [hand?.explanation, match, status, deadline, unready, invite_code], () => {
      if (status !== "review") return matchOver(room);
      return deadline ? beforeNextHand(room, deadline) : waitingForPlayers(room);
    });
  }

  /** @type {(headline: string, detail: string, buttons: HTMLElement) => void} */
  function drawPrompt(headline, detail, buttons) {
    paint(words, [headline, detail], () => [h("h2", {}, headline), detail && p("", detail)]);
    paint(node, buttons.className, () => [words, buttons]);
  }

  /** @type {(room: Room, over: AbortSignal) => Child} */
  function turnControls(room, over) {
    const { legal_actions: offers = [], turn } = room.hand ?? {};
    let sending = false;
    /** @param {Action} action */
    async function act(action) {
      if (sending) return;
      sending = true;
      await feed.act({ ...action, turn }).finally(() => (sending = false));
    }
    const scene = sceneOf(room);
    const timer = scene.clock;
    const clock = timer && countdown(timer.deadline, timer.seconds, timer.bank);
    const { controls, spoken } = table.turn({ game, scene, offers, clock, act, over });
    turnInWords = spoken ?? "";
    return controls;
  }

  /** @param {Room} room */
  function matchOver(room) {
    const { hand, match } = room;
    const ending = endingInWords(room);
    const label = match?.ledger ? "See the ledger" : "See the standings";
    return [
      hand?.explanation ? resultWithNote(hand.explanation, ending) : prompt(ending),
      div(
        "moves",
        isDealtIn(room) && link("Review", `/history/hands/${hand?.id}`),
        button(label, showStandings, "primary", { autofocus: true }),
      ),
    ];
  }

  /** @param {Room} room */
  function waitingForPlayers(room) {
    const { hand, invite_code: code } = room;
    const invite = () => code && openDialog("Invite", inviteLink(game.id, code));
    const why = "It deals again once two seats have chips and are sitting in.";
    return [
      hand?.explanation && isDealtIn(room)
        ? resultWithNote(hand.explanation, NEEDS_PLAYERS)
        : prompt("Waiting for players", why),
      div("moves", topUpButton(room), button("Invite a friend", invite)),
    ];
  }

  /** @type {(room: Room, deadline: string) => Child} */
  function beforeNextHand(room, deadline) {
    const { hand, terms, you } = room;
    const seconds = terms.format === "match" ? game.rules.turn_seconds : SHORT_REVIEW_SECONDS;
    const clock = countdown(deadline, seconds);
    const note = nextLevelNote(room, table);
    const result = hand?.explanation && resultWithNote(hand.explanation, note);
    const unready = unreadySeats(room);
    if (unready.some(({ seat }) => seat === you)) {
      const next = button("Next hand", feed.nextHand, "primary", { autofocus: true });
      return [result, div("moves", clock, topUpButton(room), next)];
    }
    const names = listed(unready.map(({ name }) => isolated(name)));
    const waiting = span("", names ? `Waiting for ${names}` : "Dealing…");
    return [result, div("moves waiting", clock, waiting)];
  }

  /** @param {Room} room Offered once half the buy-in is gone. Before that it is under Players. */
  const topUpButton = ({ you_may_buy, terms }) =>
    (you_may_buy?.most ?? 0) >= terms.buy_in / 2 && button("Top up", buyIn);

  onUpdate(feed.room);
  return { node, onUpdate, draw, isMyTurn, turnInWords: () => turnInWords };
}

/** @type {(shown: Room, room: Room) => boolean} */
const isCaughtUp = (shown, room) =>
  shown.hand?.id === room.hand?.id && shown.status === room.status;

/** @type {(shown: Room, room: Room) => boolean} */
const isSameTurn = (shown, room) =>
  shown.status === "playing" && shown.hand?.turn === room.hand?.turn;

/** @param {...unknown} parts */
const sentences = (...parts) => parts.filter(Boolean).join(" ");

/** @type {(result: Explanation, note: string) => Child} The note is first: a long result scrolls. */
const resultWithNote = (result, note) =>
  resultPanel(note ? { ...result, lines: [note, ...result.lines] } : result);

/** @type {(room: Room, table: TableModule) => string} */
function nextLevelNote({ match }, table) {
  const level = match?.level;
  if (level?.hands_left !== 0) return "";
  return `Next, level ${level.number + 1}: ${table.stakesInWords(level.next_stakes)}.`;
}

/** @param {Room} room Gives those who have yet to choose Next hand. */
const unreadySeats = ({ seats, terms }) =>
  seats.filter((each) => {
    const absent = each.covered || each.silent || each.sitting_out || each.waits_for_blind;
    const counts = terms.format === "match" || each.stack > 0;
    return each.kind === "human" && !each.ready && !absent && counts;
  });

/** @param {Room} room */
function whoseTurn(room) {
  const { people, toAct } = sceneOf(room);
  const { name = "", silent, covered, away } = people.find(({ seat }) => seat === toAct) ?? {};
  if (!silent || covered || away) return `Waiting for ${isolated(name)}.`;
  const fate = room.match?.ledger ? "They will sit out" : "A computer will play for them";
  return `${isolated(name)} is not responding. ${fate} when their time is up.`;
}

/**
 * @param {Room} room On someone else's turn.
 * @param {string} sidelined Such as "You folded."
 */
function waitingText(room, sidelined) {
  const waiting = whoseTurn(room);
  const { stack = 0, waits_for_blind, chips_to_come } = mySeat(room) ?? {};
  if (isDealtIn(room)) {
    const topUp = chips_to_come && `${coins(chips_to_come)} more at the next deal.`;
    return sentences(sidelined, waiting, topUp);
  }
  if (!stack) return `You are out of chips, and may watch or leave. ${waiting}`;
  if (room.match?.ending) return `This is the last hand. ${waiting}`;
  const when = waits_for_blind ? "when the big blind reaches you" : "next hand";
  return `You are dealt in ${when}. ${waiting}`;
}
