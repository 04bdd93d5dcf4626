// Building the ante: choose a chip, then add it to the spot or take it off.

import { coins } from "../core/words.js";
import { tool } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { lock } from "../ui/guard.js";
import { notify } from "../ui/notices.js";
import { chip } from "../ui/pieces.js";
import { sound } from "../ui/sound.js";

/**
 * @param {StudRules} rules
 * @param {() => void} changed
 */
export function anteBuilder(rules, changed) {
  let amount = 0;
  let chosen = rules.chips[Math.floor(rules.chips.length / 2)];

  const spot = h("button", { type: "button", class: "spot" });
  spot.addEventListener("click", ({ shiftKey }) => move(shiftKey ? -chosen : chosen));
  const less = tool("minus", "Take a chip off the ante", () => move(-chosen));
  const more = tool("plus", "Add a chip to the ante", () => move(chosen));
  const chips = rules.chips.map((value) => {
    const onchange = () => (chosen = value);
    const props = { type: "radio", name: "chip", checked: value === chosen, onchange };
    return h("label", {}, h("input", { ...props, "aria-label": `${value} chip` }), chip(value));
  });
  const rack = h("div", { class: "rack", role: "radiogroup", "aria-label": "Chip" }, chips);

  /** @param {number} by */
  function move(by) {
    if (amount + by > rules.max_ante) notify(`The largest ante is ${coins(rules.max_ante)}.`);
    amount = Math.max(0, Math.min(rules.max_ante, amount + by));
    sound("chips");
    changed();
  }

  return {
    spot,
    less,
    more,
    rack,
    get amount() {
      return amount;
    },
    set amount(next) {
      amount = next;
    },
    /** @param {boolean} locked While a hand is being played. */
    lock(locked) {
      for (const control of [spot, less, more]) lock(control, locked);
      spot.classList.toggle("inviting", !locked && !amount);
    },
  };
}
