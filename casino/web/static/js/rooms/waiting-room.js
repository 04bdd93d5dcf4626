// A room between matches: the invite, who is ready, and how the last match ended.

import { coins, isolated, listed, plural } from "../core/format.js";
import { setTitle } from "../core/router.js";
import { myId } from "../core/session.js";
import { giftMessage, wallet } from "../core/wallet.js";
import { giftOffer } from "../screens/wallet.js";
import { askConfirm, button, link, tool } from "../ui/controls.js";
import { div, h, named, p, paint, span } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { inviteLink } from "./invites.js";
import { blockButton, leaveRoom, openReactions, takeSeatLink, watchersList } from "./players.js";
import { queueForQuickMatch } from "./quick-match.js";
import { finalStandings, myStanding, playerLabel, verdictOf } from "./standings.js";
import { formatOf, termsList } from "./terms.js";

/**
 * @param {Feed} feed
 * @param {Game} game
 * @param {TableModule} table
 * @param {() => void} showLastHand
 * @param {AbortSignal} signal
 */
export function waitingRoom(feed, { id: game, rules }, table, showLastHand, signal) {
  const gift = giftOffer(signal);
  const { name: format, noun } = formatOf(feed.room.terms);
  const [heading, moves] = [div("heading"), div("stack close next")];
  const [last, invite, seats, watchers] = [div(""), div(""), div(""), div("")];
  const terms = div("room-terms");
  const node = div(
    "page waiting-room",
    heading,
    div("columns", last, div("panel stack", invite, seats, watchers, terms, moves)),
  );

  function draw() {
    const { room } = feed;
    const { status, match, invite_code: code, you, creator } = room;
    const open = status === "lobby";
    const watching = room.you_are_watching;
    const title = watching ? "You are watching" : "Your room";
    paint(heading, [status, watching], () => [
      h("h1", {}, open ? title : match ? `${format} over` : "This room has closed"),
      open &&
        div(
          "row",
          !watching && tool("smile", "React", () => openReactions(feed, rules.reactions)),
          button("Leave", () => leaveRoom(feed)),
        ),
    ]);
    paint(last, match, () => match?.standings && lastMatch(match));
    paint(invite, [open, code], () => open && code && inviteLink(game, code));
    setTitle(heading.querySelector("h1")?.textContent);
    paint(seats, [open, room.seats, creator], () => {
      const taken = room.seats.filter(({ player }) => player);
      const free = room.seats.length - taken.length;
      return open && h("ol", { class: "roster" }, taken.map(seatRow), free > 0 && openRow(free));
    });
    paint(
      watchers,
      [open, room.watchers, room.watching, creator],
      () => open && watchersList(feed),
    );
    paint(terms, open, () => open && [h("h2", {}, "Terms"), termsList(room.terms, table)]);
    const state = [status, room.start_blockers, room.seats, you, creator, giftMessage()];
    paint(moves, state, () =>
      (!open ? closedControls : watching ? watcherControls : readyAndStart)(room),
    );
  }

  /** @param {Schemas["Match"]} match */
  function lastMatch(match) {
    const paid = myStanding(match)?.paid_out;
    const title = verdictOf(match) ?? `The last ${noun}`;
    return div(
      "panel stack",
      div("heading", h("h2", {}, title), button("See the last hand", showLastHand, "quiet small")),
      finalStandings(match),
      !!paid &&
        !match.ledger &&
        p(
          "hint",
          `${plural(paid, "coin")} went ${match.prizes ? "" : "back "}to your wallet when the ${noun} ended.`,
        ),
    );
  }

  /** @param {number} count */
  function openRow(count) {
    const { computers } = feed.room.terms;
    const whom = count > 1 ? ["friends", "computers"] : ["a friend", "a computer"];
    const note = `${plural(count, "open seat")}, for ${computers ? whom.join(" or ") : whom[0]}`;
    const picture = icon(computers ? "computer" : "person");
    return h("li", { class: "open" }, span("place", picture), span("who", note));
  }

  /** @param {Schemas["Seat"]} seat */
  function seatRow(seat) {
    const { creator, you } = feed.room;
    const { player, ready, silent } = seat;
    const mayRemove = you !== null && (creator === you || (silent && hostIsSilent(feed.room)));
    if (!player) return null;
    const label = { "aria-label": `Remove ${player.name}` };
    return h(
      "li",
      {},
      span(ready ? "place ready" : "place", icon(ready ? "tick" : "person")),
      div(
        "member",
        playerLabel(seat),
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
    if (await askConfirm("Remove this player?", question, "Remove")) await feed.remove(id);
    await feed.refresh();
  }

  /** @param {Room} room */
  function readyAndStart(room) {
    const ready = room.you !== null && room.seats[room.you].ready;
    const hosting = room.creator === room.you || hostIsSilent(room);
    const blocked = room.start_blockers.some(({ code }) =>
      ["not_ready", "too_few_players"].includes(code),
    );
    return [
      h("p", { role: "status" }, startStatus(room)),
      cannotAfford(room) && wallet()?.gift_due && gift,
      div(
        "row fill",
        ready ? button("Not ready", feed.unready) : button("Ready", feed.ready, "primary"),
        hosting && button("Start", feed.start, "primary", { disabled: blocked }),
      ),
    ];
  }

  /** @param {Room} room */
  function watcherControls(room) {
    const offer = takeSeatLink(room);
    return [p("", `The table appears when the ${noun} starts.`), offer && div("row fill", offer)];
  }

  /** @param {Room} room */
  function closedControls({ visibility, match }) {
    const strangers = (match?.standings ?? []).filter(
      ({ player }) => player && player.id !== myId(),
    );
    const rows = strangers.map((each) => h("li", {}, playerLabel(each), blockButton(each.player)));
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
        visibility === "public" && button("Play again", () => queueForQuickMatch(game), "primary"),
      ),
      rows.length > 0 && h("ul", { class: "roster", "aria-label": "Your opponents" }, rows),
    ];
  }

  return { node, draw };
}

/** @param {Room} room */
const cannotAfford = ({ start_blockers, you }) =>
  start_blockers.some(
    ({ code, seats }) => code === "insufficient_coins" && seats.includes(you ?? -1),
  );

/** @param {Room} room Any member may then start, or remove those who are silent. */
const hostIsSilent = ({ creator, seats }) => creator !== null && seats[creator].silent;

/** @param {Room} room */
function startStatus(room) {
  const { start_blockers, seats, you, creator, people_needed } = room;
  const [buyIn, { noun }] = [room.terms.buy_in, formatOf(room.terms)];
  const blocking = Object.fromEntries(start_blockers.map((each) => [each.code, each.seats]));
  /** @param {number[]} numbers */
  const names = (numbers) =>
    listed(numbers.map((n) => (n === you ? "you" : isolated(seats[n].name))));
  if (blocking.game_disabled) return `The game is closed for now, so no ${noun} can start.`;
  if (blocking.insufficient_coins) {
    const short = names(blocking.insufficient_coins);
    return `The buy-in of ${coins(buyIn)} is too much for ${short}. ${cannotAfford(room) ? giftMessage() : ""}`;
  }
  if (you !== null && blocking.not_ready?.includes(you)) {
    return `Choose Ready to buy in for ${plural(buyIn, "coin")} when the ${noun} starts.`;
  }
  if (people_needed) {
    return `No computers play here, so it takes ${plural(people_needed, "more player")} to start.`;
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
