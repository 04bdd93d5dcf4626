// Recovery codes: making one, showing it until it is saved, and signing in with it.

import { api, ApiError, failedWith, isRetryable } from "../core/api.js";
import { myId, session, setSession } from "../core/session.js";
import { stored } from "../core/storage.js";
import { createStore } from "../core/store.js";
import { randomHex } from "../core/util.js";
import { button, submitButton } from "../ui/buttons.js";
import { useCopy } from "../ui/copy.js";
import { openDialog } from "../ui/dialog.js";
import { div, h, named, p } from "../ui/elements.js";
import { Field, Form } from "../ui/forms.js";
import { useStore } from "../ui/hooks.js";
import { loadMe } from "./me.js";
import { NO_AUTOCORRECT, PasswordField, withPassword } from "./password.js";

/** @import { Credentials } from "./password.js" */

/** The Idempotency-Key, kept until the code is saved, so that a retry gets the same code. */
const pendingKey = () => stored(`code-key.${myId()}`, "");
/** The end of the token with which a code was last saved. A recovery elsewhere changes it. */
const savedWithToken = () => stored(`code-saved.${myId()}`, "");
const tokenSuffix = () => session()?.token.slice(-8);
/** Stored, so that the dialog survives a reload. */
const shownCode = stored(
  "code-on-show",
  /** @type {{code: string, why?: string, key: string} | null} */ (null),
  "sessionStorage",
);

const changes = createStore(0);

/** Draws the component again when a code is asked for or saved in this tab. */
export const useCodeChanges = () => void useStore(changes);

function noteChange() {
  changes.set(changes.get() + 1);
  loadMe().catch(() => null); // A failure shows as the connection's state.
}

/** @param {Me} me Whether this browser asked for a code that they have yet to save. */
export const codeIsUnsaved = (me) => me.has_recovery_code && Boolean(pendingKey().get());

/** @param {Me} me Whether they said, on this browser, that they had saved their code. */
export const codeIsSaved = (me) =>
  me.has_recovery_code && !codeIsUnsaved(me) && savedWithToken().get() === tokenSuffix();

/**
 * @param {Me} me
 * @returns {Promise<string | undefined>} Undefined if the player cancelled.
 */
export async function makeCode(me) {
  return (await withPassword("Make a code", me.protected && !codeIsUnsaved(me), requestCode))
    ?.answer;
}

/** @param {Credentials} body */
export async function requestCode(body) {
  const storedKey = pendingKey();
  const earlier = storedKey.get();
  const key = earlier || randomHex();
  storedKey.set(key);
  try {
    return (await api("post", "/v1/me/recovery-code", { body, key })).code;
  } catch (error) {
    if (!isRetryable(error)) storedKey.set(earlier);
    throw error;
  } finally {
    noteChange(); // The code may have been replaced even if no answer came.
  }
}

/**
 * @param {string} code
 * @param {string} [why] What has just happened.
 */
export function showCode(code, why) {
  const player = session()?.player;
  if (!player) return;
  const key = pendingKey().get() || randomHex();
  pendingKey().set(key);
  shownCode.set({ code, why, key });

  function confirm() {
    pendingKey().set("");
    savedWithToken().set(tokenSuffix() ?? "");
    shownCode.set(null);
    dialog.close();
    noteChange();
  }

  const dialog = openDialog(
    "Your recovery code",
    h(NewCode, { code, why, name: player.name, confirm }),
    "never",
  );
  // A new screen closes every dialog, as does a second Escape.
  dialog.closed.then(showUnsavedCode);
}

/** @param {{code: string, why?: string, name: string, confirm: () => void}} props */
function NewCode({ code, why, name, confirm }) {
  const [box, copy] = useCopy("Recovery code", code);
  return [
    why && p("", why),
    div("recovery-code", box),
    p(
      "",
      "With your name, ",
      h("b", {}, named(name)),
      ", it signs you in once, on any device. It is shown only now, so keep it somewhere safe.",
    ),
    div(
      "row fill",
      button("Copy", copy, "", { autofocus: true }),
      button("I have saved it", confirm, "primary"),
    ),
  ];
}

/** Reopens the dialog after a reload, unless the player signed out or saved the code elsewhere. */
export function showUnsavedCode() {
  const shown = shownCode.get();
  if (shown && session() && shown.key === pendingKey().get()) showCode(shown.code, shown.why);
  else if (shown) shownCode.set(null);
}

const RETRY_WINDOW_MS = 3_600_000;
const NONE = { key: "", sentAt: 0 };

/** Kept until an answer comes: if the code was used up, only the same key gets in. */
const pendingRecovery = stored("recovery", NONE);

export const recoveryIsPending = () => Date.now() - pendingRecovery.get().sentAt < RETRY_WINDOW_MS;

/** @param {{nameField: VNode}} props A `Field` that is named `name`. */
export function RecoveryForm({ nameField }) {
  /** @param {Json} values */
  async function submit({ name, code, password }) {
    const body = { name, code, password: password || undefined };
    const { code: next, ...signedIn } = await sendRecovery(body);
    setSession(signedIn);
    showCode(next, "You are back. That code is used up, and this is your next.");
  }

  return h(
    Form,
    { submit },
    nameField,
    h(Field, {
      ...NO_AUTOCORRECT,
      name: "code",
      label: "Recovery code",
      hint: "Using it signs your other devices out.",
      required: true,
      autocapitalize: "characters",
      autocomplete: "off",
    }),
    h(PasswordField, {
      name: "password",
      label: "New password",
      hint: "Optional. If an operator has ever given you a code, your old password goes.",
      isNew: true,
      optional: true,
    }),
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
