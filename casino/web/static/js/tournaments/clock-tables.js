// All of a tournament's tables: who sits at each, and why one waits.

import { coins, plural } from "../core/format.js";
import { button, textLink } from "../ui/buttons.js";
import { div, h, named, p, span } from "../ui/elements.js";
import { useState } from "../ui/hooks.js";
import { tablePath } from "./paths.js";
import { WAITS } from "./words.js";

/** More than fit on a wall with their players. */
const MANY_TABLES = 6;

/** @param {{tournament: Tournament}} props */
export function Tables({ tournament }) {
  const { game, tables, standings, you_may_watch, your_room_id } = tournament;
  const [wantsPlayers, setWantsPlayers] = useState(false);
  const areMany = tables.length > MANY_TABLES;
  const showsPlayers = wantsPlayers || !areMany;

  /** @param {string} roomId Largest stack first. */
  function players(roomId) {
    const rows = standings
      .filter(({ room_id }) => room_id === roomId)
      .map(({ player, stack }) =>
        h("li", { key: player.id }, named(player.name), h("b", {}, coins(stack))),
      );
    return h("ol", {}, rows);
  }

  const cards = tables.map(({ room_id, number, people, hand_number, waiting_for }) => {
    const [name, isYours] = [`Table ${number}`, room_id === your_room_id];
    const verb = isYours ? "Your seat" : you_may_watch && "Watch";
    const label = [name, " ", span(showsPlayers ? "verb" : "unseen", verb)];
    const state = waiting_for
      ? WAITS[waiting_for][0]
      : showsPlayers
        ? `Hand ${hand_number}`
        : plural(people, "player");
    return h(
      "li",
      { key: room_id, class: `wall-table ${waiting_for ? "waits" : ""} ${isYours ? "yours" : ""}` },
      h("h3", {}, verb ? textLink(tablePath(game, room_id), label) : name),
      p("wall-note", state),
      showsPlayers && players(room_id),
    );
  });
  const toggle = () => setWantsPlayers(!wantsPlayers);
  return [
    h("ul", { class: `wall-tables ${showsPlayers ? "" : "tiles"}`, "aria-label": "Tables" }, cards),
    areMany &&
      div(
        "row centre",
        button(wantsPlayers ? "Hide the players" : "Show who sits where", toggle, "small", {
          "data-steady": true,
        }),
      ),
  ];
}
