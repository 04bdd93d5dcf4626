// The Hold'em table. It draws a scene, live or replayed, and decides nothing.

import { coins } from "../core/words.js";
import { div, h, p, paint, span } from "../ui/dom.js";
import { layCards, pile } from "../ui/pieces.js";
import { shownHand } from "./scene.js";
import { seatView } from "./seat.js";

/** @import { Scene } from "./scene.js" */
/** @typedef {ReturnType<typeof holdemFelt>} Felt */

/** Clockwise from the viewer, by the number of seats. @type {Record<number, string[]>} */
const SLOTS = {
  2: ["s", "n"],
  3: ["s", "nw", "ne"],
  4: ["s", "nw", "n", "ne"],
  5: ["s", "sw", "nw", "ne", "se"],
  6: ["s", "sw", "nw", "n", "ne", "se"],
};

export function holdemFelt() {
  const pot = div("pot");
  const board = h("div", { class: "cards five", role: "group", "aria-label": "Board" });
  const caption = p("board-caption");
  const chairs = div("chairs");
  const surface = div("holdem-felt", div("oval cloth"), div("middle", pot, board, caption), chairs);
  /** @type {Map<number, ReturnType<typeof seatView>>} */
  const seats = new Map();

  /** @param {Scene} scene */
  function arrange({ people, me }) {
    const mine = people.findIndex(({ seat }) => seat === me);
    const first = Math.max(0, mine);
    seats.clear();
    [...people.slice(first), ...people.slice(0, first)].forEach(({ seat }, place) => {
      seats.set(seat, seatView(SLOTS[people.length]?.[place] ?? "s"));
    });
    return [...seats.values()].map(({ node }) => node);
  }

  /** @param {Scene} scene */
  function draw(scene) {
    const { table, result, people, me } = scene;
    paint(chairs, [people.map(({ seat }) => seat), me], () => arrange(scene));
    for (const person of people) seats.get(person.seat)?.draw(scene, person);

    const winning = result?.pots[0].winners.flatMap(({ seat }) => shownHand(result, seat) ?? []);
    const best = winning?.length ? winning.flatMap((hand) => hand.cards) : undefined;
    layCards(board, table?.board ?? [], best);

    const total = scene.voided ? 0 : (table?.pot ?? 0);
    const made = winning?.[0]?.description;
    paint(pot, [total, made], () =>
      total > 0
        ? span("stake", pile(total), span("", "Pot ", h("b", {}, coins(total))))
        : made && span("caption winning", made),
    );

    const pots = scene.voided ? [] : (result?.pots ?? table?.pots ?? []);
    const [main, ...sides] = pots.map(({ amount }) => coins(amount));
    const label = sides.length > 1 ? "Side pots" : "Side pot";
    caption.textContent = sides.length ? `Main pot ${main} · ${label} ${sides.join(" / ")}` : "";
  }

  return { node: div("stage", surface), pot, board, seats, draw };
}
