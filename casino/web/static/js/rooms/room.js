// A room of any game: the waiting room between matches, and the table during one.

import { loadGame } from "../core/games.js";
import { navigate } from "../core/router.js";
import { onWalletChange } from "../core/wallet.js";
import { openTable } from "../tables/loader.js";
import { entryAt, pathInstead, sitInTournament, TournamentNews } from "../tournaments/at-table.js";
import { announce } from "../ui/announce.js";
import { tool } from "../ui/buttons.js";
import { Dialog } from "../ui/dialog.js";
import { div, h, span } from "../ui/elements.js";
import { useAbortable, useState, useStore } from "../ui/hooks.js";
import { hosted } from "../ui/hosting.js";
import { openHowToPlay } from "../ui/how-to-play.js";
import { icon } from "../ui/icon.js";
import { tapToSkip } from "../ui/motion.js";
import { tableBar } from "../ui/table-parts.js";
import { notify, showError } from "../ui/toasts.js";
import { BuyInDialog } from "./buy-in.js";
import { newLevel, seatsDrawn } from "./commentary.js";
import { Dock, REMOVED } from "./dock.js";
import { earlyMoves } from "./early-moves.js";
import { eventPlayer } from "./event-player.js";
import { loadRoom, roomFeed } from "./feed.js";
import { useHandReview } from "./hand-review.js";
import { InviteLink } from "./invite-link.js";
import { invitePath } from "./invites.js";
import { Log, playLog } from "./log.js";
import { NoSeat } from "./no-seat.js";
import { PlayersDialog } from "./players.js";
import { hasOwnTerms, HowItStands, Progress, StandingStrip, TermsDialog } from "./progress.js";
import { openReactions, reactionsIn, showReaction } from "./reactions.js";
import { isQuickMatch, RoomKind } from "./room-kind.js";
import { isRunning, isSeatless, mySeat, sceneOf } from "./scene.js";
import { followTurns } from "./turn.js";
import { stopWatchingForTurns, watchForTurns } from "./turn-watch.js";
import { WaitingRoom } from "./waiting-room.js";

/** What a visit to a room keeps, whichever of its screens is up. @typedef {ReturnType<typeof sitDown>} Sitting */

/** @type {View} */
export async function roomScreen(signal, gameId, id) {
  stopWatchingForTurns();
  const [game, entry] = await Promise.all([loadGame(gameId, signal), entryAt(gameId, id, signal)]);
  // The room is loaded last, since the player's clock may be running from then on.
  const table = await openTable(game, signal);
  const first = await loadRoom(gameId, id, signal);
  signal.throwIfAborted();
  const instead = entry && pathInstead(entry.get(), first);
  if (instead) return (navigate(instead, { replace: true }), div("page"));
  return first
    ? h(RoomScreen, sitDown(game, table, first, entry, signal))
    : h(NoSeat, { id, game, table });
}

/**
 * @param {Game} game
 * @param {TableModule} table
 * @param {Room} first
 * @param {import("../tournaments/at-table.js").EntryFeed | null} entry At a scheduled tournament.
 * @param {AbortSignal} signal
 */
function sitDown(game, table, first, entry, signal) {
  const [feed, felt, log] = [roomFeed(first, signal), table.felt(game), playLog(first.id, signal)];
  const early = earlyMoves(feed, table, signal);
  const turn = followTurns({ feed, game, table }, early, signal);
  const playback = eventPlayer(feed, table, felt, log, signal);
  const tournament = entry && sitInTournament(entry, feed, playback, signal);
  tapToSkip(felt.node, signal);
  followVoids(feed, log, signal);
  signal.addEventListener("abort", () => {
    if (!feed.hasLeft() && !feed.gone.get()) watchForTurns(game, feed.get());
  });

  let before = first;
  feed.subscribe(() => {
    const room = feed.get();
    if (tournament) tellOfLevel(before, room, table);
    else tellNews(room);
    const { people } = sceneOf(playback.get().shown);
    for (const { player, reaction } of reactionsIn(room.events, before)) {
      const person = felt.node.isConnected && people.find(({ id }) => id === player.id);
      showReaction(person ? felt.seat?.(person.seat) : null, player, reaction);
    }
    before = room;
  }, signal);
  return { game, table, feed, felt, log, early, turn, playback, tournament };
}

/** @param {Room} room */
function tellNews({ events, you, you_are_watching, match }) {
  for (const { type, player } of events) {
    if (type === "member_joined") announce(`${player.name} joined.`);
    if (type === "match_started" && match?.seat_draw) notify(seatsDrawn(you));
    if (type === "invite_changed" && !you_are_watching) {
      notify("The invite link has changed. The old one no longer works.");
    }
  }
}

/** @type {(before: Room, room: Room, table: TableModule) => void} */
function tellOfLevel(before, { match }, table) {
  const level = match?.level;
  if (level && level.number !== before.match?.level?.number) notify(newLevel(level, table));
}

/** @type {(feed: Feed, log: import("./log.js").PlayLog, signal: AbortSignal) => void} */
function followVoids(feed, log, signal) {
  function noteVoids() {
    const { match } = feed.get();
    log.noteVoids(match?.ledger ? match.id : undefined).catch(showError);
  }
  // No event tells of a finished hand's void, nor of a member's coins.
  onWalletChange((entries) => {
    const voided = entries.some(({ reason }) => reason === "void");
    if (voided) noteVoids();
    if (voided || (entries.length && !isRunning(feed.get()))) feed.refresh().catch(showError);
  }, signal);
  const { match, events } = feed.get();
  if (match?.voided_hands || events.some(({ type }) => type === "match_ended")) noteVoids();
}

/** @param {Sitting} sitting */
function RoomScreen(sitting) {
  const { feed, game, table } = sitting;
  const [room, isGone] = [useStore(feed), useStore(feed.gone)];
  // A finished match stays on the felt until the player asks for the standings.
  const [putAway, setPutAway] = useState(isRunning(room) ? undefined : room.match?.id);
  const atTable = Boolean(room.match) && room.match?.id !== putAway;
  /** @param {string} [match] */
  const putMatchAway = (match) => (setPutAway(match), scrollTo(0, 0));
  const showLastHand = () => putMatchAway();

  function view() {
    // Its players go on to another table or to its results, and never to a waiting room.
    if (sitting.tournament) return h(Table, { ...sitting, onStandings: () => {} });
    if (isGone) return h(NoSeat, { id: room.id, game, table, last: room, hasLeft: feed.hasLeft() });
    if (atTable) return h(Table, { ...sitting, onStandings: () => putMatchAway(room.match?.id) });
    if (isSeatless(room) && !isQuickMatch(room)) {
      return h(NoSeat, { id: room.id, game, table, last: room, onLastHand: showLastHand });
    }
    return h(WaitingRoom, { room, feed, game, table, showLastHand });
  }
  return h("div", { class: "room", "data-table": game.id }, view());
}

/** @param {Sitting & {onStandings: () => void}} props */
function Table(props) {
  const { feed, game, table, felt, log, tournament } = props;
  const [room, playback] = [useStore(feed), useStore(props.playback)];
  const shown = playback.shown.match ? playback.shown : room;
  const [dialog, open] = useState(
    /** @type {"players" | "buy-in" | "log" | "invite" | "terms" | null} */ (null),
  );
  const [onClose, onBuyIn, onOpen] = [() => open(null), () => open("buy-in"), () => open("terms")];
  const [reviewButton, reviewDialog] = useHandReview(props, room, playback);

  // The turn's controls fill the dock, so what is to follow this hand is said over the table.
  const coming = room.status === "playing" && afterThisHand(room);
  useAbortable((signal) => coming && notify(coming, "news", signal), [coming]);

  const mayReact = room.visibility === "private" && room.status !== "closed" && room.you !== null;
  const code = room.invite_code;
  return div(
    hasOwnTerms(shown, game) ? "play match with-terms" : "play match",
    tableBar(
      game.name,
      // A clock does not wait for the felt.
      h(Progress, {
        room: tournament ? { ...shown, match: room.match } : shown,
        game,
        table,
        onOpen,
      }),
      mayReact && tool("smile", "React", () => openReactions(feed, game.rules.reactions)),
      div(
        "company",
        tool("people", "Players", () => open("players")),
        span(
          "watcher-count",
          room.watchers > 0 && [icon("eye"), room.watchers, span("unseen", " watching")],
        ),
      ),
      div(
        "narrow-only",
        tool("log", "Log of play", () => open("log")),
      ),
      div(
        "spare-tool",
        tool("help", "How to play", () => openHowToPlay(game)),
      ),
      tournament && h(StandingStrip, { tournament, onOpen }),
    ),
    tournament && h(TournamentNews, { tournament }),
    hosted(felt.node),
    div(
      "side wide-only",
      h(RoomKind, { room }),
      h(HowItStands, { room: shown, table, tournament }),
      h("h2", {}, "Log of play"),
      h(Log, { log }),
    ),
    h(Dock, { ...props, reviewButton, onBuyIn, onInvite: () => open("invite") }),
    reviewDialog,
    dialog === "terms" && h(TermsDialog, { room: shown, game, table, tournament, onClose }),
    dialog === "players" && h(PlayersDialog, { feed, room, onBuyIn, onClose }),
    dialog === "buy-in" && h(BuyInDialog, { feed, room, onClose }),
    dialog === "log" && h(Dialog, { title: "Log of play", onClose }, h(Log, { log })),
    dialog === "invite" &&
      code &&
      h(Dialog, { title: "Invite", onClose }, h(InviteLink, { path: invitePath(game.id, code) })),
  );
}

/** @param {Room} room */
function afterThisHand(room) {
  if (mySeat(room)?.removed) return REMOVED;
  if (room.match?.ending) return "The host is ending the game. This is the last hand.";
  if (room.tournament?.waiting_for === "break") return "The break begins after this hand.";
  return room.paused && "The game pauses after this hand.";
}
