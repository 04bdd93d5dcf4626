// Switching a game off and on, and closing all its rooms.

import { api } from "../core/api.js";
import { coins, plural } from "../core/format.js";
import { button } from "../ui/buttons.js";
import { div, h, p, span } from "../ui/elements.js";
import { notify } from "../ui/toasts.js";
import { rowList } from "./page.js";
import { askReason } from "./reason-dialog.js";

/**
 * @param {Staff} staff
 * @param {Schemas["Overview"]} now
 * @param {() => void} changed
 */
export function gameSwitches(staff, { games, people }, changed) {
  const names = people.map(({ name }) => name);

  /** @param {Schemas["GameNow"]} game */
  function switchGame({ id, name, enabled }) {
    const to = enabled ? "off" : "on";
    askReason(staff, {
      title: `Switch ${name} ${to}`,
      about: p(
        "",
        enabled
          ? "Nobody can start a hand or a match of it. Those that are running finish."
          : "Players can start hands and matches of it again.",
      ),
      seenBy: enabled
        ? "Every player sees it in the lobby. It stays in the log for good."
        : "No player will read it. Auditors and operators see it, and it stays in the log for good.",
      names,
      verb: `Switch ${to}`,
      send: ({ reason }, sending) =>
        api("patch", "/v1/operator/games/{game}", {
          ...sending,
          path: { game: id },
          body: { enabled: !enabled, reason },
        }),
      done: () => (notify(`${name} is switched ${to}.`), changed()),
    });
  }

  /** @param {Schemas["GameNow"]} game */
  function closeRooms({ id, name }) {
    askReason(staff, {
      title: `Close every room of ${name}`,
      about: p("", "Their open hands are voided, their games end, and everyone is paid."),
      seenBy:
        "Everyone seated in them will read it in a notice, and it stays in the log for good. " +
        "Its players' whole names are taken out.",
      names,
      verb: "Close all rooms",
      final: true,
      send: ({ reason }, sending) =>
        api("post", "/v1/operator/games/{game}/close-rooms", {
          ...sending,
          path: { game: id },
          body: { reason },
        }),
      done: ({ closed }) => (notify(`${plural(closed, "room")} closed.`), changed()),
    });
  }

  /** @param {Schemas["GameNow"]} game */
  function gameRow(game) {
    const { name, enabled, reason, open_hands, open_rooms, searching } = game;
    const verb = enabled ? "Switch off" : "Switch on";
    const activity = [
      plural(open_hands, "open hand"),
      open_rooms && plural(open_rooms, "room"),
      searching && `${coins(searching)} searching`,
    ];
    return div(
      "switch",
      h("b", {}, name, " ", enabled ? span("badge on", "On") : span("badge voided", "Off")),
      button(verb, () => switchGame(game), "small", { "aria-label": `${verb} ${name}` }),
      p("hint", activity.filter(Boolean).join(" · ")),
      reason && p("said", "Players see: ", h("bdi", {}, reason)),
      !enabled &&
        open_rooms > 0 &&
        button("Close its rooms", () => closeRooms(game), "small", {
          "aria-label": `Close its rooms: ${name}`,
        }),
    );
  }

  return rowList("Games", games, gameRow, "No game is installed.");
}
