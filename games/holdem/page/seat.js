// One seat at the felt: its cards, its name plate and the chips in front of it.

import {
  briefly,
  div,
  h,
  layCards,
  namePlate,
  net,
  paint,
  phrase,
  span,
  stake,
} from "/static/js/kit.js";
import { opensBetting } from "./commentary.js";
import { shownHand } from "./scene.js";

/** @param {string} slot Where it sits round the felt. */
export function seatView(slot) {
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
