// Controls that take effect at once: a switch, and one of a few.

import { div, h, span } from "./elements.js";

/**
 * @param {string} label
 * @param {string} hint
 * @param {boolean} on
 * @param {(on: boolean) => void} change
 */
export const toggle = (label, hint, on, change) =>
  h(
    "label",
    { class: "toggle" },
    span("", h("b", {}, label), span("hint", hint)),
    h("input", {
      type: "checkbox",
      role: "switch",
      checked: on,
      onChange: ({ currentTarget }) => change(currentTarget.checked),
    }),
  );

/**
 * One of a few, as radio buttons.
 * @template {string | number} T
 * @param {string} legend
 * @param {[T, string][]} options
 * @param {T} current
 * @param {(value: T) => void} choose
 */
export function choices(legend, options, current, choose) {
  const radios = options.map(([value, label]) => {
    const [checked, onChange] = [value === current, () => choose(value)];
    const radio = h("input", { type: "radio", name: legend, checked, onChange });
    return h("label", { key: value }, radio, span("", label));
  });
  return h("fieldset", {}, h("legend", { class: "label" }, legend), div("choices", radios));
}
