// A password, with a button that shows what was typed.

import { field } from "../ui/controls.js";
import { div, fill, h, span } from "../ui/dom.js";

/** Once it is shown, a phone would otherwise treat it as prose. */
export const NO_AUTOCORRECT = { autocapitalize: "none", autocorrect: "off", spellcheck: "false" };

/** @param {import("../ui/dom.js").Props} [props] */
export const currentPassword = (props) =>
  h("input", { ...NO_AUTOCORRECT, required: true, autocomplete: "current-password", ...props });

/** @param {import("../ui/dom.js").Props} [props] */
export const newPassword = (props) =>
  currentPassword({ minlength: 8, autocomplete: "new-password", ...props });

/** @param {string} name Tells a password manager whose password it is. */
export const hiddenUsername = (name) =>
  h("input", { hidden: true, autocomplete: "username", value: name });

/**
 * @param {string} label
 * @param {HTMLInputElement} input
 * @param {string} [hint]
 */
export function passwordField(label, input, hint) {
  // Not a `.button`, which would ignore a quick second press. Keeping the focus in the field keeps
  // a phone's keyboard up.
  const toggle = h("button", {
    type: "button",
    class: "show-password",
    onclick: () => show(input.type === "password"),
    onmousedown: (event) => event.preventDefault(),
  });

  /** @param {boolean} shown */
  function show(shown) {
    input.type = shown ? "text" : "password";
    fill(toggle, shown ? "Hide" : "Show", span("unseen", " password"));
  }

  show(false);
  return div("password", field(label, input, hint), toggle);
}
