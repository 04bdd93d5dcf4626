// The player's clubs in the lobby, with their open tables.

import { link, textLink } from "../ui/buttons.js";
import { div, h, named, p } from "../ui/elements.js";
import { FIRST_ROWS } from "./listed-rooms.js";
import { TableList } from "./table-list.js";

const TITLE = "Your clubs";

/** @param {{lobby: import("./offers.js").Lobby, offers: import("./offers.js").Offers, best?: string}} props */
export function MyClubs({ lobby: { clubs, tables }, offers, best }) {
  const list = {
    title: TITLE,
    tables: tables.filter(({ club_id }) => club_id),
    offers,
    clubs,
    best,
    organises: clubs.filter(({ role }) => role !== "member").map(({ id }) => id),
    empty: "No table is open. You can open one from a club's page.",
    firstRows: FIRST_ROWS,
  };
  const links = clubs.map(({ id, name }) =>
    h("li", { key: id }, textLink(`/club/${id}`, named(name))),
  );
  return h(
    "section",
    { class: "panel stack close" },
    clubs.length
      ? h(TableList, list, h("ul", { class: "club-links", "aria-label": "Clubs" }, links))
      : [
          h("h2", {}, TITLE),
          p("hint", "A club gives your friends one lasting link, and tables that only they see."),
        ],
    div("row", link("Found a club", "/clubs")),
  );
}
