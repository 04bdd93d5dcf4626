// The Hold'em table. It draws a scene, live or replayed, and decides nothing.

import { briefly, coins, div, h, layCards, p, paint, pile, span } from "/static/js/kit.js";
import { shownHand } from "./scene.js";
import { seatView } from "./seat.js";

/** @typedef {ReturnType<typeof holdemFelt>} HoldemFelt */

/** Clockwise from the viewer, by the number of seats. @type {Record<number, string[]>} */
const SLOTS = {
  2: ["s", "n"],
  3: ["s", "nw", "ne"],
  4: ["s", "nw", "n", "ne"],
  5: ["s", "sw", "nw", "ne", "se"],
  6: ["s", "sw", "nw", "n", "ne", "se"],
  7: ["s", "wsw", "wnw", "nnw", "nne", "ene", "ese"],
  8: ["s", "ssw", "wsw", "wnw", "n", "ene", "ese", "sse"],
  9: ["s", "ssw", "wsw", "wnw", "nnw", "nne", "ene", "ese", "sse"],
};
const CROWDED_FROM = 7;
const SIDE_POTS_LISTED = 3;

export function holdemFelt() {
  const pot = div("pot");
  const board = h("div", { class: "cards five", role: "group", "aria-label": "Board" });
  const caption = p("board-caption");
  const chairs = div("chairs");
  const surface = div("holdem-felt", div("oval cloth"), div("middle", pot, board, caption), chairs);
  /** @type {Map<number, ReturnType<typeof seatView>>} */
  const seats = new Map();

  /** @param {HoldemScene} scene */
  function arrange({ people, me }) {
    const mine = people.findIndex(({ seat }) => seat === me);
    const first = Math.max(0, mine);
    seats.clear();
    surface.classList.toggle("crowded", people.length >= CROWDED_FROM);
    [...people.slice(first), ...people.slice(0, first)].forEach(({ seat }, place) => {
      seats.set(seat, seatView(SLOTS[people.length]?.[place] ?? "s"));
    });
    return [...seats.values()].map(({ node }) => node);
  }

  /** @param {HoldemScene} scene */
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
    caption.textContent = potsInWords(pots.map(({ amount }) => amount)) || anteInWords(scene);
  }

  return { node: div("stage", surface), pot, board, seats, draw };
}

/** @param {number[]} amounts */
function potsInWords([main, ...sides]) {
  if (!sides.length) return "";
  const listed = `${sides.length > 1 ? "Side pots" : "Side pot"} ${sides.map(briefly).join(" / ")}`;
  const summed = `${sides.length} side pots, ${briefly(sides.reduce((a, b) => a + b))} in all`;
  return `Main pot ${briefly(main)} · ${sides.length > SIDE_POTS_LISTED ? summed : listed}`;
}

/** @param {HoldemScene} scene Until the flop, the pot is more than the bets on show. */
const anteInWords = ({ table, result, voided }) =>
  table?.ante && table.street === "preflop" && !result && !voided
    ? `With antes of ${coins(table.ante)}`
    : "";
