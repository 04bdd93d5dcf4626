// The recovery code: making one, and showing it until the player says that they have saved it.

import { api, mayPass } from "../core/api.js";
import { randomHex } from "../core/random.js";
import { currentPath, showScreen } from "../core/router.js";
import { myId, session } from "../core/session.js";
import { remembered } from "../core/storage.js";
import { button, openDialog } from "../ui/controls.js";
import { copyFrom, selectable } from "../ui/copy.js";
import { div, h, named, p } from "../ui/dom.js";
import { untilDismissed } from "../ui/staying-open.js";
import { asOwner } from "./protection.js";

/** @import { Me } from "./me.js" */
/** @import { Proof } from "./protection.js" */

/** Kept until the code is saved. Sent again, it gets the code that was made, not another. */
const unsavedKey = () => remembered(`code-key.${myId()}`, "");
/** The end of the token with which a code was last saved here. A recovery elsewhere outdates it. */
const savedWith = () => remembered(`code-saved.${myId()}`, "");
const tokenEnd = () => session()?.token.slice(-8);
/** So that it outlasts a reload, or Back to another site. */
const onShow = remembered(
  "code-on-show",
  /** @type {{code: string, why?: string, key: string} | null} */ (null),
  "sessionStorage",
);

/** @param {Me} me Whether this browser asked for a code that they have yet to save. */
export const codeIsInDoubt = (me) => me.has_recovery_code && Boolean(unsavedKey().get());

/** @param {Me} me Whether they said, on this browser, that they had saved their code. */
export const codeIsSaved = (me) =>
  me.has_recovery_code && !codeIsInDoubt(me) && savedWith().get() === tokenEnd();

/**
 * @param {Me} me
 * @returns {Promise<string | undefined>} None if the player thought better of it.
 */
export async function makeCode(me) {
  return (await asOwner("Make a code", me.protected && !codeIsInDoubt(me), requestCode))?.answer;
}

/** @param {Proof} body */
export async function requestCode(body) {
  const kept = unsavedKey();
  const earlier = kept.get();
  const key = earlier || randomHex();
  kept.set(key);
  try {
    return (await api("post", "/v1/me/recovery-code", { body, key })).code;
  } catch (error) {
    if (!mayPass(error)) kept.set(earlier);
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
  const key = unsavedKey().get() || randomHex();
  unsavedKey().set(key);
  onShow.set({ code, why, key });

  function confirm() {
    unsavedKey().set("");
    savedWith().set(tokenEnd() ?? "");
    onShow.set(null);
    dialog.close("saved");
    if (/^\/(account)?$/.test(currentPath())) showScreen(); // These two speak of the code.
  }

  const shown = selectable("Recovery code", code);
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
  untilDismissed(dialog, showUnsavedCode);
}

/** The code that was on show in this tab, unless its player has gone or saved it in another. */
export function showUnsavedCode() {
  const held = onShow.get();
  if (held && session() && held.key === unsavedKey().get()) showCode(held.code, held.why);
  else if (held) onShow.set(null);
}
