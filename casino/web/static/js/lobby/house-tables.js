// The house's tables of one game: a button for each stakes.

import { coins, isolated, plural } from "../core/format.js";
import { buyInRange } from "../rooms/terms.js";
import { Avatar } from "../ui/avatar.js";
import { button } from "../ui/buttons.js";
import { h, span } from "../ui/elements.js";
import { companyAt } from "./offers.js";
import { openSitDialog } from "./sit-dialog.js";

/** @typedef {import("./offers.js").HouseTable} HouseTable */

/** @param {{tables: HouseTable[], offered: import("./offers.js").Offered, best?: object}} props */
export function HouseTables({ tables, offered, best }) {
  const rows = tables.map((house) => {
    const words = [
      h("b", {}, offered.table.stakesInWords(house.stakes)),
      span("one-line how-many", house.people ? `${coins(house.people)} playing` : "Play now"),
      span("one-line company-at", whoIsThere(house)),
    ];
    const look = house === best ? "house-table primary" : "house-table";
    // Its words follow the people there, but it always leads to the same stakes.
    const sit = button(words, () => openSitDialog(house, offered), look, { "data-steady": true });
    return h("li", { key: house.id, "data-means": `${house.game}/${house.id}` }, sit);
  });
  return h("ul", { class: "table-rows", "aria-label": "The house's tables" }, rows);
}

/** @param {HouseTable} house */
function whoIsThere(house) {
  const { players, people, free_seats, terms } = house;
  if (!people) return `Buy-in ${buyInRange(terms)}`;
  if (!companyAt(house)) return "A new table opens for you";
  return [
    `${plural(free_seats, "seat")} free `,
    players.map(({ id, avatar }) => h(Avatar, { key: id, name: avatar })),
    ` ${players.map(({ name }) => isolated(name)).join(", ")}`,
  ];
}
