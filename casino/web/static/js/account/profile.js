// How the player signs in, what they look like and are called, and whom they have blocked.

import { api } from "../core/api.js";
import { dateTime } from "../core/format.js";
import { InputError } from "../core/input.js";
import { createStore } from "../core/store.js";
import { button, submitButton } from "../ui/buttons.js";
import { copyableId } from "../ui/copy.js";
import { askConfirm } from "../ui/dialog.js";
import { div, h, named, p, panel } from "../ui/elements.js";
import { Field, Form } from "../ui/forms.js";
import { useStore } from "../ui/hooks.js";
import { pagedTable } from "../ui/records.js";
import { notify } from "../ui/toasts.js";
import { AvatarPicker } from "./avatar-picker.js";
import { loadMe } from "./me.js";
import { useNewPassword } from "./new-password.js";
import { withPassword } from "./password.js";
import { codeIsSaved, codeIsUnsaved, makeCode, showCode, useCodeChanges } from "./recovery-code.js";

/** @param {AbortSignal} signal */
export async function loadProfileTab(signal) {
  const loadBlocks = () =>
    pagedTable(
      "Blocked players",
      (cursor) => api("get", "/v1/me/blocks", { query: { cursor }, signal }),
      [
        ["Player", (player) => named(player.name)],
        ["Action", (player) => button("Unblock", () => unblock(player), "small"), "figure"],
      ],
      "Nobody. You can block a player from the list of players in a room.",
    );

  /** @type {(player: Schemas["Player"]) => Promise<void>} */
  async function unblock(player) {
    await api("delete", "/v1/me/blocks/{player_id}", { path: { player_id: player.id } });
    blocks.set(await loadBlocks());
  }

  const blocks = createStore(await loadBlocks());
  return (/** @type {{me: Me}} */ { me }) => [
    h(CodeSection, { me }),
    h(PasswordSection, { me }),
    panel("Your picture", h(AvatarPicker, {})),
    panel("Your name", nameForm(me), copyableId("Your player id", me.id)),
    h("h2", {}, "Blocked players"),
    useStore(blocks),
  ];
}

/** @param {{me: Me}} props */
function CodeSection({ me }) {
  useCodeChanges();
  const replaces = me.has_recovery_code && !codeIsUnsaved(me);

  async function make() {
    const question = "The last one will stop working.";
    if (replaces && !(await askConfirm("Make a new code?", question, "Replace it"))) return;
    const code = await makeCode(me);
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

/** @param {{me: Me}} props */
function PasswordSection({ me }) {
  const [field, save] = useNewPassword(me);
  return panel(
    me.guest ? "Set a password" : "Change your password",
    p(
      "",
      me.guest
        ? "With one you can be signed in on several devices at once."
        : "Changing it signs your other devices out.",
    ),
    h(Form, { submit: save }, field, submitButton("Save password")),
  );
}

/** @param {Me} me */
function nameForm(me) {
  if (me.suspended) return p("", "You cannot change it while you are suspended.");
  if (me.next_rename_at) return p("", `You can change it again on ${dateTime(me.next_rename_at)}.`);

  /** @param {Json} values */
  async function rename({ name }) {
    if (name.trim() === me.name) throw new InputError("That is your name already.", "name");
    const renamed = await withPassword("Rename", me.protected, (proof) =>
      api("patch", "/v1/me", { body: { name, ...proof } }),
    );
    if (!renamed) return;
    notify("Your name is changed. Sign in with the new one from now on.");
    await loadMe();
  }

  return h(
    Form,
    { submit: rename },
    h(Field, {
      name: "name",
      label: "New name",
      hint: "2 to 24 characters, once a day. Your past hands will show it too.",
      codes: ["name_taken"],
      required: true,
      autocomplete: "off",
    }),
    submitButton("Change name"),
  );
}
