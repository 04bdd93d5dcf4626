// Changes that an account with a password makes only with it (A4).

import { failedWith, isRetryable } from "../core/api.js";
import { session } from "../core/session.js";
import { form, openDialog, submitButton } from "../ui/controls.js";
import { p } from "../ui/dom.js";
import { currentPassword, hiddenUsername, passwordField } from "./password-field.js";

/** @typedef {{current_password?: string}} Credentials */

/**
 * Asks for the password if the server wants it, and again while it is wrong.
 * @template T
 * @param {string} purpose Such as `Rename`.
 * @param {boolean} required Whether the server is known to want it.
 * @param {(proof: Credentials) => Promise<T>} send
 * @returns {Promise<{answer: T} | null>} Null if the player thought better of it.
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
      // Any other refusal is about the change itself, and is told where that was asked for.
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
  // Closing the dialog does not call back a request that is on its way.
  return sent ? { answer: await sent } : null;
}
