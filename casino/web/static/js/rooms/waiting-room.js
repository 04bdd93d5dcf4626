// A room between matches: the invite, who is ready, and how the last match ended.

import { openAvatarPicker } from "../account/avatar-picker.js";
import { coins, isolated, listed, plural } from "../core/format.js";
import { myId } from "../core/session.js";
import { useGames } from "../core/standing.js";
import { giftMessage } from "../core/wallet.js";
import { sitAgainButton } from "../lobby/sit-dialog.js";
import { GiftOffer } from "../screens/wallet.js";
import { Avatar } from "../ui/avatar.js";
import { button, link, tool } from "../ui/buttons.js";
import { askConfirm } from "../ui/dialog.js";
import { div, h, named, p, span } from "../ui/elements.js";
import { useState, useWallet } from "../ui/hooks.js";
import { icon } from "../ui/icon.js";
import { Notices } from "../ui/notices.js";
import { InviteLink } from "./invite-link.js";
import { invitePath } from "./invites.js";
import { leaveRoom } from "./leaving.js";
import { afterRemoval, BlockButton, WatchersList } from "./players.js";
import { queueForQuickMatch } from "./quick-match.js";
import { openReactions } from "./reactions.js";
import { isQuickMatch, RoomKind } from "./room-kind.js";
import { runsUnseated } from "./scene.js";
import { takeSeatOffer } from "./seat-status.js";
import { FinalStandings, myStanding, playerLabel, verdictOf } from "./standings.js";
import { formatOf, termsList } from "./terms.js";

/** @param {{room: Room, feed: Feed, game: Game, table: TableModule, showLastHand: () => void}} props */
export function WaitingRoom({ room, feed, game, table, showLastHand }) {
  const { match, invite_code: code, you_are_watching: watching, terms } = room;
  const isOpen = room.status === "lobby";
  const unseatedTitle = runsUnseated(room) ? "Your club's table" : "You are watching";
  const openTitle = watching ? unseatedTitle : "Your room";
  const mayReact = !watching && room.visibility === "private";
  const closedTitle = match ? `${formatOf(terms).name} over` : "This room has closed";
  return div(
    "page waiting-room",
    div(
      "heading",
      h("h1", {}, isOpen ? openTitle : closedTitle),
      isOpen &&
        !runsUnseated(room) &&
        div(
          "row",
          mayReact && tool("smile", "React", () => openReactions(feed, game.rules.reactions)),
          button("Leave", () => leaveRoom(feed)),
        ),
    ),
    (isOpen || room.club_id) && h(RoomKind, { room }),
    !isOpen && h(Notices, { about: ({ room_id }) => room_id === room.id }),
    div(
      "columns",
      match?.standings && lastMatch(match, room, showLastHand),
      isOpen
        ? div(
            "stack close",
            code && div("panel", h(InviteLink, { path: invitePath(game.id, code) })),
            div("panel seats", roster(room, feed), h(WatchersList, { room, feed })),
            div("panel", h("h2", {}, "Terms"), termsList(terms, table, room, game)),
            room.you_are_organiser && button("Close the table", () => closeTable(feed), "danger"),
          )
        : whatNext(room),
    ),
    !isOpen && waysOn(room, game, table),
    isOpen &&
      (watching && !runsUnseated(room) ? watcherMoves(room) : h(ReadyAndStart, { room, feed })),
  );
}

/** @param {Feed} feed */
async function closeTable(feed) {
  const question =
    "Everyone there loses their seat, and its invite stops working. Nobody has paid anything.";
  if (await askConfirm("Close the table?", question, "Close the table")) await feed.close();
}

/**
 * @param {Schemas["Match"]} match
 * @param {Room} room
 * @param {() => void} showLastHand
 */
function lastMatch(match, { terms, seats }, showLastHand) {
  const [paid, { noun }] = [myStanding(match)?.paid_out, formatOf(terms)];
  const title = verdictOf(match) ?? `The last ${noun}`;
  return div(
    "panel stack",
    div("heading", h("h2", {}, title), button("See the last hand", showLastHand, "quiet small")),
    h(FinalStandings, { match, seats }),
    !!paid &&
      !match.ledger &&
      p(
        "hint",
        `${plural(paid, "coin")} went ${match.prizes ? "" : "back "}to your wallet when the ${noun} ended.`,
      ),
  );
}

/** @type {(room: Room, feed: Feed) => VNode} */
function roster(room, feed) {
  const { seats, terms } = room;
  const rows = seats.flatMap((seat) => (seat.player ? seatRow(seat, seat.player, room, feed) : []));
  const free = seats.length - rows.length;
  const whom = free > 1 ? ["friends", "computers"] : ["a friend", "a computer"];
  const note = `${plural(free, "open seat")}, for ${terms.computers ? whom.join(" or ") : whom[0]}`;
  const picture = span("place", icon(terms.computers ? "computer" : "person"));
  const open = free > 0 && h("li", { class: "open" }, picture, span("who", note));
  return h("ul", { class: "roster", "aria-label": "Players" }, rows, open);
}

/** @type {(seat: Schemas["Seat"], player: Schemas["Player"], room: Room, feed: Feed) => VNode} */
function seatRow({ seat, avatar, ready, silent }, player, room, feed) {
  const { creator, you } = room;
  const mayRemove = room.you_are_host || (silent && room.you_may_start);

  async function remove() {
    const andThen = room.you_are_host
      ? afterRemoval(room)
      : "They can come back by the same invite link.";
    const question = [named(player.name), " will lose their seat. ", andThen];
    if (await askConfirm("Remove this player?", question, "Remove")) await feed.remove(player.id);
    await feed.refresh();
  }

  const state = silent ? "Not responding" : ready ? "Ready" : "Not ready";
  return h(
    "li",
    { key: player.id },
    span("portrait", h(Avatar, { name: avatar }), ready && span("is-ready", icon("tick"))),
    div(
      "member",
      span("who", named(player.name), seat === you && span("badge", "You")),
      span("hint", state, seat === creator && " · Host"),
    ),
    seat === you
      ? button("Picture", openAvatarPicker, "small quiet", { "aria-label": "Change your picture" })
      : mayRemove &&
          button("Remove", remove, "small quiet", { "aria-label": `Remove ${player.name}` }),
    h(BlockButton, { player }),
  );
}

/** @param {{room: Room, feed: Feed}} props */
function ReadyAndStart({ room, feed }) {
  const [wallet, games] = [useWallet(), useGames()];
  const { you, seats, start_blockers } = room;
  const blocking = Object.fromEntries(start_blockers.map((each) => [each.code, each.seats]));
  // A room hears nothing when its game is switched, so the lobby's word is the later one.
  const isEnabled = games?.find(({ id }) => id === room.game)?.enabled ?? !blocking.game_disabled;
  const isShort = you !== null && blocking.insufficient_coins?.includes(you);
  const status = isEnabled
    ? [startStatus(room, blocking), isShort && ` ${giftMessage()}`]
    : `The game is closed for now, so no ${formatOf(room.terms).noun} can start.`;
  const mustWait = !isEnabled || Boolean(blocking.not_ready || blocking.too_few_players);
  return div(
    "stack close next",
    h("p", { role: "status" }, status),
    isShort && wallet?.gift_due && h(GiftOffer, {}),
    div(
      "row fill",
      you === null ? takeSeatOffer(room) : readyButton(seats[you], feed),
      room.you_may_start && h(Start, { start: feed.start, mustWait }),
    ),
  );
}

/** @type {(seat: Schemas["Seat"], feed: Feed) => VNode} */
const readyButton = ({ ready }, feed) =>
  ready
    ? button("Not ready", feed.unready, "", { key: "unready" })
    : button("Ready", feed.ready, "primary", { key: "ready" });

/**
 * A press that began while everyone was ready is sent, and answered, whoever has joined since.
 * @param {{start: () => unknown, mustWait: boolean}} props
 */
function Start({ start, mustWait }) {
  const [isHeld, setHeld] = useState(false);
  const release = () => setHeld(false);
  return button("Start", () => (release(), start()), "primary", {
    disabled: mustWait && !isHeld,
    onPointerDown: () => setHeld(!mustWait),
    onPointerCancel: release,
    // Not `pointerleave`, which a lifted finger sends before its click.
    onMouseLeave: release,
  });
}

/** @param {Room} room */
function watcherMoves(room) {
  const offer = takeSeatOffer(room);
  const words = `The table appears when the ${formatOf(room.terms).noun} starts.`;
  return div("stack close next", p("", words), offer && div("row fill", offer));
}

/** @param {Room} room One that has closed. */
function whatNext(room) {
  const { match, house_table, club_id } = room;
  const rows = (match?.standings ?? []).flatMap((each) => {
    const { player } = each;
    if (!player || player.id === myId()) return [];
    return h("li", { key: player.id }, playerLabel(each), h(BlockButton, { player }));
  });
  return div(
    "panel stack close",
    h("h2", {}, "What next?"),
    p(
      "",
      isQuickMatch(room)
        ? "This table has closed. You are never queued or charged again unless you ask."
        : house_table
          ? "This table has closed. The house opens another as soon as anyone sits."
          : `This room has closed. You can create another from the ${club_id ? "club's page" : "lobby"}.`,
    ),
    rows.length > 0 && h("ul", { class: "roster", "aria-label": "Your opponents" }, rows),
  );
}

/** @type {(closed: Room, game: Game, table: TableModule) => VNode} */
const waysOn = (room, game, table) =>
  div(
    "stack close next",
    div(
      "row fill",
      link("Go to the lobby", "/"),
      room.house_table && sitAgainButton(room.house_table, { game, table }),
      isQuickMatch(room) && button("Play again", () => queueForQuickMatch(game.id), "primary"),
    ),
  );

/**
 * @param {Room} room
 * @param {Partial<Record<string, number[]>>} blocking The seats that keep it from starting, by cause.
 */
function startStatus(room, blocking) {
  const { seats, you, creator, people_needed, you_are_host, you_may_start } = room;
  const [buyIn, { noun }] = [room.terms.buy_in, formatOf(room.terms)];
  /** @param {number[]} numbers */
  const names = (numbers) =>
    listed(numbers.map((n) => (n === you ? "you" : isolated(seats[n].name))));
  if (seats.every(({ player }) => !player)) {
    return "This table is waiting for players. Any member who sits may start it.";
  }
  if (blocking.insufficient_coins) {
    return `The buy-in of ${coins(buyIn)} is too much for ${names(blocking.insufficient_coins)}.`;
  }
  if (you !== null && blocking.not_ready?.includes(you)) {
    return `Choose Ready to buy in for ${plural(buyIn, "coin")} when the ${noun} starts.`;
  }
  if (people_needed) {
    return `No computers play here, so it takes ${plural(people_needed, "more player")} to start.`;
  }
  const silent = blocking.not_ready?.filter((seat) => seats[seat].silent) ?? [];
  if (silent.length > 0 && you_may_start) {
    return `There is no word from ${names(silent)}. Wait, or remove them and start.`;
  }
  if (silent.length > 0 && creator !== null) {
    return `There is no word from ${names(silent)}. The host, ${names([creator])}, can remove them.`;
  }
  if (blocking.not_ready) return `Waiting for ${names(blocking.not_ready)} to be ready.`;
  if (you_are_host || creator === null) return "Everyone is ready. Start when you like.";
  if (you_may_start) {
    return `There is no word from ${names([creator])}, the host. You can start without them.`;
  }
  return `Everyone is ready. Waiting for ${names([creator])} to start.`;
}
