// A scheduled tournament's tables, with the way to each that the reader may open.

import { plural } from "../core/format.js";
import { div, h, span } from "../ui/elements.js";
import { tablePath } from "./paths.js";
import { WAITS } from "./words.js";

/** @param {Tournament} tournament */
export function tableList({ game, tables, your_room_id, you_may_watch }) {
  const rows = tables.map(({ room_id, number, people, waiting_for }) => {
    const isMine = room_id === your_room_id;
    const label = isMine ? "Your seat" : you_may_watch && "Watch";
    const way = { href: `#${tablePath(game, room_id)}`, "aria-label": `${label}: table ${number}` };
    return h(
      "li",
      { key: room_id },
      div(
        "member",
        div("", h("b", {}, `Table ${number}`)),
        span("hint", plural(people, "player"), waiting_for && ` · ${WAITS[waiting_for][0]}`),
      ),
      label && h("a", { class: "button small", ...way }, label),
    );
  });
  return h("ol", { class: "roster tournament-tables", "aria-label": "Tables" }, rows);
}
