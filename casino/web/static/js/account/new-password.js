// Setting or changing the password, and the recovery code that goes with it.

import { api, failedWith } from "../core/api.js";
import { onReconnect } from "../core/connection.js";
import { h } from "../ui/elements.js";
import { errorText } from "../ui/error-text.js";
import { useAbortable, useRef, useState } from "../ui/hooks.js";
import { notify } from "../ui/toasts.js";
import { loadMe } from "./me.js";
import { hiddenUsername, PASSWORD_HINT, PasswordField, withPassword } from "./password.js";
import { codeIsUnsaved, requestCode, showCode } from "./recovery-code.js";

/** @import { Credentials } from "./password.js" */

/**
 * Gives a field for a form, and the action that saves what is typed in it.
 * @param {Me} me
 * @returns {[field: Content, save: () => Promise<void>]}
 */
export function useNewPassword(me) {
  const [password, setPassword] = useState("");
  const answerWasLost = useRef(false);
  useAbortable((signal) => onReconnect(() => (answerWasLost.current = true), signal), []);

  /** @param {Credentials} proof */
  async function send(proof) {
    try {
      return await api("patch", "/v1/me", { body: { password, ...proof } });
    } catch (error) {
      if (!answerWasLost.current || !failedWith(error, "password_required")) throw error;
      // An earlier try may have got through, and then the new password is the current one.
      return api("patch", "/v1/me", { body: { password, current_password: password } });
    }
  }

  async function save() {
    const saved = await withPassword("Change password", me.protected, send);
    if (!saved) return;
    setPassword("");
    await ensureRecoveryCode(saved.answer, password);
    await loadMe();
  }

  const field = h(PasswordField, {
    name: "password",
    label: "New password",
    hint: PASSWORD_HINT,
    isNew: true,
    value: password,
    onInput: ({ currentTarget }) => setPassword(currentTarget.value),
  });
  return [[hiddenUsername(me.name), field], save];
}

/**
 * @param {Me} me Has just set a password, and needs a code in case they forget it.
 * @param {string} password
 */
async function ensureRecoveryCode(me, password) {
  const saved = "Your password is saved.";
  try {
    if (!me.has_recovery_code || codeIsUnsaved(me)) {
      const code = await requestCode({ current_password: password });
      return showCode(code, `${saved} This code lets you in if you ever forget it.`);
    }
    notify(saved);
  } catch (error) {
    notify(`${saved} You still need a recovery code. ${errorText(error)}`, "trouble");
  }
}
