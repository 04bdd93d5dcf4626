// The open rooms; and one room, with the way to close it.

import { api } from "../core/api.js";
import { coins, dateTime, phrase } from "../core/format.js";
import { loadGameNamer } from "../core/games.js";
import { absenceLabel } from "../rooms/players.js";
import { formatOf } from "../rooms/terms.js";
import { button, link } from "../ui/buttons.js";
import { copyableId } from "../ui/copy.js";
import { div, h, named, p, span } from "../ui/elements.js";
import { table } from "../ui/records.js";
import { notify } from "../ui/toasts.js";
import {
  consolePage,
  detailPage,
  forOperator,
  linkRow,
  namesIn,
  peopleIn,
  playerLink,
  rowList,
  section,
} from "./page.js";
import { askReason } from "./reason-dialog.js";
import { refreshing, refreshingPages } from "./refreshing.js";

/** @typedef {Schemas["RoomSummary"]} RoomSummary */

/** @type {Record<string, string>} */
const CLOSING = {
  match: "If a match is running, its hand is voided and it settles on the stacks from before. ",
  cash: "Any open hand is voided, and everyone is cashed out with their stack from before it. ",
  tournament: "If it is running, its hand is voided and the prizes not yet reached go by chips. ",
};

const STOPPING =
  "This is one table of a scheduled tournament, and closing it stops the whole tournament. " +
  "The open hands at all its tables are voided, and the prizes not yet reached go by chips. ";

export const roomsScreen = forOperator(async (staff) => {
  const gameName = await loadGameNamer(staff.signal);
  /** @param {RoomSummary} room */
  const row = (room) =>
    linkRow(
      `/operator/rooms/${room.id}`,
      namesIn(room.seats),
      `${gameName(room.game)} · ${stateOf(room)}`,
    );
  const rooms = await refreshingPages(
    staff,
    (sending, cursor) => api("get", "/v1/operator/rooms", { ...sending, query: { cursor } }),
    (items) => rowList("Open rooms", items, row, "No room is open."),
  );
  return consolePage("Rooms", section("Open rooms", rooms));
});

export const roomScreen = forOperator(async (staff, id) => {
  const gameName = await loadGameNamer(staff.signal);
  /** @param {CallOptions} sending */
  const load = (sending) => api("get", "/v1/operator/rooms/{id}", { ...sending, path: { id } });
  return refreshing(staff, load, (room, refresh) =>
    detailPage(
      "/operator/rooms",
      div("", h("h1", {}, `${gameName(room.game)} room`), p("hint", stateOf(room))),
      div(
        "actions",
        room.status !== "closed" &&
          button("Close room", () => close(staff, room, refresh), "danger"),
        room.hand_id && link("Its open hand", `/operator/hands/${room.hand_id}`),
      ),
      seatsTable(room),
      room.active_at && p("hint", `Last active ${dateTime(room.active_at)}`),
      copyableId("Room id", id),
      room.tournament_id && copyableId("Tournament id", room.tournament_id),
    ),
  );
});

/** @param {RoomSummary} room */
function stateOf({ visibility, status, match, format, tournament_id }) {
  if (!status || !visibility) return "It cannot be read";
  const hand = match && `Hand ${match.hand_number}${match.hands ? ` of ${match.hands}` : ""}`;
  const kind = format === "match" ? "" : ` ${formatOf({ format }).noun}`;
  const what = tournament_id ? "Table of a scheduled tournament" : `${phrase(visibility)}${kind}`;
  return `${what} · ${status === "closed" ? "Closed" : (hand ?? "Waiting to start")}`;
}

/** @param {RoomSummary} room */
function seatsTable({ seats, match, format }) {
  const taken = seats.filter(({ kind }) => kind !== "empty");
  if (!taken.length) return p("empty", "No seat to show.");
  /** @param {Schemas["Seat"]} seat */
  function who(seat) {
    const { player, name, covered } = seat;
    const cover = format === "tournament" ? "Absent" : "Covered by a computer";
    const away = covered ? cover : absenceLabel(seat);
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
    taken.map((seat) => ({ ...seat, id: seat.seat })),
  );
}

/**
 * @param {Staff} staff
 * @param {RoomSummary} room
 * @param {() => void} changed
 */
function close(staff, { id, seats, format, tournament_id }, changed) {
  const effect = tournament_id ? STOPPING : (CLOSING[format ?? ""] ?? CLOSING.match);
  askReason(staff, {
    title: tournament_id ? "Stop the whole tournament" : "Close this room",
    about: p("", effect, "Everyone is then free to sit elsewhere."),
    seenBy:
      `Everyone ${tournament_id ? "who entered" : "seated there"} will read it in a notice, and it stays in the log for good. ` +
      "A member's whole name is replaced by their seat.",
    names: peopleIn(seats).map(({ name }) => name),
    verb: tournament_id ? "Stop tournament" : "Close room",
    final: true,
    send: ({ reason }, sending) =>
      api("post", "/v1/operator/rooms/{id}/close", { ...sending, path: { id }, body: { reason } }),
    done: () => (
      notify(tournament_id ? "The tournament is stopped." : "The room is closed."),
      changed()
    ),
  });
}
