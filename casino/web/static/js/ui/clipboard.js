// Text to pass on: shown whole, with a button that copies it.

import { button } from "./controls.js";
import { div, h, span } from "./dom.js";
import { notify } from "./notices.js";

/**
 * @param {HTMLInputElement} input
 * @param {string} done What to say once it is copied.
 */
export async function copyFrom(input, done) {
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
 * @param {string} label
 * @param {string} value
 */
export function readonlyInput(label, value) {
  const input = h("input", { readonly: true, value, "aria-label": label });
  input.addEventListener("focus", () => input.select());
  return input;
}

/**
 * @param {string} label Such as `Hand id`.
 * @param {string} id
 */
export function copyableId(label, id) {
  const input = readonlyInput(label, id);
  const name = { "aria-label": `Copy ${label.toLowerCase()}` };
  const copy = button("Copy", () => copyFrom(input, `${label} copied.`), "small", name);
  return div("copyable", span("label", label), copy, input);
}
