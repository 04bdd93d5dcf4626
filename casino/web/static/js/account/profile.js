// How the player signs in, what they are called, and whom they have blocked.

import { api, failedWith } from "../core/api.js";
import { onReconnect } from "../core/connection.js";
import { dateTime } from "../core/format.js";
import { showScreen } from "../core/router.js";
import { updateName } from "../core/session.js";
import { copyableId } from "../ui/clipboard.js";
import { askConfirm, button, field, form, submitButton } from "../ui/controls.js";
import { div, h, named, p } from "../ui/dom.js";
import { pagedTable, panel } from "../ui/lists.js";
import { errorText, notify } from "../ui/notices.js";
import { hiddenUsername, newPassword, passwordField, withPassword } from "./password.js";
import { codeIsSaved, codeIsUnsaved, makeCode, requestCode, showCode } from "./recovery-code.js";

/** @import { Credentials } from "./password.js" */

/**
 * @param {Me} me
 * @param {AbortSignal} signal
 */
export async function profileTab(me, signal) {
  const blocks = await pagedTable(
    "Blocked players",
    (cursor) => api("get", "/v1/me/blocks", { query: { cursor }, signal }),
    [
      ["Player", (player) => named(player.name)],
      ["Action", (player) => button("Unblock", () => unblock(player), "small"), "figure"],
    ],
    "Nobody. You can block a player from the list of players in a room.",
  );
  return [
    codeSection(me),
    passwordSection(me, signal),
    panel("Your name", nameForm(me), copyableId("Your player id", me.id)),
    h("h2", {}, "Blocked players"),
    blocks,
  ];
}

/** @param {Me} me */
function codeSection(me) {
  const replaces = me.has_recovery_code && !codeIsUnsaved(me);

  async function make() {
    const question = "The last one will stop working.";
    if (replaces && !(await askConfirm("Make a new code?", question, "Replace it"))) return;
    // The code may have been replaced even if no answer came.
    const code = await makeCode(me).finally(() => codeIsUnsaved(me) && void showScreen());
    if (code) showCode(code);
  }

  const [words, label] = codeStatus(me);
  return panel(
    "Recovery code",
    p("", words),
    div("row", button(label, make, replaces ? "" : "primary")),
  );
}

/** @param {Me} me */
function codeStatus(me) {
  if (codeIsUnsaved(me)) return ["You have not saved your new code.", "Get my code"];
  const use = me.guest
    ? "brings your coins back if this browser forgets you, or moves you to another device."
    : "lets you in if you forget your password, until another is made on any device.";
  if (codeIsSaved(me)) return [`You have one. It ${use}`, "Make a new code"];
  if (!me.has_recovery_code) return [`You have none yet. A code ${use}`, "Make a recovery code"];
  const unsure = "A code was made for this account. If you did not save it, make a new one.";
  return [`${unsure} It ${use}`, "Make a new code"];
}

/**
 * @param {Me} me
 * @param {AbortSignal} signal
 */
function passwordSection(me, signal) {
  const input = newPassword();
  let answerWasLost = false;
  onReconnect(() => (answerWasLost = true), signal);

  /** @param {Credentials} proof */
  async function send(proof) {
    const password = input.value;
    try {
      return await api("patch", "/v1/me", { body: { password, ...proof } });
    } catch (error) {
      if (!answerWasLost || !failedWith(error, "password_required")) throw error;
      // An earlier try may have got through, and then the new password is the current one.
      return api("patch", "/v1/me", { body: { password, current_password: password } });
    }
  }

  async function save() {
    const saved = await withPassword("Change password", me.protected, send);
    if (saved) await ensureRecoveryCode(saved.answer, input.value);
  }

  return panel(
    me.guest ? "Set a password" : "Change your password",
    p(
      "",
      me.guest
        ? "With one you can be signed in on several devices at once."
        : "Changing it signs your other devices out.",
    ),
    form(
      save,
      hiddenUsername(me.name),
      passwordField("New password", input, "At least 8 characters."),
      submitButton("Save password"),
    ),
  );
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
    await showScreen();
    notify(saved);
  } catch (error) {
    await showScreen();
    notify(`${saved} You still need a recovery code. ${errorText(error)}`, "trouble");
  }
}

/** @param {Me} me */
function nameForm(me) {
  if (me.suspended) return p("", "You cannot change it while you are suspended.");
  if (me.next_rename_at) return p("", `You can change it again on ${dateTime(me.next_rename_at)}.`);
  const input = h("input", { required: true, autocomplete: "off" });

  async function rename() {
    if (input.value.trim() === me.name) return notify("That is your name already.");
    const renamed = await withPassword("Rename", me.protected, (proof) =>
      api("patch", "/v1/me", { body: { name: input.value, ...proof } }),
    );
    if (!renamed) return;
    updateName(renamed.answer);
    await showScreen();
    notify("Your name is changed. Sign in with the new one from now on.");
  }

  const hint = "2 to 24 characters, once a day. Your past hands will show it too.";
  return form(rename, field("New name", input, hint), submitButton("Change name"));
}

/** @param {Schemas["Player"]} player */
async function unblock(player) {
  await api("delete", "/v1/me/blocks/{player_id}", { path: { player_id: player.id } });
  await showScreen();
}
