// A Hold'em room: the waiting room between matches, and the table during one.

import { setTitle } from "../core/router.js";
import { stopper } from "../core/timing.js";
import { onWalletChange, refreshWallet } from "../core/wallet.js";
import { coins } from "../core/words.js";
import { message } from "../screens/message.js";
import { link, tool } from "../ui/controls.js";
import { openHowToPlay } from "../ui/dialogs.js";
import { div, fill, focusOn, h, paint, span } from "../ui/dom.js";
import { hurry, setUrgent, tapToHurry } from "../ui/motion.js";
import { announce, complain, interrupt, notify } from "../ui/notices.js";
import { sound } from "../ui/sound.js";
import { spoken, tableBar } from "../ui/table.js";
import { openReactions, playersDialog, reactionsIn, showReaction } from "./company.js";
import { director } from "./director.js";
import { holdemDock, isMyTurn } from "./dock.js";
import { loadRoom, roomFeed } from "./feed.js";
import { holdemFelt } from "./felt.js";
import { playLog } from "./log.js";
import { loadHoldem } from "./rules.js";
import { isRunning, sceneOf } from "./scene.js";
import { standingsList } from "./standings.js";
import { waitingRoom } from "./waiting-room.js";

/** How long the felt may lag behind once the player's clock is running. */
const CATCH_UP_MS = 1200;
const MOVE_COINS = ["match_started", "match_ended", "hand_voided"];

/** @type {View} */
export async function roomScreen(signal, id) {
  const [game, first] = await Promise.all([loadHoldem(signal), loadRoom(id, signal)]);
  signal.throwIfAborted();
  return first ? roomView(game, first, signal) : notHere();
}

const notHere = () =>
  message(
    "You are not in this room",
    "You left it, the host removed you, or it closed.",
    link("Go to the lobby", "/", "primary"),
  );

/**
 * @param {Schemas["HoldemGame"]} game
 * @param {Room} first
 * @param {AbortSignal} signal
 */
function roomView(game, first, signal) {
  const { turn_seconds: seconds, reactions, small_blind, big_blind } = game.rules;

  /** The room that the felt has caught up with. The feed's may be newer. */
  let shown = first;
  /** A finished match stays on the felt until the player asks for the standings. */
  let atTable = isRunning(first);
  /** @type {string | null | undefined} */
  let calledTurn;
  let thisTurn = stopper(signal);
  let lastLine = "Shuffling…";

  const felt = holdemFelt();
  const [progress, standings, view, screen] = [span(""), div(""), div("view"), div("room")];
  const log = playLog(first.id, signal);
  const feed = roomFeed(first, { news, gone: () => fill(screen, notHere()) }, signal);
  const dock = holdemDock(feed, seconds, () => turnTo(false));
  const lobby = waitingRoom(feed, game, () => turnTo(true), signal);
  const players = playersDialog(feed);
  const playOut = director(felt, first, seconds, { hear, caughtUp });
  const react = tool("smile", "React", () => openReactions(feed, reactions));
  const table = div(
    "play holdem",
    tableBar(
      game.name,
      progress,
      react,
      tool("people", "Players", players.open),
      div("narrow-only", tool("log", "Log of play", log.open)),
      tool("help", "How to play", () => openHowToPlay(game)),
    ),
    felt.node,
    div(
      "side wide-only",
      h("h2", {}, "Standings"),
      standings,
      h("h2", {}, "Log of play"),
      log.node,
    ),
    dock.node,
  );

  /**
   * @param {Room} room
   * @param {Room} before
   */
  function news(room, before) {
    atTable ||= isRunning(room) || room.match?.id !== before.match?.id;
    setUrgent(isMyTurn(room));
    try {
      draw();
    } finally {
      playOut(room);
    }
    if (room.resync || room.events.some(({ type }) => MOVE_COINS.includes(type))) refreshWallet();
    for (const event of room.events) {
      if (event.type === "member_joined") announce(`${event.player.name} joined.`);
      if (event.type !== "invite_changed") continue;
      notify("The invite link has changed. The old one no longer works.");
    }
    for (const { player, reaction } of reactionsIn(room.events, before)) {
      const person = sceneOf(shown, seconds).people.find(({ id }) => id === player.id);
      showReaction(atTable && person ? felt.seats.get(person.seat)?.node : null, player, reaction);
    }
  }

  /** @param {Room} room */
  function caughtUp(room) {
    if (signal.aborted) return;
    const [{ hand }, earlier] = [room, shown.hand];
    const isNews = hand?.id !== earlier?.id || hand?.status !== earlier?.status;
    if (hand?.explanation && isNews) announce(spoken(hand.explanation));
    shown = room;
    draw();
    if (hand?.explanation && isNews && atTable) focusOn(dock.node);
  }

  /** @type {import("./director.js").Audience["hear"]} */
  function hear(line, event, live) {
    if (signal.aborted) return;
    log.add(line, event);
    lastLine = line;
    if (!live) return;
    if (event.type !== "pot_awarded" && event.type !== "hand_voided") announce(line);
    drawDock();
  }

  /** @param {boolean} toTable */
  function turnTo(toTable) {
    atTable = toTable;
    draw();
    scrollTo(0, 0);
  }

  function draw() {
    const { room } = feed;
    // The wallet tells of the end of any match but this one.
    view.dataset.match = room.match?.id ?? "";
    paint(view, atTable, () => (atTable ? table : lobby.node));
    players.draw();
    if (!atTable) return lobby.draw();
    react.hidden = room.visibility === "public" || room.status === "closed";
    const { hand_number, hands } = room.match ?? {};
    paint(progress, [hand_number, hands], () => [
      `Hand ${hand_number} of ${hands}`,
      span("wide-only", ` · Blinds ${small_blind} and ${big_blind}`),
      " · Play money",
    ]);
    const ranked = (shown.match?.standings ?? shown.seats).filter(({ kind }) => kind !== "empty");
    paint(standings, ranked, () => standingsList(ranked));
    drawDock();
    setTitle(isMyTurn(room) ? "Your turn" : game.name);
  }

  function drawDock() {
    const turn = isMyTurn(feed.room) ? feed.room.hand?.turn : null;
    const isNew = turn !== calledTurn;
    if (isNew) {
      thisTurn.abort();
      [calledTurn, thisTurn] = [turn, stopper(signal)];
    }
    dock.draw(shown, lastLine, thisTurn.signal);
    if (isNew && turn) callTurn(feed.room, thisTurn.signal);
  }

  /**
   * @param {Room} room
   * @param {AbortSignal} over
   */
  function callTurn({ hand }, over) {
    const call = hand?.legal_actions.find((offer) => offer.type === "call");
    const price = call ? `${coins(call.amount)} to call` : "You may check";
    interrupt(`Your turn. ${price}. The pot is ${coins(hand?.table?.pot ?? 0)}.`);
    sound("turn");
    setTimeout(() => over.aborted || hurry(), CATCH_UP_MS);
    if (document.querySelector("dialog[open]")) notify("It is your turn.", "news", over);
    // The dock, not a button: Tab then leads to the moves, and a stray Enter makes none of them.
    focusOn(dock.node);
  }

  onWalletChange((entries) => {
    const voided = entries.some(({ reason }) => reason === "void");
    if (voided) log.noteVoids().catch(complain);
    if (voided || (entries.length && !isRunning(feed.room))) feed.refresh().catch(complain);
    draw();
  }, signal);
  if (first.events.some(({ type }) => type === "match_ended")) log.noteVoids().catch(complain);
  // A Quick Match has taken the buy-in by the time that its room opens.
  refreshWallet();
  tapToHurry(felt.node, signal);
  draw();
  screen.append(view);
  return screen;
}
