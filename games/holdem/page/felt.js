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
import { opensBetting, potsInWords } from "./commentary.js";
import { deadSmallBlind, shownHand } from "./scene.js";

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

export function holdemFelt() {
  const pot = div("pot");
  const board = h("div", { class: "cards five", role: "group", "aria-label": "Board" });
  const caption = p("board-caption");
  const chairs = div("chairs");
  const surface = div("holdem-felt", div("oval cloth"), div("middle", pot, board, caption), chairs);
  /** @type {Map<number, ReturnType<typeof seatView>>} */
  const seats = new Map();

  /**
   * @param {number[]} numbers
   * @param {number | null} me
   */
  function arrange(numbers, me) {
    const first = Math.max(0, numbers.indexOf(me ?? -1));
    seats.clear();
    surface.classList.toggle("crowded", numbers.length >= CROWDED_FROM);
    [...numbers.slice(first), ...numbers.slice(0, first)].forEach((seat, place) => {
      seats.set(seat, seatView(seat, SLOTS[numbers.length]?.[place] ?? "s"));
    });
    return [...seats.values()].map(({ node }) => node);
  }

  /** @param {HoldemScene} scene */
  function draw(scene) {
    const { table, result, me } = scene;
    const numbers = seatsOnShow(scene);
    paint(chairs, [numbers, me], () => arrange(numbers, me));
    for (const seat of seats.values()) seat.draw(scene);

    const winning = result?.pots[0]?.winners.flatMap(({ seat }) => shownHand(result, seat) ?? []);
    const best = winning?.length ? winning.flatMap((hand) => hand.cards) : undefined;
    layCards(board, table?.board ?? [], best);

    const total = scene.voided ? 0 : (table?.pot ?? 0);
    const made = winning?.[0]?.description;
    paint(pot, [total, made], () =>
      total > 0
        ? span("stake", pile(total), span("", "Pot ", h("b", {}, coins(total))))
        : made && span("caption winning", made),
    );

    caption.textContent = potsInWords(scene) || anteInWords(scene);
  }

  return { node: div("stage", surface), pot, board, seats, draw };
}

/** @param {HoldemScene} scene An empty seat shows while the button or the small blind is on it. */
function seatsOnShow({ people, table }) {
  const marked = [table?.button, deadSmallBlind(table)].flatMap((seat) => seat ?? []);
  return [...new Set([...people.map(({ seat }) => seat), ...marked])].sort((a, b) => a - b);
}

/** @param {HoldemScene} scene Until the flop, the pot is more than the bets on show. */
const anteInWords = ({ table, result, voided }) =>
  table?.ante && table.street === "preflop" && !result && !voided
    ? `With antes of ${coins(table.ante)}`
    : "";

/**
 * @param {number} seat
 * @param {string} slot Where it sits round the felt.
 */
function seatView(seat, slot) {
  const who = namePlate();
  const parts = {
    cards: div("cards hole"),
    plate: who.plate,
    vacancy: div("vacancy", "Empty seat"),
    hand: div("seat-hand"),
    tag: div("seat-tag"),
    corner: who.corner,
    marker: div("seat-marker"),
    bet: div("seat-bet"),
  };
  const node = h("div", { class: `seat ${slot}`, role: "group" }, Object.values(parts));

  /** @param {HoldemScene} scene */
  function draw(scene) {
    const { table, result } = scene;
    const person = scene.people.find((each) => each.seat === seat);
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
    node.classList.toggle("vacant", !person);
    if (person) who.draw(scene, person, person.stack ?? inHand);

    const playing = seat === scene.me && !dealt?.folded && !scene.voided;
    const held = playing && table?.your_hand;
    paint(parts.hand, held, () => held && span("your-hand", span("unseen", "You have: "), held));

    const tag = tagFor(scene, seat, person, dealt);
    paint(parts.tag, tag, () => tag && span(`tag ${tag[1]}`, tag[0]));

    const onButton = table?.button === seat;
    const label = dealt ? "Dealer button" : "Dead button";
    const marker = { class: "dealer-button", role: "img", "aria-label": label };
    paint(parts.marker, [onButton, label], () => onButton && h("span", marker, "D"));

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
 * @param {number} seat
 * @param {Person} [person]
 * @param {Schemas["HoldemTableSeat"]} [dealt]
 * @returns {[words: string, tone: string] | null}
 */
function tagFor({ table, result, voided, toAct, me, replayed }, seat, person, dealt) {
  if (!person) return seat === deadSmallBlind(table) ? ["No small blind", ""] : null;
  const { status, stack } = person;
  if (status && (!dealt || dealt.folded || result)) return [status, ""];
  if (!table || voided) return null;
  if (!dealt) return stack ? null : ["Out of chips", ""];
  if (dealt.folded) return ["Folded", ""];
  const shown = shownHand(result, seat);
  if (result) return [shown ? phrase(shown.category) : "Winner", "shown"];
  if (dealt.all_in) return ["All-in", "hot"];
  if (toAct === seat) return [seat === me && !replayed ? "Your turn" : "To act", "turn"];
  const last = table.actions.findLast((each) => each.seat === seat && each.street === table.street);
  if (last?.type === "raise") return [opensBetting(table, last) ? "Bet" : "Raise", "hot"];
  if (last) return [phrase(last.type), "calm"];
  if (table.street !== "preflop") return null;
  if (seat === table.small_blind_seat) return ["Small blind", ""];
  if (seat === table.big_blind_seat) return ["Big blind", ""];
  return dealt.bet ? ["Posted blind", ""] : null;
}
