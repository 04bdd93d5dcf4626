// A felt's cards, on a screen.

import { h } from "./elements.js";
import { useMemo } from "./hooks.js";
import { useHosted } from "./hosting.js";
import { card } from "./pieces.js";

/** @typedef {(string | null)[]} Codes Such as `As`; null for a card that is face down. */

/** @param {PropsOf<"span"> & {codes: Codes}} props */
export function Cards({ codes, ...props }) {
  const cards = useMemo(() => codes.map(card), [JSON.stringify(codes)]);
  return h("span", { ...props, ref: useHosted(cards) });
}

/** @param {Codes} codes A few small cards, for a line in a list. */
export const smallCards = (codes) => h(Cards, { class: "cards small", codes });

/** @param {Codes} codes Only a decoration. */
export const cardFan = (codes) => h(Cards, { class: "fan", "aria-hidden": true, codes });
