// Who has a seat: their picture, their name, their chips, and their clock.

import { briefly, coins } from "../core/format.js";
import { avatar } from "../ui/avatar.js";
import { countdown } from "../ui/countdown.js";
import { asElement } from "../ui/hosting.js";
import { icon } from "../ui/icon.js";
import { div, h, named, paint, span } from "./nodes.js";

const LONG_STACK = 10_000;
/** A stack and a role that are longer than this need the room under the picture too. */
const LETTERS_BESIDE_PICTURE = 10;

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
    const figure = stack === null ? "" : (absent && !tight ? briefly : coins)(stack);
    plate.classList.toggle("wordy", (figure + (role || "")).length > LETTERS_BESIDE_PICTURE);
    paint(plate, [name, person.avatar, role, stack], () => [
      avatar(person.avatar, computer),
      named(name),
      div(
        "",
        h("b", {}, figure),
        span(
          tight ? "role tight" : "role",
          tight && asElement(icon("computer")),
          span(tight ? "unseen" : "", role),
        ),
      ),
    ]);
    const timed = toAct === seat && !automatic && !away && clock;
    paint(corner, [timed, ready], () => [
      timed && asElement(countdown(timed.deadline, timed.seconds, timed.bank)),
      ready && span("done", asElement(icon("tick")), span("unseen", "Ready for the next hand")),
    ]);
  }

  return { plate, corner, draw };
}
