// Password fields, and asking for the password before a change that needs it.

import { failedWith, isRetryable } from "../core/api.js";
import { session } from "../core/session.js";
import { field, form, openDialog, submitButton } from "../ui/controls.js";
import { div, fill, h, p, span } from "../ui/dom.js";

/** A phone would otherwise autocorrect a password once it is shown. */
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

/** @typedef {{current_password?: string}} Credentials */

/**
 * Asks for the password if the server wants it, and again while it is wrong.
 * @template T
 * @param {string} purpose Such as `Rename`.
 * @param {boolean} required Whether the server is known to want it.
 * @param {(proof: Credentials) => Promise<T>} send
 * @returns {Promise<{answer: T} | null>} Null if the player cancelled.
 */
export async function withPassword(purpose, required, send) {
  if (!required) {
    try {
      return { answer: await send({}) };
    } catch (error) {
      if (!failedWith(error, "password_required")) throw error;
    }
  }
  return askForPassword(purpose, send);
}

/**
 * @template T
 * @param {string} purpose
 * @param {(proof: Credentials) => Promise<T>} send
 */
async function askForPassword(purpose, send) {
  const password = currentPassword({ autofocus: true });
  /** @type {Promise<T> | undefined} */
  let sent;

  async function submit() {
    try {
      await (sent = send({ current_password: password.value }));
    } catch (error) {
      // Any other error is about the change itself, so the caller shows it.
      if (isRetryable(error) || failedWith(error, "password_required")) {
        sent = undefined;
        throw error;
      }
    }
    dialog.close();
  }

  const dialog = openDialog(
    "Enter your password",
    form(
      submit,
      hiddenUsername(session()?.player.name ?? ""),
      passwordField("Current password", password),
      submitButton(purpose),
    ),
    p(
      "hint",
      "Forgotten it? Sign in again with a recovery code: your own, or one from an operator.",
    ),
  );
  await new Promise((closed) => dialog.addEventListener("close", closed));
  // Closing the dialog does not cancel a request that has been sent.
  return sent ? { answer: await sent } : null;
}
