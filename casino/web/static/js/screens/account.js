// The player's password and blocks, and signing out.

import { api } from "../core/api.js";
import { go, showScreen } from "../core/router.js";
import { setSession } from "../core/session.js";
import { button, confirmed, field, form, submitButton } from "../ui/controls.js";
import { div, h, named, p } from "../ui/dom.js";
import { pagedTable } from "../ui/lists.js";
import { notify } from "../ui/notices.js";

/** @type {View} */
export async function accountScreen(signal) {
  const me = await api("get", "/v1/me", { signal });
  const blocks = await pagedTable(
    "Blocked players",
    (cursor) => api("get", "/v1/me/blocks", { query: { cursor }, signal }),
    [
      ["Player", (player) => named(player.name)],
      ["Action", (player) => button("Unblock", () => unblock(player), "small"), "figure"],
    ],
    "Nobody. You can block a player from the list of players at a Hold'em table.",
  );
  return div(
    "page narrow",
    div(
      "heading",
      div("", p("eyebrow", me.guest ? "Guest" : "Player"), h("h1", {}, named(me.name))),
      button("Sign out", () => signOut(me)),
    ),
    div("panel stack", passwordForm(me)),
    h("h2", {}, "Blocked players"),
    blocks,
  );
}

/** @param {Schemas["Profile"]} me */
function passwordForm(me) {
  const props = { type: "password", required: true, minlength: 8, autocomplete: "new-password" };
  const password = h("input", props);
  async function save() {
    await api("patch", "/v1/me", { body: { password: password.value } });
    notify("Your password is saved.");
    await showScreen();
  }
  return [
    h("h2", {}, me.guest ? "Keep your coins" : "Change your password"),
    p(
      "",
      me.guest
        ? "As a guest, you exist only in this browser. Set a password to sign in anywhere."
        : "Changing it signs your other devices out.",
    ),
    form(
      save,
      h("input", { hidden: true, autocomplete: "username", value: me.name }),
      field("New password", password, "At least 8 characters."),
      submitButton("Save password"),
    ),
  ];
}

/** @param {Schemas["Player"]} player */
async function unblock(player) {
  await api("delete", "/v1/me/blocks/{player_id}", { path: { player_id: player.id } });
  await showScreen();
}

/** @param {Schemas["Profile"]} me */
async function signOut(me) {
  const warning = "You have no password, so your name, coins and history will be lost for good.";
  if (me.guest && !(await confirmed("Sign out for good?", warning, "Sign out"))) return;
  await api("delete", "/v1/tokens/current");
  setSession(null);
  go("/");
}
