// Creating a private room.

import { api } from "../core/api.js";
import { go, thisVisit } from "../core/router.js";
import { coins } from "../core/words.js";
import { choices, form, openDialog, submitButton } from "../ui/controls.js";
import { p } from "../ui/dom.js";

/** @param {Schemas["HoldemLobbyRules"]} rules */
export function openNewRoom({ min_seats, max_seats, buy_in, hands }) {
  let seats = max_seats;
  /** @type {[number, string][]} */
  const sizes = [];
  for (let size = min_seats; size <= max_seats; size++) sizes.push([size, String(size)]);

  async function create() {
    const visit = thisVisit();
    const room = await api("post", "/v1/games/holdem/rooms", { body: { seats } });
    if (!visit.aborted) go(`/room/holdem/${room.id}`);
  }

  openDialog(
    "Create a room",
    form(
      create,
      choices("Seats", sizes, seats, (size) => (seats = size)),
      p(
        "hint",
        "You get a link to share, and computers take any seats left over. ",
        `A match is ${hands} hands, and the buy-in of ${coins(buy_in)} is paid when it starts.`,
      ),
      submitButton("Create room"),
    ),
  );
}
