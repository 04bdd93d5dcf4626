// A room between matches: the invite, who is ready, and how the last match ended.

import { setTitle } from "../core/router.js";
import { myId } from "../core/session.js";
import { giftNews, wallet } from "../core/wallet.js";
import { coins, isolated, listed } from "../core/words.js";
import { giftOffer } from "../screens/wallet.js";
import { button, confirmed, link, tool } from "../ui/controls.js";
import { copyFrom, selectable } from "../ui/copy.js";
import { div, h, named, p, paint, span } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { blockButton, leave, openReactions } from "./company.js";
import { queueForQuickMatch } from "./quick-match.js";
import { matchVerdict, standingsList, voidNote, who } from "./standings.js";

/** @import { Feed } from "./feed.js" */

/**
 * @param {Feed} feed
 * @param {Schemas["HoldemGame"]} game
 * @param {() => void} showLastHand
 * @param {AbortSignal} signal
 */
export function waitingRoom(feed, { rules }, showLastHand, signal) {
  const gift = giftOffer(signal);
  const [heading, last, invite, seats, moves] = ["heading", "", "", "", "stack close next"].map(
    (c) => div(c),
  );
  const node = div(
    "page waiting-room",
    heading,
    div("columns", last, div("panel stack", invite, seats, moves)),
  );

  function draw() {
    const { room } = feed;
    const { status, match, invite_code: code, you, creator } = room;
    const open = status === "lobby";
    paint(heading, status, () => [
      h("h1", {}, open ? "Your room" : match ? "Match over" : "This room has closed"),
      open &&
        div(
          "row",
          tool("smile", "React", () => openReactions(feed, rules.reactions)),
          button("Leave", () => leave(feed)),
        ),
    ]);
    paint(last, match, () => match?.standings && lastMatch(match, match.standings));
    paint(invite, [open, code], () => open && code && inviteLink(code));
    setTitle(heading.querySelector("h1")?.textContent);
    paint(seats, [open, room.seats, creator], () => {
      return open && h("ol", { class: "roster" }, room.seats.map(seatRow));
    });
    const state = [status, room.start_blockers, room.seats, you, creator, giftNews()];
    paint(moves, state, () => (open ? readyAndStart(room) : afterwards(room)));
  }

  /**
   * @param {Schemas["Match"]} match
   * @param {Schemas["Standing"][]} standings
   */
  function lastMatch(match, standings) {
    const mine = standings.find(({ player }) => player?.id === myId());
    const title = mine ? matchVerdict(standings) : "The last match";
    return div(
      "panel stack",
      div("heading", h("h2", {}, title), button("See the last hand", showLastHand, "quiet small")),
      standingsList(standings),
      voidNote(match),
      !!mine?.paid_out &&
        p("hint", `${coins(mine.paid_out)} coins went back to your wallet when the match ended.`),
    );
  }

  /** @param {Schemas["Seat"]} seat */
  function seatRow(seat) {
    const { creator, you } = feed.room;
    const { player, ready, silent } = seat;
    const mayRemove = creator === you || (silent && hostIsSilent(feed.room));
    if (!player) {
      const note = "Open, for a friend or a computer";
      return h("li", { class: "open" }, span("place", icon("computer")), span("who", note));
    }
    const label = { "aria-label": `Remove ${player.name}` };
    return h(
      "li",
      {},
      span(ready ? "place ready" : "place", icon(ready ? "tick" : "person")),
      div(
        "member",
        who(seat),
        span(
          "hint",
          silent ? "Not responding" : ready ? "Ready" : "Not ready",
          seat.seat === creator && " · Host",
        ),
      ),
      mayRemove &&
        seat.seat !== you &&
        button("Remove", () => remove(player), "small quiet", label),
      blockButton(player),
    );
  }

  /** @param {Schemas["Player"]} player */
  async function remove({ id, name }) {
    const andThen = hostIsSilent(feed.room)
      ? " They can come back by the same invite link."
      : " The invite link will stop working, and you will get a new one to share.";
    const question = [named(name), " will lose their seat.", andThen];
    if (await confirmed("Remove this player?", question, "Remove")) await feed.remove(id);
    await feed.refresh();
  }

  /** @param {Room} room */
  function readyAndStart(room) {
    const ready = room.you !== null && room.seats[room.you].ready;
    const hosting = room.creator === room.you || hostIsSilent(room);
    const blocked = room.start_blockers.some(({ code }) => code === "not_ready");
    return [
      h("p", { role: "status" }, whatNext(room, rules.buy_in)),
      isShort(room) && wallet()?.gift_due && gift,
      div(
        "row fill",
        ready ? button("Not ready", feed.unready) : button("Ready", feed.ready, "primary"),
        hosting && button("Start", feed.start, "primary", { disabled: blocked }),
      ),
    ];
  }

  /** @param {Room} room */
  function afterwards({ visibility, match }) {
    const strangers = (match?.standings ?? []).filter(
      ({ player }) => player && player.id !== myId(),
    );
    const rows = strangers.map((each) => h("li", {}, who(each), blockButton(each.player)));
    return [
      h("h2", {}, "What next?"),
      p(
        "",
        visibility === "public"
          ? "This table has closed. You are never queued or charged again unless you ask."
          : "You no longer have a seat in this room.",
      ),
      div(
        "row fill",
        link("Go to the lobby", "/"),
        visibility === "public" && button("Play again", queueForQuickMatch, "primary"),
      ),
      rows.length > 0 && h("ul", { class: "roster", "aria-label": "Your opponents" }, rows),
    ];
  }

  return { node, draw };
}

/** @param {Room} room */
const isShort = ({ start_blockers, you }) =>
  start_blockers.some(
    ({ code, seats }) => code === "insufficient_coins" && seats.includes(you ?? -1),
  );

/** @param {Room} room Any member may then start, or remove those who are silent. */
const hostIsSilent = ({ creator, seats }) => creator !== null && seats[creator].silent;

/**
 * @param {Room} room
 * @param {number} buyIn
 */
function whatNext(room, buyIn) {
  const { start_blockers, seats, you, creator } = room;
  const blocking = Object.fromEntries(start_blockers.map((each) => [each.code, each.seats]));
  /** @param {number[]} numbers */
  const names = (numbers) =>
    listed(numbers.map((n) => (n === you ? "you" : isolated(seats[n].name))));
  if (blocking.game_disabled) return "Hold'em is closed for now, so no match can start.";
  if (blocking.insufficient_coins) {
    const short = names(blocking.insufficient_coins);
    return `The buy-in of ${coins(buyIn)} is too much for ${short}. ${isShort(room) ? giftNews() : ""}`;
  }
  if (you !== null && blocking.not_ready?.includes(you)) {
    return `Choose Ready to buy in for ${coins(buyIn)} coins when the match starts.`;
  }
  const silent = blocking.not_ready?.filter((seat) => seats[seat].silent) ?? [];
  if (silent.length > 0 && (creator === you || hostIsSilent(room))) {
    return `There is no word from ${names(silent)}. Wait, or remove them and start.`;
  }
  if (silent.length > 0 && creator !== null) {
    return `There is no word from ${names(silent)}. The host, ${names([creator])}, can remove them.`;
  }
  if (blocking.not_ready) return `Waiting for ${names(blocking.not_ready)} to be ready.`;
  if (creator === you || creator === null) return "Everyone is ready. Start when you like.";
  if (hostIsSilent(room)) {
    return `There is no word from ${names([creator])}, the host. You can start without them.`;
  }
  return `Everyone is ready. Waiting for ${names([creator])} to start.`;
}

/** @param {string} code */
function inviteLink(code) {
  const url = `${location.origin}/#/join/holdem/${code}`;
  const input = selectable("Invite link", url);
  const copy = () => copyFrom(input, "Link copied. Send it to your friends.");
  const local = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  return div(
    "stack close",
    h("h2", {}, "Invite your friends"),
    div("invite", input, button("Copy link", copy)),
    local && p("hint", "This address works only on this computer, such as in a private window."),
  );
}
