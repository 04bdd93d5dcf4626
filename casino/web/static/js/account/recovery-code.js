// The recovery code: making one, and showing it until the player says that they have saved it.

import { api, isRetryable } from "../core/api.js";
import { randomHex } from "../core/random.js";
import { currentPath, showScreen } from "../core/router.js";
import { myId, session } from "../core/session.js";
import { stored } from "../core/storage.js";
import { copyFrom, readonlyInput } from "../ui/clipboard.js";
import { button, openDialog } from "../ui/controls.js";
import { div, h, named, p } from "../ui/dom.js";
import { requireDismissal } from "../ui/staying-open.js";
import { withPassword } from "./password.js";

/** @import { Me } from "./me.js" */
/** @import { Credentials } from "./password.js" */

/** Kept until the code is saved. Sent again, it gets the code that was made, not another. */
const pendingKey = () => stored(`code-key.${myId()}`, "");
/** The end of the token with which a code was last saved here. A recovery elsewhere outdates it. */
const savedWithToken = () => stored(`code-saved.${myId()}`, "");
const tokenSuffix = () => session()?.token.slice(-8);
/** So that it outlasts a reload, or Back to another site. */
const shownCode = stored(
  "code-on-show",
  /** @type {{code: string, why?: string, key: string} | null} */ (null),
  "sessionStorage",
);

/** @param {Me} me Whether this browser asked for a code that they have yet to save. */
export const codeIsUnsaved = (me) => me.has_recovery_code && Boolean(pendingKey().get());

/** @param {Me} me Whether they said, on this browser, that they had saved their code. */
export const codeIsSaved = (me) =>
  me.has_recovery_code && !codeIsUnsaved(me) && savedWithToken().get() === tokenSuffix();

/**
 * @param {Me} me
 * @returns {Promise<string | undefined>} None if the player thought better of it.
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
    dialog.close("saved");
    if (/^\/(account)?$/.test(currentPath())) showScreen(); // These two speak of the code.
  }

  const shown = readonlyInput("Recovery code", code);
  const dialog = openDialog(
    "Your recovery code",
    why && p("", why),
    div("recovery-code", shown),
    p(
      "",
      "With your name, ",
      h("b", {}, named(player.name)),
      ", it signs you in once, on any device. It is shown only now, so keep it somewhere safe.",
    ),
    div(
      "row fill",
      button("Copy", () => copyFrom(shown, "Recovery code copied."), "", { autofocus: true }),
      button("I have saved it", confirm, "primary"),
    ),
  );
  requireDismissal(dialog, showUnsavedCode);
}

/** The code that was on show in this tab, unless its player has gone or saved it in another. */
export function showUnsavedCode() {
  const shown = shownCode.get();
  if (shown && session() && shown.key === pendingKey().get()) showCode(shown.code, shown.why);
  else if (shown) shownCode.set(null);
}
