// A room of any game: the waiting room between matches, and the table during one.

import { loadGame } from "../core/games.js";
import { setTitle } from "../core/router.js";
import { childAborter } from "../core/util.js";
import { onWalletChange } from "../core/wallet.js";
import { message } from "../screens/message.js";
import { openTable } from "../tables/loader.js";
import { link, tool } from "../ui/controls.js";
import { openHowToPlay } from "../ui/dialogs.js";
import { div, fill, focusOn, h, paint, span, topDialog } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { setUrgent, skipAnimations, tapToSkip } from "../ui/motion.js";
import { announce, announceNow, notify, showError } from "../ui/notices.js";
import { sound } from "../ui/sound.js";
import { spoken, tableBar } from "../ui/table-frame.js";
import { actionBar } from "./action-bar.js";
import { buyInDialog } from "./buy-in.js";
import { eventPlayer } from "./event-player.js";
import { loadRoom, roomFeed } from "./feed.js";
import { savedInvite } from "./invites.js";
import { playLog } from "./log.js";
import { openReactions, playersDialog, reactionsIn, showReaction } from "./players.js";
import { progressView } from "./progress.js";
import { isRunning, sceneOf } from "./scene.js";
import { waitingRoom } from "./waiting-room.js";

/** How long the felt may lag behind once the player's clock is running. */
const CATCH_UP_MS = 1200;

/** @type {View} */
export async function roomScreen(signal, gameId, id) {
  const game = await loadGame(gameId, signal);
  // The room is loaded last, since the player's clock may be running from then on.
  const table = await openTable(game, signal);
  const first = await loadRoom(gameId, id, signal);
  signal.throwIfAborted();
  return first ? roomView(game, table, first, signal) : noSeatScreen(id);
}

/**
 * @param {string} id
 * @param {Room} [last] As the player last saw it.
 */
function noSeatScreen(id, last) {
  const [lobby, invite] = [link("Go to the lobby", "/", "primary"), savedInvite(id)];
  if (last?.you_are_watching) {
    return message(
      "You are no longer watching",
      "The host removed you, or the invite has changed.",
      lobby,
    );
  }
  const wasPlaying = last && isRunning(last) && last.match?.ledger;
  const back =
    invite &&
    (wasPlaying || !last) &&
    link("Open the invite", `/join/${invite.game}/${invite.code}`);
  if (wasPlaying) {
    const why =
      "Any chips that you had are in your wallet. A seat is kept for ten minutes of sitting out, " +
      "or of having no chips.";
    return message("You have left the table", why, lobby, back);
  }
  const why = "You left it or lost your seat, the host removed you, or it closed.";
  return message("You are not in this room", why, lobby, back);
}

/**
 * @param {Game} game
 * @param {TableModule} table
 * @param {Room} first
 * @param {AbortSignal} signal
 */
function roomView(game, table, first, signal) {
  const { reactions } = game.rules;

  /** The room that the felt has caught up with. The feed's may be newer. */
  let shown = first;
  /** A finished match stays on the felt until the player asks for the standings. */
  let atTable = isRunning(first);
  /** @type {string | null | undefined} */
  let announcedTurn;
  let thisTurn = childAborter(signal);
  let hasLeft = false;
  let lastLine = `Hand ${first.match?.hand_number ?? 1}`;
  /** @type {AbortController | undefined} */
  let lastHandNotice;

  const felt = table.felt(game);
  const [view, screen, watchers] = [div("view"), div("room"), span("watcher-count")];
  const progress = progressView(game, table, first);
  const log = playLog(first.id, signal);
  const feed = roomFeed(first, { onUpdate, onSeatLost, onLeave }, signal);
  const buyIn = buyInDialog(feed, signal);
  const bar = actionBar(feed, game, table, {
    showStandings: () => showTable(false),
    buyIn: buyIn.open,
    redraw: draw,
  });
  const lobby = waitingRoom(feed, game, table, () => showTable(true), signal);
  const players = playersDialog(feed, buyIn.open);
  const playEvents = eventPlayer(table, felt, first, { onLine, onCaughtUp });
  const react = tool("smile", "React", () => openReactions(feed, reactions));
  const playing = div(
    progress.hasTerms ? "play match with-terms" : "play match",
    tableBar(
      game.name,
      progress.node,
      react,
      div("company", tool("people", "Players", players.open), watchers),
      div("narrow-only", tool("log", "Log of play", log.open)),
      div(
        "spare-tool",
        tool("help", "How to play", () => openHowToPlay(game)),
      ),
    ),
    felt.node,
    div("side wide-only", progress.side, h("h2", {}, "Log of play"), log.node),
    bar.node,
  );

  /**
   * @param {Room} room
   * @param {Room} before
   */
  function onUpdate(room, before) {
    atTable ||= isRunning(room) || room.match?.id !== before.match?.id;
    try {
      bar.onUpdate(room);
      setUrgent(Boolean(room.hand?.legal_actions.length));
      draw();
    } finally {
      playEvents(room);
    }
    for (const event of room.events) {
      if (event.type === "member_joined") announce(`${event.player.name} joined.`);
      if (event.type === "last_hand_called" && room.match?.ending) {
        lastHandNotice = notify("The host is ending the game. This is the last hand.");
      }
      if (event.type !== "invite_changed" || room.you_are_watching) continue;
      notify("The invite link has changed. The old one no longer works.");
    }
    for (const { player, reaction } of reactionsIn(room.events, before)) {
      const person = sceneOf(shown).people.find(({ id }) => id === player.id);
      showReaction(atTable && person ? felt.seat?.(person.seat) : null, player, reaction);
    }
  }

  function onLeave() {
    hasLeft = true;
    draw();
  }

  function onSeatLost() {
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    fill(screen, noSeatScreen(first.id, feed.room));
    setTitle(screen.querySelector("h1")?.textContent);
  }

  /** @param {Room} room */
  function onCaughtUp(room) {
    if (signal.aborted) return;
    const [{ hand }, earlier] = [room, shown.hand];
    const isNews = hand?.id !== earlier?.id || hand?.status !== earlier?.status;
    if (hand?.explanation && isNews) announce(spoken(hand.explanation));
    shown = room;
    if (!feed.room.match?.ending) lastHandNotice?.abort();
    draw();
    if (hand?.explanation && isNews && atTable) focusOn(bar.node);
  }

  /** @type {import("./event-player.js").Listener["onLine"]} */
  function onLine(line, event, isNews) {
    if (signal.aborted) return;
    log.add(line, event);
    lastLine = line;
    if (isNews === null) return;
    if (isNews) announce(line);
    drawDock();
  }

  /** @param {boolean} toTable */
  function showTable(toTable) {
    atTable = toTable;
    draw();
    scrollTo(0, 0);
  }

  function draw() {
    const { room } = feed;
    // The wallet's notices skip this match, whose ending is on screen.
    view.dataset.match = (!hasLeft && room.match?.id) || "";
    paint(view, atTable, () => (atTable ? playing : lobby.node));
    players.draw();
    buyIn.draw();
    if (!atTable) return lobby.draw();
    react.hidden = room.visibility === "public" || room.status === "closed" || room.you === null;
    progress.draw(shown.match ? shown : room);
    paint(watchers, room.watchers, () => {
      return room.watchers > 0 && [icon("eye"), room.watchers, span("unseen", " watching")];
    });
    drawDock();
    setTitle(bar.isMyTurn() ? "Your turn" : game.name);
  }

  function drawDock() {
    const turn = bar.isMyTurn() ? feed.room.hand?.turn : null;
    const isNew = turn !== announcedTurn;
    if (isNew) {
      thisTurn.abort();
      [announcedTurn, thisTurn] = [turn, childAborter(signal)];
    }
    bar.draw(shown, lastLine, thisTurn.signal);
    if (isNew && turn) announceTurn(thisTurn.signal);
  }

  /** @param {AbortSignal} over */
  function announceTurn(over) {
    announceNow(`Your turn. ${bar.turnInWords()}`);
    sound("turn");
    setTimeout(() => over.aborted || skipAnimations(), CATCH_UP_MS);
    const dialog = topDialog();
    if (dialog) {
      const notice = notify("It is your turn.", "news", over);
      dialog.addEventListener("close", () => notice.abort());
    }
    // Focus the bar, not a button, so that a stray Enter makes no move.
    focusOn(bar.node);
  }

  const cashGame = () => (feed.room.match?.ledger ? feed.room.match.id : undefined);
  onWalletChange((entries) => {
    const voided = entries.some(({ reason }) => reason === "void");
    if (voided) log.noteVoids(cashGame()).catch(showError);
    if (voided || (entries.length && !isRunning(feed.room))) feed.refresh().catch(showError);
    draw();
  }, signal);
  if (first.match?.voided_hands || first.events.some(({ type }) => type === "match_ended")) {
    log.noteVoids(cashGame()).catch(showError);
  }
  tapToSkip(felt.node, signal);
  draw();
  screen.dataset.table = game.id;
  screen.append(view);
  return screen;
}
