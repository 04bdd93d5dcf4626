// A game's rules in a few steps, and its hands as pictures.

import { cardNames } from "../core/format.js";
import { Cards } from "./cards.js";
import { openDialog } from "./dialog.js";
import { div, h, span } from "./elements.js";
import { codeOf } from "./pieces.js";

/** @typedef {Pick<Game, "name" | "how_to_play" | "hand_rankings">} Described */

/** @param {Described} game */
export const openHowToPlay = (game) =>
  void openDialog(`How to play ${game.name}`, h(HowToPlay, { game }));

/** @param {{game: Described}} props */
export function HowToPlay({ game: { how_to_play, hand_rankings } }) {
  const steps = how_to_play.map((step) => h("li", {}, step));
  const heading = "Hands, from best to worst";
  return div(
    "stack",
    h("ol", { class: "steps" }, steps),
    hand_rankings.length > 0 && [
      h("h3", {}, heading),
      h("ol", { class: "rankings", "aria-label": heading }, hand_rankings.map(rankingRow)),
    ],
  );
}

/** @param {Game["hand_rankings"][number]} ranking */
function rankingRow({ name, cards }) {
  const codes = cards.map(codeOf);
  const label = `For example, ${cardNames(codes)}`;
  const picture = h(Cards, { class: "cards small", role: "img", "aria-label": label, codes });
  return h("li", {}, span("", name), picture);
}
