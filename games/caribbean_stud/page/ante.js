// Building the ante: choose a chip, then add it to the spot or take it off.

import { chip, coins, h, lock, notify, sound, tool } from "/static/js/kit.js";

/**
 * @param {StudRules} rules
 * @param {Json} options Its `ante` is the amount.
 * @param {(amount: number) => void} change
 */
export function anteBuilder(rules, options, change) {
  options.ante ??= 0;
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
    const wanted = options.ante + by;
    if (wanted > rules.max_ante) notify(`The largest ante is ${coins(rules.max_ante)}.`);
    sound("chips");
    change(Math.max(0, Math.min(rules.max_ante, wanted)));
  }

  return {
    spot,
    less,
    more,
    rack,
    get amount() {
      return options.ante;
    },
    /** @param {boolean} locked While a hand is being played. */
    lock(locked) {
      for (const control of [spot, less, more]) lock(control, locked);
      spot.classList.toggle("inviting", !locked && !options.ante);
    },
  };
}
