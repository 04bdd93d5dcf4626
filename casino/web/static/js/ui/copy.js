// Text to pass on: shown whole, with a button that copies it.

import { button } from "./buttons.js";
import { div, h, span } from "./elements.js";
import { useRef } from "./hooks.js";
import { notify } from "./toasts.js";

/**
 * @param {HTMLInputElement} input
 * @param {string} done What to say once it is copied.
 */
async function copyFrom(input, done) {
  try {
    await navigator.clipboard.writeText(input.value);
  } catch {
    // Plain http has no clipboard, but can still copy a selection the old way.
    input.focus();
    input.select();
    if (!document.execCommand("copy")) return notify("It is selected. Copy it from there.");
  }
  notify(done);
}

/**
 * Gives a box that shows the value, and the action for a button that copies it.
 * @param {string} label
 * @param {string} value
 * @param {string} [done]
 * @returns {[box: VNode, copy: () => unknown]}
 */
export function useCopy(label, value, done = `${label} copied.`) {
  const ref = useRef(/** @type {HTMLInputElement | null} */ (null));
  const onFocus = () => ref.current?.select();
  const box = h("input", { ref, readOnly: true, value, "aria-label": label, onFocus });
  return [box, () => ref.current && copyFrom(ref.current, done)];
}

/** @param {{label: string, id: string}} props */
function CopyableId({ label, id }) {
  const [box, copy] = useCopy(label, id);
  const name = { "aria-label": `Copy ${label.toLowerCase()}` };
  return div("copyable", span("label", label), button("Copy", copy, "small", name), box);
}

/** @type {(label: string, id: string) => VNode} The label is such as `Hand id`. */
export const copyableId = (label, id) => h(CopyableId, { label, id });
