// The games on offer, and anything to resume.

import { api } from "../core/api.js";
import { session } from "../core/session.js";
import { activeIn, loadWallet, onWalletChange, wallet } from "../core/wallet.js";
import { coins, percent } from "../core/words.js";
import { GIVES_UP_SEAT } from "../holdem/join.js";
import { openNewRoom } from "../holdem/new-room.js";
import { queueForQuickMatch } from "../holdem/quick-match.js";
import { button, link } from "../ui/controls.js";
import { openHowToPlay } from "../ui/dialogs.js";
import { div, h, named, p, paint } from "../ui/dom.js";
import { card, pile } from "../ui/pieces.js";
import { giftOffer } from "./wallet.js";

/** @type {View} */
export async function lobbyScreen(signal) {
  const [games] = await Promise.all([api("get", "/v1/games", { signal }), loadWallet(signal)]);
  const tiles = div("games");

  function draw() {
    paint(tiles, wallet()?.active, () => games.items.map((game) => tile(game, activeIn(game.id))));
  }

  onWalletChange(draw, signal);
  draw();
  return div(
    "page lobby",
    div(
      "heading",
      div(
        "",
        p("eyebrow", "Welcome, ", named(session()?.player.name ?? "")),
        h("h1", {}, "Choose your table"),
        p("hint", "Every coin here is play money."),
      ),
      giftOffer(signal),
    ),
    tiles,
  );
}

/**
 * @param {Game} game
 * @param {Schemas["Activity"]} [active]
 */
function tile(game, active) {
  const { cards, terms, ways } = offer(game, active);
  return h(
    "article",
    { class: "game", "data-game": game.id },
    h(
      "div",
      { class: "game-art cloth", "aria-hidden": "true" },
      pile(1630),
      div("fan", cards.map(card)),
      pile(236),
    ),
    div(
      "game-text",
      div(
        "heading",
        h("h2", {}, game.name),
        button("How to play", () => openHowToPlay(game), "quiet small"),
      ),
      p("", game.summary),
      p("hint", terms),
      active?.left && p("hint", GIVES_UP_SEAT),
      game.enabled || active
        ? div("row fill", ways)
        : p("closed", "This table is closed for now. Come back later."),
    ),
  );
}

/**
 * @param {Game} game
 * @param {Schemas["Activity"]} [active]
 * @returns {{cards: (string | null)[], terms: string, ways: Child}}
 */
function offer(game, active) {
  switch (game.id) {
    case "holdem": {
      const { buy_in, small_blind, big_blind } = game.rules;
      return {
        cards: ["As", "Ah"],
        terms: `Buy-in ${coins(buy_in)}, blinds ${small_blind} and ${big_blind}. Computers take any empty seats.`,
        ways: [
          active && resume(active),
          (!active || active.left) && [
            button("Create a room", () => openNewRoom(game.rules), active ? "" : "primary"),
            button("Quick Match", queueForQuickMatch),
          ],
        ],
      };
    }
    case "caribbean-stud": {
      const { min_ante, max_ante, house_edge } = game.rules;
      return {
        cards: ["9d", "Td", "Jd", "Qd", "Kd"],
        terms:
          `Ante ${min_ante} to ${coins(max_ante)}. A deal also holds two antes in reserve for ` +
          `your bet; a fold returns them. House edge ${percent(house_edge)} of the ante.`,
        ways: link(active ? "Resume hand" : "Play Stud", "/play/caribbean-stud", "primary"),
      };
    }
    default:
      return {
        cards: [null, null, null],
        terms: "This page has no table for this game. It can be played through the API.",
        ways: null,
      };
  }
}

/** @param {Schemas["Activity"]} active */
function resume({ kind, id, playing }) {
  if (kind === "ticket") return link("Resume search", "/quick-match/holdem", "primary");
  const label = playing ? "Resume match" : "Back to your room";
  return link(label, `/room/holdem/${id}`, "primary");
}
