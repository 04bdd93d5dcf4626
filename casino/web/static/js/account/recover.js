// Signing in with a recovery code.

import { api, ApiError, failedWith, isRetryable } from "../core/api.js";
import { randomHex } from "../core/random.js";
import { setSession } from "../core/session.js";
import { stored } from "../core/storage.js";
import { field, form, submitButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { newPassword, NO_AUTOCORRECT, passwordField } from "./password-field.js";
import { showCode } from "./recovery-code.js";

const RETRY_WINDOW_MS = 3_600_000;
const NONE = { key: "", sentAt: 0 };

/** Kept until an answer comes: the code may be used up, and then only the same request gets in. */
const pendingRecovery = stored("recovery", NONE);

export const recoveryIsPending = () => Date.now() - pendingRecovery.get().sentAt < RETRY_WINDOW_MS;

/** @param {HTMLInputElement} name */
export function recoveryForm(name) {
  const typing = { ...NO_AUTOCORRECT, autocapitalize: "characters", autocomplete: "off" };
  const code = h("input", { ...typing, required: true });
  const password = newPassword({ required: false });

  async function recover() {
    const body = { name: name.value, code: code.value, password: password.value || undefined };
    const { code: next, ...session } = await sendRecovery(body);
    setSession(session);
    showCode(next, "You are back. That code is used up, and this is your next.");
  }

  return form(
    recover,
    field("Your name", name),
    field("Recovery code", code, "Using it signs your other devices out."),
    passwordField(
      "New password",
      password,
      "Optional. If an operator has ever given you a code, your old password goes.",
    ),
    submitButton("Recover my account"),
  );
}

/** @param {Schemas["RecoveryRequest"]} body */
async function sendRecovery(body) {
  const [earlier, isRetry] = [pendingRecovery.get(), recoveryIsPending()];
  const key = earlier.key || randomHex();
  pendingRecovery.set({ key, sentAt: Date.now() });
  try {
    const answer = await api("post", "/v1/recoveries", { body, key });
    pendingRecovery.set(NONE);
    return answer;
  } catch (error) {
    if (!isRetryable(error)) pendingRecovery.set(earlier);
    if (!isRetry || !failedWith(error, "wrong_credentials")) throw error;
    const advice = "An earlier try may have got through: if so, fill this in just as you did then.";
    throw new ApiError({ ...error.problem, detail: `${error.problem.detail} ${advice}` });
  }
}
