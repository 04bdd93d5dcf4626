// One seat at the felt: its cards, its name plate and the chips in front of it.

import { coins, phrase } from "../core/words.js";
import { countdown } from "../ui/clock.js";
import { net } from "../ui/controls.js";
import { div, h, named, paint, span } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { layCards, stake } from "../ui/pieces.js";
import { opensBetting } from "./commentary.js";
import { shownHand } from "./scene.js";

/** @import { Person, Scene } from "./scene.js" */

/** @param {string} slot Where it sits round the felt. */
export function seatView(slot) {
  const parts = {
    cards: div("cards hole"),
    plate: div("plate"),
    tag: div("seat-tag"),
    corner: div("seat-corner"),
    marker: div("seat-marker"),
    bet: div("seat-bet"),
  };
  const node = h("div", { class: `seat ${slot}`, role: "group" }, Object.values(parts));

  /**
   * @param {Scene} scene
   * @param {Person} person
   */
  function draw(scene, person) {
    const { table, result, clock } = scene;
    const { seat, name, computer, covered, silent } = person;
    const dealt = table?.seats.find((each) => each.seat === seat);
    const winner = !!result?.pots.some((pot) => pot.winners.some((each) => each.seat === seat));
    const acting = scene.toAct === seat;
    node.setAttribute("aria-label", `Seat ${seat + 1}${seat === scene.me ? ", yours" : ""}`);
    node.classList.toggle("acting", acting);
    node.classList.toggle("winner", winner);
    node.classList.toggle("folded", !dealt || dealt.folded);

    const hidden = dealt && !dealt.folded ? [null, null] : [];
    const best = winner ? shownHand(result, seat)?.cards : undefined;
    layCards(parts.cards, dealt?.cards ?? hidden, best);

    const absent = covered ? "Covered" : silent && "Silent";
    const role = computer ? "Computer" : absent || (seat === scene.me && "You");
    const stack = table && !scene.voided ? coins(dealt?.stack ?? 0) : "";
    paint(parts.plate, [name, role, stack], () => [
      named(name),
      div("", h("b", {}, stack), span("role", (computer || covered) && icon("computer"), role)),
    ]);

    const tag = tagFor(scene, seat, dealt);
    paint(parts.tag, tag, () => tag && span(`tag ${tag[1]}`, tag[0]));

    const timed = acting && !computer && !covered && clock;
    paint(parts.corner, [timed, person.ready], () => [
      timed && countdown(timed.deadline, timed.seconds),
      person.ready && span("done", icon("tick"), span("unseen", "Ready for the next hand")),
    ]);

    const onButton = table?.button === seat;
    const marker = { class: "dealer-button", role: "img", "aria-label": "Dealer button" };
    paint(parts.marker, onButton, () => onButton && h("span", marker, "D"));

    const won = result?.seats.find((each) => each.seat === seat)?.net;
    paint(parts.bet, [dealt?.bet, won, scene.voided], () =>
      won ? span("stake", net(won)) : !scene.voided && stake(dealt?.bet ?? 0),
    );
  }

  return { node, parts, draw };
}

/**
 * The one thing most worth knowing about a seat, and its colour.
 * @param {Scene} scene
 * @param {number} seat
 * @param {Schemas["HoldemTableSeat"]} [dealt]
 * @returns {[words: string, tone: string] | null}
 */
function tagFor({ table, result, voided, toAct, me }, seat, dealt) {
  if (!table || voided) return null;
  if (!dealt) return ["Out of chips", ""];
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
