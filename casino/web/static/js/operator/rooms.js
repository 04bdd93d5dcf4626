// The open rooms; and one room, with the way to close it.

import { api } from "../core/api.js";
import { coins, dateTime, phrase } from "../core/format.js";
import { loadGameNamer } from "../core/games.js";
import { absenceLabel } from "../rooms/players.js";
import { formatOf } from "../rooms/terms.js";
import { copyableId } from "../ui/clipboard.js";
import { button, link } from "../ui/controls.js";
import { div, h, named, p, paint, span } from "../ui/dom.js";
import { table } from "../ui/lists.js";
import { notify } from "../ui/notices.js";
import { autoRefresh, keyedList, linkRow, refreshedPages } from "./auto-refresh.js";
import {
  consolePage,
  detailPage,
  forOperator,
  namesIn,
  peopleIn,
  playerLink,
  section,
} from "./page.js";
import { askReason } from "./reason-dialog.js";

/** @typedef {Schemas["RoomSummary"]} RoomSummary */

/** @type {Record<string, string>} */
const CLOSING = {
  match: "If a match is running, its hand is voided and it settles on the stacks from before. ",
  cash: "Any open hand is voided, and everyone is cashed out with their stack from before it. ",
  tournament: "If it is running, its hand is voided and the prizes not yet reached go by chips. ",
};

export const roomsScreen = forOperator(async (staff) => {
  const gameName = await loadGameNamer(staff.signal);
  const list = keyedList(
    "Open rooms",
    (/** @type {RoomSummary} */ room) => room.id,
    (room) =>
      linkRow(`/operator/rooms/${room.id}`, namesIn(room.seats), [
        `${gameName(room.game)} · `,
        stateOf(room),
      ]),
    "No room is open.",
  );
  const rooms = await refreshedPages(
    staff,
    (sending, cursor) => api("get", "/v1/operator/rooms", { ...sending, query: { cursor } }),
    list,
  );
  return consolePage("Rooms", section("Open rooms", rooms));
});

export const roomScreen = forOperator(async (staff, id) => {
  const gameName = await loadGameNamer(staff.signal);
  const [title, state, active] = [h("h1"), p("hint"), p("hint")];
  const [buttons, seats] = [div("actions"), div("")];
  /** @type {RoomSummary} */
  let latest;

  /** @param {RoomSummary} room */
  function draw(room) {
    const { status, hand_id, active_at } = (latest = room);
    title.textContent = `${gameName(room.game)} room`;
    state.textContent = stateOf(room);
    active.textContent = active_at && `Last active ${dateTime(active_at)}`;
    paint(buttons, [status === "closed", hand_id], () => [
      status !== "closed" && button("Close room", () => close(staff, latest, refresh), "danger"),
      hand_id && link("Its open hand", `/operator/hands/${hand_id}`),
    ]);
    paint(seats, [room.seats, room.match], () => seatsTable(room));
  }

  const refresh = await autoRefresh(
    staff,
    (sending) => api("get", "/v1/operator/rooms/{id}", { ...sending, path: { id } }),
    draw,
  );
  const heading = div("", title, state);
  return detailPage("/operator/rooms", heading, buttons, seats, active, copyableId("Room id", id));
});

/** @param {RoomSummary} room */
function stateOf({ visibility, status, match, format }) {
  if (!status || !visibility) return "It cannot be read";
  const hand = match && `Hand ${match.hand_number}${match.hands ? ` of ${match.hands}` : ""}`;
  const kind = format === "match" ? "" : ` ${formatOf({ format }).noun}`;
  return `${phrase(visibility)}${kind} · ${status === "closed" ? "Closed" : (hand ?? "Waiting to start")}`;
}

/** @param {RoomSummary} room */
function seatsTable({ seats, match, format }) {
  const taken = seats.filter(({ kind }) => kind !== "empty");
  if (!taken.length) return p("empty", "No seat to show.");
  /** @param {Schemas["Seat"]} seat */
  function who(seat) {
    const { player, name, covered, silent, sitting_out } = seat;
    const away = covered
      ? "Covered by a computer"
      : sitting_out
        ? absenceLabel(seat)
        : silent && "Silent";
    return [
      player ? playerLink(player) : named(name ?? ""),
      span("hint", player ? away : "Computer"),
    ];
  }
  return table(
    "Seats",
    [
      ["Player", who],
      ["Seat", ({ seat }) => seat + 1, "figure"],
      [
        format === "tournament" ? "Chips, not coins" : "Stack",
        ({ stack }) => (match ? coins(stack) : "–"),
        "figure",
      ],
    ],
    taken,
  );
}

/**
 * @param {Staff} staff
 * @param {RoomSummary} room
 * @param {() => void} changed
 */
function close(staff, { id, seats, format }, changed) {
  askReason(staff, {
    title: "Close this room",
    about: p("", CLOSING[format ?? ""] ?? CLOSING.match, "Everyone is then free to sit elsewhere."),
    seenBy:
      "The players of a hand that it voids see it, and it stays in the log for good. " +
      "A member's whole name is replaced by their seat.",
    names: peopleIn(seats).map(({ name }) => name),
    verb: "Close room",
    final: true,
    send: (reason, sending) =>
      api("post", "/v1/operator/rooms/{id}/close", { ...sending, path: { id }, body: { reason } }),
    done: () => (notify("The room is closed."), changed()),
  });
}
