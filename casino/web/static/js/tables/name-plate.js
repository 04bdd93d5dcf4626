// Who has a seat: their name, their chips, and their clock.

import { briefly, coins } from "../core/format.js";
import { countdown } from "../ui/clock.js";
import { div, h, named, paint, span } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

const LONG_STACK = 10_000;

export function namePlate() {
  const [plate, corner] = [div("plate"), div("seat-corner")];

  /**
   * @param {Scene} scene
   * @param {Person} person
   * @param {number | null} stack
   */
  function draw({ me, toAct, clock }, person, stack) {
    const { seat, name, computer, covered, silent, away, ready } = person;
    const absent = covered ? "Covered" : away ? "Away" : silent && "Silent";
    const role = computer ? "Computer" : absent || (seat === me && "You");
    const automatic = computer || covered;
    const tight = automatic && (stack ?? 0) >= LONG_STACK;
    paint(plate, [name, role, stack], () => [
      named(name),
      div(
        "",
        h("b", {}, stack !== null && (absent && !tight ? briefly : coins)(stack)),
        span(
          tight ? "role tight" : "role",
          automatic && icon("computer"),
          span(tight ? "unseen" : "", role),
        ),
      ),
    ]);
    const timed = toAct === seat && !automatic && !away && clock;
    paint(corner, [timed, ready], () => [
      timed && countdown(timed.deadline, timed.seconds, timed.bank),
      ready && span("done", icon("tick"), span("unseen", "Ready for the next hand")),
    ]);
  }

  return { plate, corner, draw };
}
