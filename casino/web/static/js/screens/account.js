// The player's id, password and blocks, and signing out.

import { api, insist } from "../core/api.js";
import { onReconnect } from "../core/connection.js";
import { go, showScreen } from "../core/router.js";
import { session, setSession } from "../core/session.js";
import { button, confirmed, field, form, submitButton } from "../ui/controls.js";
import { copyableId } from "../ui/copy.js";
import { div, fill, h, named, p } from "../ui/dom.js";
import { pagedTable } from "../ui/lists.js";
import { explain, notify } from "../ui/notices.js";

const TOKEN_LIFE_SECONDS = 90 * 24 * 3600;

/**
 * It does not wait for the server, so that signing out works offline too.
 * @type {View}
 */
export async function accountScreen(signal) {
  const [kind, details] = [p("eyebrow", "Account"), div("stack")];
  /** @type {Schemas["Profile"] | undefined} */
  let me;

  async function load() {
    me = await api("get", "/v1/me", { signal });
    const blocks = await pagedTable(
      "Blocked players",
      (cursor) => api("get", "/v1/me/blocks", { query: { cursor }, signal }),
      [
        ["Player", (player) => named(player.name)],
        ["Action", (player) => button("Unblock", () => unblock(player), "small"), "figure"],
      ],
      "Nobody. You can block a player from the list of players at a Hold'em table.",
    );
    fill(kind, me.guest ? "Guest" : "Player");
    fill(details, div("panel stack", passwordForm(me)), h("h2", {}, "Blocked players"), blocks);
  }

  load().catch((error) => {
    if (signal.aborted) return;
    fill(details, p("empty", explain(error)));
    onReconnect(showScreen, signal);
  });
  return div(
    "page narrow",
    div(
      "heading",
      div("", kind, h("h1", {}, named(session()?.player.name ?? ""))),
      button("Sign out", () => signOut(me?.guest)),
    ),
    div("panel", copyableId("Your player id", session()?.player.id ?? "")),
    details,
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

/** @param {boolean | undefined} guest Unknown while the server cannot be reached. */
async function signOut(guest) {
  const [title, because] = guest
    ? ["Sign out for good?", "You have no password, so"]
    : ["Sign out?", "If you have never set a password,"];
  const warning = `${because} your name, coins and history will be lost for good.`;
  if (guest !== false && !(await confirmed(title, warning, "Sign out"))) return;
  insist("/v1/tokens/current", TOKEN_LIFE_SECONDS);
  setSession(null, { forGood: guest });
  go("/");
}
