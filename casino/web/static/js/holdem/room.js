// A Hold'em room: the waiting room between matches, and the table during one.

import { setTitle } from "../core/router.js";
import { refreshWallet } from "../core/wallet.js";
import { coins } from "../core/words.js";
import { message } from "../screens/message.js";
import { link, tool } from "../ui/controls.js";
import { openHowToPlay } from "../ui/dialogs.js";
import { div, fill, h, p, paint, span } from "../ui/dom.js";
import { hurry, setUrgent, tapToHurry } from "../ui/motion.js";
import { announce, interrupt } from "../ui/notices.js";
import { sound } from "../ui/sound.js";
import { tableBar } from "../ui/table.js";
import { openPlayers, openReactions, showReaction } from "./company.js";
import { director } from "./director.js";
import { holdemDock, isMyTurn } from "./dock.js";
import { loadRoom, roomFeed } from "./feed.js";
import { holdemFelt } from "./felt.js";
import { loadHoldem } from "./rules.js";
import { standingsList } from "./standings.js";
import { waitingRoom } from "./waiting-room.js";

const LOG_LINES = 120;
/** How long the felt may lag behind once the player's clock is running. */
const CATCH_UP_MS = 1200;

/** @type {View} */
export async function roomScreen(signal, id) {
  const [game, first] = await Promise.all([loadHoldem(signal), loadRoom(id, signal)]);
  signal.throwIfAborted();
  const { turn_seconds: seconds, reactions, small_blind, big_blind } = game.rules;

  /** The room that the felt has caught up with. The feed's may be newer. */
  let shown = first;
  /** A finished match stays on the felt until the player asks for the standings. */
  let atTable = isRunning(first);
  /** @type {string | null | undefined} */
  let calledTurn;
  let lastLine = "Shuffling…";

  const felt = holdemFelt();
  const [progress, standings, view] = [span(""), div(""), div("view")];
  const log = h("div", { class: "log", tabindex: 0, role: "group", "aria-label": "The play" });
  const offline = h("p", { class: "offline", role: "status" });
  const feed = roomFeed(first, { news, connection, gone }, signal);
  const dock = holdemDock(feed, seconds, () => turnTo(false));
  const lobby = waitingRoom(feed, game, () => turnTo(true));
  const playOut = director(felt, first, seconds, { hear, caughtUp });
  const table = div(
    "play holdem",
    tableBar(
      game.name,
      progress,
      first.visibility === "private" &&
        tool("smile", "React", () => openReactions(feed, reactions)),
      tool("people", "Players", () => openPlayers(feed)),
      tool("help", "How to play", () => openHowToPlay(game)),
    ),
    felt.node,
    div("side wide-only", h("h2", {}, "Standings"), standings, h("h2", {}, "The play"), log),
    dock.node,
  );

  /** @param {Room} room */
  function news(room) {
    for (const event of room.events) {
      if (event.type === "match_started") refreshWallet();
      if (event.type === "member_joined") announce(`${event.player.name} joined.`);
      if (event.type !== "reaction") continue;
      const row = lobby.node.querySelector(`[data-seat="${event.seat}"]`);
      const name = room.seats[event.seat].name ?? "";
      showReaction(atTable ? felt.seats.get(event.seat)?.node : row, name, event.reaction);
    }
    atTable ||= isRunning(room) || room.match?.id !== shown.match?.id;
    setUrgent(isMyTurn(room));
    draw();
    playOut(room);
  }

  /** @param {Room} room */
  function caughtUp(room) {
    if (signal.aborted) return;
    if (!isRunning(room) && (isRunning(shown) || room.match?.id !== shown.match?.id))
      refreshWallet();
    shown = room;
    draw();
  }

  /** @type {import("./director.js").Audience["hear"]} */
  function hear(line, event, live) {
    if (signal.aborted) return;
    log.prepend(p(event.type === "hand_started" ? "log-hand" : "", line));
    if (log.childElementCount > LOG_LINES) log.lastElementChild?.remove();
    lastLine = line;
    if (!live) return;
    announce(line);
    dock.draw(shown, line);
  }

  /** @param {boolean} connected */
  function connection(connected) {
    paint(offline, connected, () => !connected && "Connection lost. Reconnecting…");
  }

  function gone() {
    const why = "You left it, the host removed you, or it closed.";
    view.replaceWith(
      message("You are not in this room", why, link("Go to the lobby", "/", "primary")),
    );
  }

  /** @param {boolean} toTable */
  function turnTo(toTable) {
    atTable = toTable;
    draw();
  }

  function draw() {
    const { room } = feed;
    paint(view, atTable, () => (atTable ? table : lobby.node));
    if (!atTable) return lobby.draw();
    const { hand_number, hands } = room.match ?? {};
    fill(progress, `Hand ${hand_number} of ${hands}`);
    progress.append(
      span("wide-only", ` · Blinds ${small_blind} and ${big_blind}`),
      " · Play money",
    );
    const ranked = (shown.match?.standings ?? shown.seats).filter(({ kind }) => kind !== "empty");
    paint(standings, ranked, () => standingsList(ranked));
    dock.draw(shown, lastLine);
    setTitle(isMyTurn(room) ? "Your turn" : game.name);
    if (isMyTurn(room) && room.hand?.turn !== calledTurn) callTurn(room);
  }

  /** @param {Room} room */
  function callTurn({ hand }) {
    calledTurn = hand?.turn;
    const call = hand?.legal_actions.find((offer) => offer.type === "call");
    const price = call ? `${coins(call.amount)} to call` : "You may check";
    interrupt(`Your turn. ${price}. The pot is ${coins(hand?.table?.pot ?? 0)}.`);
    sound("turn");
    setTimeout(
      () => !signal.aborted && feed.room.hand?.turn === hand?.turn && hurry(),
      CATCH_UP_MS,
    );
    // The dock, not a button: Tab then leads to the moves, and a stray Enter makes none of them.
    if (document.querySelector("dialog[open]")) return;
    dock.node.tabIndex = -1;
    dock.node.focus({ preventScroll: true });
  }

  // A Quick Match has taken the buy-in by the time that its room opens.
  refreshWallet();
  tapToHurry(felt.node, signal);
  draw();
  return div("room", offline, view);
}

/** @param {Room} room */
const isRunning = ({ status }) => status === "playing" || status === "review";
