// The bar under a room's felt: what is happening, and what the player can do about it.
//
// A turn or a seat's status is drawn at once, since a clock may be running. A result waits for the
// felt, so as not to give away the last card.

import { coins, isolated, listed } from "../core/format.js";
import { createStore } from "../core/store.js";
import { reviewPath } from "../history/paths.js";
import { stakesToCome, TimeLeft } from "../tournaments/level.js";
import { tournamentStatus } from "../tournaments/table-status.js";
import { WAITS } from "../tournaments/words.js";
import { button, link } from "../ui/buttons.js";
import { countdown } from "../ui/countdown.js";
import { div, Fragment, h, span } from "../ui/elements.js";
import { focusOn } from "../ui/focus.js";
import { useAbortable, useLayoutEffect, useState, useStore } from "../ui/hooks.js";
import { useHosted } from "../ui/hosting.js";
import { prompt, resultPanel } from "../ui/table-parts.js";
import { POST, whenDealtIn } from "./blinds.js";
import { leaveLabel, leaveRoom } from "./leaving.js";
import { computersCover, isAbsent, isDealtIn, lacksPlayers, mySeat, sceneOf } from "./scene.js";
import { dockButton, seatStatus, sentences, timeUntil } from "./seat-status.js";
import { endingInWords } from "./standings.js";

/** How long a result stays up at a cash table or a tournament. */
const SHORT_REVIEW_SECONDS = 8;
const RESUMING_SECONDS = 60;
/** How often a sentence that counts minutes is drawn again. */
const MINUTES_MS = 15_000;
const NEEDS_PLAYERS = "The table is waiting for players.";
/** @type {Store<unknown>} */
const NO_TOURNAMENT = createStore(null);
export const REMOVED = "The host has removed you, so you are cashed out after this hand.";

/**
 * @typedef {import("./room.js").Sitting & {reviewButton: Content, onBuyIn: () => void, onInvite: () => void, onStandings: () => void}} Props
 * @typedef {Props & import("./event-player.js").Playback & {room: Room}} Moment
 * @typedef {[words: Content, moves: Content]} Contents
 */

/** @param {Props} props */
export function Dock(props) {
  const [room, playback] = [useStore(props.feed), useStore(props.playback)];
  const turn = useStore(props.turn);
  const ref = useHosted(turn?.controls);
  useStore(props.early);
  useStore(props.tournament ?? NO_TOURNAMENT);
  const { hand } = playback.shown;

  const [, setTicks] = useState(0);
  useAbortable((signal) => {
    const timer = setInterval(() => setTicks((count) => count + 1), MINUTES_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
  }, []);

  // On a turn this focuses the dock, and not a button, so that a stray Enter makes no move.
  const news = turn?.id ?? (playback.result && `${hand?.id}/${hand?.status}`);
  useLayoutEffect(() => void (news && ref.current && focusOn(ref.current)), [news]);

  const [words, moves] = turn ? [] : contents({ ...props, ...playback, room });
  return h(
    "section",
    {
      class: turn ? "dock my-turn" : "dock",
      "aria-label": "Your move",
      "data-means": turn?.id,
      ref,
    },
    // Each hand's words start at their top, and then stay wherever the player scrolls them.
    h(Fragment, { key: `${hand?.id}/${Boolean(playback.result)}` }, words),
    moves,
  );
}

/** @type {(moment: Moment) => Contents} */
function contents(moment) {
  const { room, shown, feed, tournament, onBuyIn } = moment;
  const status =
    (tournament && tournamentStatus(tournament, room, shown)) ?? seatStatus(feed, shown, onBuyIn);
  if (status) return withStatus(moment, status);
  const isAtRest = shown.status !== "playing" && shown.hand?.id === room.hand?.id;
  if (!isAtRest || shown.status !== room.status) return duringPlay(moment);
  if (room.status !== "review") return tournament ? duringPlay(moment) : matchOver(moment);
  const wait = room.tournament?.waiting_for;
  // Next hand can shorten any wait for a set time, but for a break.
  if (wait && (wait === "break" || !room.deadline)) return whileHeld(moment, wait);
  if (room.paused) return whilePaused(moment);
  return room.deadline ? beforeNextHand(moment, room.deadline) : waitingForPlayers(moment);
}

/** @type {(moment: Moment, status: import("./seat-status.js").SeatStatus) => Contents} */
function withStatus({ room, shown, result, line, feed, reviewButton }, status) {
  const { headline, detail, buttons, spectating, isKeptUp } = status;
  const waiting = lacksPlayers(room) ? NEEDS_PLAYERS : isSameTurn(shown, room) && whoseTurn(shown);
  const news = pauseInWords(room) || (spectating && waiting);
  const note = sentences(`${headline}.`, detail, news);
  const moves = div("moves", reviewButton, buttons, isStopped(room) && resumeButton(room, feed));
  if (isKeptUp) {
    const lines = [sentences(detail, news), result ? result.headline : spectating ? line : ""];
    return [
      resultPanel({ headline, net: null, lines: [...lines, ...(result?.lines ?? [])] }),
      moves,
    ];
  }
  if (result && (spectating || isDealtIn(shown))) return [resultWithNote(result, note), moves];
  return [spectating ? prompt(line, note) : prompt(headline, sentences(detail, news)), moves];
}

/** @type {(moment: Moment) => Contents} While others play, or the felt catches up. */
function duringPlay({ room, shown, result, line, feed, table, early }) {
  const { playing } = early.get();
  const waiting = isSameTurn(shown, room) && waitingText(shown, table.sidelined(sceneOf(shown)));
  const detail = playing ? `Playing your ${playing}…` : waiting || "\u00a0";
  const post = !isDealtIn(room) && postButton(room, feed);
  return [
    result ? resultPanel(result) : prompt(line, detail),
    post ? div("moves", post) : !result && early.buttons(shown),
  ];
}

/** @type {(moment: Moment) => Contents} */
function matchOver({ room, result, game, onStandings }) {
  const ending = endingInWords(room);
  const label = room.match?.ledger ? "See the ledger" : "See the standings";
  return [
    result ? resultWithNote(result, ending) : prompt(ending),
    div(
      "moves",
      isDealtIn(room) && link("Review", reviewPath(room.hand?.id ?? "", game)),
      button(label, onStandings, "primary", { key: label, autofocus: true }),
    ),
  ];
}

/** @type {(moment: Moment) => Contents} */
function whilePaused({ room, result, feed, reviewButton, onBuyIn }) {
  const note = pauseInWords(room);
  return [
    result ? resultWithNote(result, note) : prompt("Paused", note),
    div("moves", [
      reviewButton,
      resumeButton(room, feed) || dockButton(leaveLabel(room), () => leaveRoom(feed)),
      topUpButton(room, onBuyIn),
    ]),
  ];
}

/** @type {(moment: Moment, wait: import("../tournaments/words.js").Wait) => Contents} */
function whileHeld({ room, result, table, reviewButton }, wait) {
  const [headline, why] = WAITS[wait];
  const level = wait === "break" && room.match?.level;
  const next =
    level && `Next, level ${level.number + 1}: ${table.stakesInWords(stakesToCome(level))}.`;
  const note = next || why;
  // A ring writes its own seconds, so its element must not be reused for these words.
  const row = h(
    "div",
    { key: "held", class: "moves waiting" },
    reviewButton,
    h("b", {}, headline),
    span("", level && ["ends in ", h(TimeLeft, { until: room.deadline })]),
  );
  if (result && isDealtIn(room)) return [resultWithNote(result, note), row];
  return [prompt(headline, note), level && row];
}

/** @type {(moment: Moment) => Contents} */
function waitingForPlayers({ room, result, reviewButton, onBuyIn, onInvite }) {
  const why = "It deals again once two seats have chips and are sitting in.";
  return [
    result && isDealtIn(room)
      ? resultWithNote(result, NEEDS_PLAYERS)
      : prompt("Waiting for players", why),
    div("moves", [
      reviewButton,
      topUpButton(room, onBuyIn),
      room.invite_code && dockButton("Invite a friend", onInvite),
    ]),
  ];
}

/** @type {(moment: Moment, deadline: string) => Contents} */
function beforeNextHand({ room, result, feed, game, table, reviewButton, onBuyIn }, deadline) {
  const clock = nextDealClock(room, game, deadline);
  const seat = mySeat(room);
  const entering = seat?.waits_for_blind && whenDealtIn(room, seat);
  const note = sentences(pauseInWords(room), entering, nextLevelNote(room, table));
  const words = result
    ? resultWithNote(result, note)
    : room.tournament && prompt("You have your seat", note);

  const unready = awaitedSeats(room);
  const post = postButton(room, feed);
  const next =
    seat &&
    unready.includes(seat) &&
    button("Next hand", feed.nextHand, "primary", { key: "next", autofocus: true });
  if (next || post) {
    return [words, div("moves", clock, [reviewButton, post || topUpButton(room, onBuyIn), next])];
  }
  const names = listed(unready.map(({ name }) => isolated(name)));
  return [
    words,
    div(
      "moves waiting",
      clock,
      reviewButton,
      span("", names ? `Waiting for ${names}` : "Dealing…"),
    ),
  ];
}

/** @type {(room: Room, game: Game, deadline: string) => VNode} */
export function nextDealClock({ terms, resuming }, game, deadline) {
  const review = terms.format === "match" ? game.rules.turn_seconds : SHORT_REVIEW_SECONDS;
  return countdown(deadline, resuming ? RESUMING_SECONDS : review);
}

/** @param {Room} room Gives those whose Next hand the deal waits for. In a match, that is everyone. */
const awaitedSeats = ({ seats, terms }) =>
  seats.filter((seat) => {
    const counts = seat.kind === "human" && (seat.plays_next || terms.format === "match");
    return counts && !seat.ready && !seat.silent && !isAbsent(seat);
  });

/** @type {(room: Room, onBuyIn: () => void) => Content} Once half the buy-in is gone. */
const topUpButton = ({ you_may_buy, terms }, onBuyIn) =>
  (you_may_buy?.most ?? 0) >= terms.buy_in / 2 && dockButton("Top up", onBuyIn);

/** @type {(room: Room, feed: Feed) => Content} */
const resumeButton = (room, feed) =>
  room.you_are_host && dockButton("Resume", feed.resume, "primary");

/** @type {(room: Room, feed: Feed) => Content} */
function postButton(room, feed) {
  if (room.match?.ending) return null;
  if (mySeat(room)?.posts_blind) return dockButton("Wait instead", () => feed.postBlind(false));
  return room.you_may_post && dockButton(POST, () => feed.postBlind(true), "primary");
}

/** @param {Room} room */
const isStopped = ({ paused, status }) => paused && status === "review";

/** @param {Room} room */
function pauseInWords(room) {
  const { resuming, deadline, tournament, status } = room;
  if (resuming) return WAITS.resuming[1];
  const wait = status === "review" && tournament?.waiting_for;
  if (tournament) return wait ? WAITS[wait][1] : "";
  if (!isStopped(room)) return "";
  // A club's table has several hosts, and does not say which of them it was.
  const who = room.club_id ? "A host has" : room.you_are_host ? "You have" : "The host has";
  const latest = deadline && `It resumes in ${timeUntil(deadline)} at the latest.`;
  return sentences(`${who} paused the game.`, latest);
}

/** @type {(shown: Room, room: Room) => boolean} */
const isSameTurn = (shown, room) =>
  shown.status === "playing" && shown.hand?.turn === room.hand?.turn;

/** @type {(result: Explanation, note: string) => VNode} The note is first: a long result scrolls. */
const resultWithNote = (result, note) => resultPanel({ ...result, lines: [note, ...result.lines] });

/** @type {(room: Room, table: TableModule) => string} */
function nextLevelNote({ match, tournament }, table) {
  const level = match?.level;
  if (tournament || level?.hands_left !== 0) return "";
  return `Next, level ${level.number + 1}: ${table.stakesInWords(level.next_stakes)}.`;
}

/** @param {Room} room */
function whoseTurn(room) {
  const { people, toAct } = sceneOf(room);
  const { name = "", silent, covered, away } = people.find(({ seat }) => seat === toAct) ?? {};
  if (!silent || covered || away) return `Waiting for ${isolated(name)}.`;
  const unplayed = room.match?.ledger ? "They will sit out" : "Their seat will check or fold";
  const fate = computersCover(room) ? "A computer will play for them" : unplayed;
  return `${isolated(name)} is not responding. ${fate} when their time is up.`;
}

/**
 * @param {Room} room On someone else's turn.
 * @param {string} sidelined Such as "You folded."
 */
function waitingText(room, sidelined) {
  const [seat, waiting] = [mySeat(room), whoseTurn(room)];
  if (!seat) return waiting;
  if (isDealtIn(room)) {
    const topUp = seat.chips_to_come && `${coins(seat.chips_to_come)} more at the next deal.`;
    const after = seat.sits_out_next ? "You sit out after this hand." : topUp;
    return sentences(sidelined, waiting, seat.removed ? REMOVED : after);
  }
  if (!seat.stack) return `You are out of chips, and may watch or leave. ${waiting}`;
  if (room.match?.ending) return `This is the last hand. ${waiting}`;
  return `${whenDealtIn(room, seat)} ${waiting}`;
}
