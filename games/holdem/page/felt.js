// The Hold'em table. It draws a scene, live or replayed, and decides nothing.

import {
  briefly,
  coins,
  div,
  h,
  layCards,
  namePlate,
  net,
  p,
  paint,
  phrase,
  pile,
  span,
  stake,
} from "/static/js/kit.js";
import { opensBetting } from "./commentary.js";
import { shownHand } from "./scene.js";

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

/** @param {string} slot Where it sits round the felt. */
function seatView(slot) {
  const who = namePlate();
  const parts = {
    cards: div("cards hole"),
    plate: who.plate,
    tag: div("seat-tag"),
    corner: who.corner,
    marker: div("seat-marker"),
    bet: div("seat-bet"),
  };
  const node = h("div", { class: `seat ${slot}`, role: "group" }, Object.values(parts));

  /**
   * @param {HoldemScene} scene
   * @param {Person} person
   */
  function draw(scene, person) {
    const { table, result } = scene;
    const { seat } = person;
    const dealt = table?.seats.find((each) => each.seat === seat);
    const winner = !!result?.pots.some((pot) => pot.winners.some((each) => each.seat === seat));
    const acting = scene.toAct === seat;
    node.setAttribute("aria-label", `Seat ${seat + 1}${seat === scene.me ? ", yours" : ""}`);
    node.classList.toggle("mine", seat === scene.me);
    node.classList.toggle("acting", acting);
    node.classList.toggle("winner", winner);
    node.classList.toggle("folded", !dealt || dealt.folded);

    const hidden = dealt && !dealt.folded ? [null, null] : [];
    const best = winner ? shownHand(result, seat)?.cards : undefined;
    layCards(parts.cards, dealt?.cards ?? hidden, best);

    const inHand = table && !scene.voided ? (dealt?.stack ?? 0) : null;
    who.draw(scene, person, person.stack ?? inHand);

    const tag = tagFor(scene, person, dealt);
    paint(parts.tag, tag, () => tag && span(`tag ${tag[1]}`, tag[0]));

    const onButton = table?.button === seat;
    const marker = { class: "dealer-button", role: "img", "aria-label": "Dealer button" };
    paint(parts.marker, onButton, () => onButton && h("span", marker, "D"));

    const won = result?.seats.find((each) => each.seat === seat)?.net;
    paint(parts.bet, [dealt?.bet, won, scene.voided], () =>
      won ? span("stake", net(won, briefly)) : !scene.voided && stake(dealt?.bet ?? 0, briefly),
    );
  }

  return { node, parts, draw };
}

/**
 * The one thing most worth knowing about a seat, and its colour.
 * @param {HoldemScene} scene
 * @param {Person} person
 * @param {Schemas["HoldemTableSeat"]} [dealt]
 * @returns {[words: string, tone: string] | null}
 */
function tagFor({ table, result, voided, toAct, me }, { seat, status, stack }, dealt) {
  if (status && (!dealt || dealt.folded || result)) return [status, ""];
  if (!table || voided) return null;
  if (!dealt) return stack ? null : ["Out of chips", ""];
  if (dealt.folded) return ["Folded", ""];
  const shown = shownHand(result, seat);
  if (result) return [shown ? phrase(shown.category) : "Winner", "shown"];
  if (dealt.all_in) return ["All-in", "hot"];
  if (toAct === seat) return [seat === me ? "Your turn" : "To act", "turn"];
  const last = table.actions.findLast((each) => each.seat === seat && each.street === table.street);
  if (last?.type === "raise") return [opensBetting(table, last) ? "Bet" : "Raise", "hot"];
  if (last) return [phrase(last.type), "calm"];
  if (table.street !== "preflop") return null;
  if (seat === table.small_blind_seat) return ["Small blind", ""];
  return seat === table.big_blind_seat ? ["Big blind", ""] : null;
}
