// The recovery code: making one, and showing it the one time that it can be shown.

import { api, mayPass } from "../core/api.js";
import { randomHex } from "../core/random.js";
import { thisVisit } from "../core/router.js";
import { myId, session } from "../core/session.js";
import { remembered } from "../core/storage.js";
import { button, openDialog } from "../ui/controls.js";
import { copyFrom, selectable } from "../ui/copy.js";
import { div, h, named, p } from "../ui/dom.js";
import { asOwner } from "./protection.js";

/** @import { Me } from "./me.js" */
/** @import { Proof } from "./protection.js" */

/** Kept until an answer comes. Sent again, it gets the code that was made, not another. */
const unanswered = () => remembered(`code-key.${myId()}`, "");

/** @param {Me} me Whether their code may be one that they never saw. */
export const codeIsInDoubt = (me) => me.has_recovery_code && Boolean(unanswered().get());

/**
 * @param {Me} me
 * @returns {Promise<string | undefined>} None if the player thought better of it.
 */
export async function makeCode(me) {
  return (await asOwner("Make a code", me.protected && !codeIsInDoubt(me), requestCode))?.answer;
}

/** @param {Proof} body */
async function requestCode(body) {
  const kept = unanswered();
  const earlier = kept.get();
  const key = earlier || randomHex();
  kept.set(key);
  try {
    const { code } = await api("post", "/v1/me/recovery-code", { body, key });
    kept.set("");
    return code;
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
  const [visit, player] = [thisVisit(), session()?.player];
  if (!player) return;
  unanswered().set("");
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
      button("I have saved it", () => dialog.close("saved"), "primary"),
    ),
  );
  // A new screen closes every dialog, but only the player may put this one away.
  dialog.addEventListener("close", () => {
    if (visit.aborted && !dialog.returnValue && myId() === player.id) showCode(code, why);
  });
}
