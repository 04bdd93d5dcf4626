// A game in the lobby: how many are playing it, and each way in.

import { preload } from "../core/files.js";
import { coins } from "../core/format.js";
import { closedMessage } from "../core/games.js";
import { loadRoomCode, preloadRoom, seatIn } from "../rooms/entering.js";
import { lastWatched } from "../rooms/invites.js";
import { openNewRoom } from "../rooms/new-room.js";
import { queueForQuickMatch } from "../rooms/quick-match.js";
import { tableFor } from "../tables/loader.js";
import { button, textLink } from "../ui/buttons.js";
import { div, h, p } from "../ui/elements.js";
import { useMemo, useWallet } from "../ui/hooks.js";
import { useHosted } from "../ui/hosting.js";
import { openHowToPlay } from "../ui/how-to-play.js";
import { emblem, pile } from "../ui/pieces.js";
import { HouseTables } from "./house-tables.js";

/** @param {{offered: import("./offers.js").Offered, lobby: import("./offers.js").Lobby, best?: object}} props */
export function GameTile({ offered, lobby, best }) {
  useWallet();
  const { game, table } = offered;
  const watched = lastWatched(game.id);
  const { terms, play = "Play" } = table.lobby(game);
  const art = useMemo(() => [pile(1630), emblem(game), pile(236)], []);
  const people = lobby.games.find(({ id }) => id === game.id)?.people ?? 0;
  const tables = lobby.house_tables.filter((each) => each.game === game.id);
  const isFree = game.enabled && !seatIn(game);
  return h(
    "article",
    { class: game.format === "room" ? "game in-rooms" : "game", "data-game": game.id },
    h("div", {
      class: "game-art cloth",
      "aria-hidden": true,
      style: { "--cloth": table.cloth?.[0], "--cloth-edge": table.cloth?.[1] },
      ref: useHosted(art),
    }),
    div(
      "game-text",
      h("h2", {}, game.name),
      div(
        "head-count",
        p(people ? "one-line busy" : "one-line hint", headCount(people)),
        button("How to play", () => openHowToPlay(game), "quiet small"),
      ),
      !game.enabled && p("closed", closedMessage(game)),
      game.enabled && tables.length > 0 && h(HouseTables, { tables, offered, best }),
      isFree &&
        div("row fill", game.format === "room" ? roomButtons(offered) : houseLink(game, play)),
      watched && p("", textLink(`/room/${game.id}/${watched.id}`, "Go back to watching")),
      p("hint", game.summary),
      p("hint", game.format === "room" && "Quick Match and rooms: ", terms),
    ),
  );
}

/** @param {number} people */
const headCount = (people) =>
  people ? `${coins(people)} ${people === 1 ? "person" : "people"} playing` : "Nobody is playing";

/**
 * The game's own code then arrives along with the screen's, and not after it.
 * @param {Game} game
 * @param {string} label
 */
const houseLink = (game, label) =>
  h(
    "a",
    { class: "button primary", href: `#/play/${game.id}`, onClick: () => preload(tableFor(game)) },
    label,
  );

/** @param {import("./offers.js").Offered} offered */
const roomButtons = ({ game, table }) => [
  button("Create a room", () => openNewRoom(game, table)),
  button("Quick Match", () => quickMatch(game)),
];

/** @param {Game} game */
async function quickMatch(game) {
  preloadRoom(game);
  if (await loadRoomCode()) await queueForQuickMatch(game.id);
}
