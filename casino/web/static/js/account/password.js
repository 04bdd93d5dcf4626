// Password fields, and asking for the password before a change that needs it.

import { failedWith, isRetryable } from "../core/api.js";
import { session } from "../core/session.js";
import { submitButton } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { div, h, p, span } from "../ui/elements.js";
import { Field, Form } from "../ui/forms.js";
import { useState } from "../ui/hooks.js";

const SHORTEST_PASSWORD = 8;
export const PASSWORD_HINT = `At least ${SHORTEST_PASSWORD} characters.`;

/**
 * A phone would otherwise autocorrect a password once it is shown. `autoCorrect` is set as an
 * attribute: Safari's property is a boolean, which would take "off" for true.
 */
export const NO_AUTOCORRECT = /** @type {const} */ ({
  autocapitalize: "none",
  autoCorrect: "off",
  spellcheck: false,
});

/** @param {string} name Tells a password manager whose password it is. */
export const hiddenUsername = (name) =>
  h("input", { hidden: true, autocomplete: "username", value: name });

/** @param {import("../ui/forms.js").InputProps & {isNew?: boolean, optional?: boolean}} props */
export function PasswordField({ isNew, optional, ...props }) {
  const [shown, setShown] = useState(false);
  // Not a `.button`, which would ignore a quick second press. Keeping the focus in the field keeps
  // a phone's keyboard up.
  const toggle = h(
    "button",
    {
      type: "button",
      class: "show-password",
      onClick: () => setShown((before) => !before),
      onMouseDown: (event) => event.preventDefault(),
    },
    shown ? "Hide" : "Show",
    span("unseen", " password"),
  );
  const field = h(Field, {
    ...NO_AUTOCORRECT,
    ...props,
    type: shown ? "text" : "password",
    required: !optional,
    autocomplete: isNew ? "new-password" : "current-password",
    minLength: isNew ? SHORTEST_PASSWORD : undefined,
  });
  return div("password", field, toggle);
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
  /** @type {Promise<T> | undefined} */
  let sent;
  let isAsking = true;

  /** @param {Json} values */
  async function submit({ current_password }) {
    try {
      await (sent = send({ current_password }));
    } catch (error) {
      // Any other error is about the change itself, so the caller shows it.
      if (isAsking && (isRetryable(error) || failedWith(error, "password_required"))) {
        sent = undefined;
        throw error;
      }
    }
    dialog.close();
  }

  const dialog = openDialog("Enter your password", [
    h(
      Form,
      { submit },
      hiddenUsername(session()?.player.name ?? ""),
      h(PasswordField, {
        name: "current_password",
        label: "Current password",
        codes: ["password_required"],
        autofocus: true,
      }),
      submitButton(purpose),
    ),
    p(
      "hint",
      "Forgotten it? Sign in again with a recovery code: your own, or one from an operator.",
    ),
  ]);
  await dialog.closed;
  isAsking = false;
  // Closing the dialog does not cancel a request that has been sent.
  return sent ? { answer: await sent } : null;
}
