// The account screen: its heading, its tabs and signing out.
// Only the tabs are loaded when they are opened, since signing out must work offline.

import { isRetryable } from "../core/api.js";
import { onReconnect } from "../core/connection.js";
import { loadCode, LoadError, withStyles } from "../core/files.js";
import { queueDelete } from "../core/queued-deletes.js";
import { navigate, showScreen } from "../core/router.js";
import { session, setSession } from "../core/session.js";
import { reloadPanel } from "../screens/reload.js";
import { askConfirm, button } from "../ui/controls.js";
import { div, fill, h, named, p } from "../ui/dom.js";
import { tabs } from "../ui/lists.js";
import { errorText } from "../ui/notices.js";
import { loadMe } from "./me.js";
import { codeIsSaved } from "./recovery-code.js";

/** @type {View} */
export async function accountScreen(signal, tab) {
  const [name, loadTab] = TAB_CODE[tab ?? "profile"];
  return accountPage(name, loadTab, signal);
}

/** @typedef {(me: Me, signal: AbortSignal) => Child | Promise<Child>} Tab */

/** @type {Record<string, [name: string, load: () => Promise<Tab>]>} */
const TAB_CODE = {
  profile: ["Profile", async () => (await import("./profile.js")).profileTab],
  results: ["Results", async () => (await withStyles(import("./stats.js"), "chart.css")).statsTab],
  break: ["Break", async () => (await import("./break.js")).breakTab],
  data: ["Data", async () => (await import("./data.js")).dataTab],
};

/** A guest's token never expires, so the sign-out is retried indefinitely. */
const A_CENTURY_SECONDS = 100 * 365 * 24 * 3600;

/** @type {[string, string][]} */
const TABS = [
  ["Profile", "/account"],
  ["Results", "/account/results"],
  ["Break", "/account/break"],
  ["Data", "/account/data"],
];

/**
 * It does not wait for the server, so that signing out works offline too.
 * @param {string} tab
 * @param {() => Promise<Tab>} loadTab
 * @param {AbortSignal} signal
 */
function accountPage(tab, loadTab, signal) {
  const [kind, details] = [p("eyebrow", "Account"), div("stack")];
  const title = h("h1", {}, named(session()?.player.name ?? ""));
  /** @type {Me | undefined} */
  let me;

  async function load() {
    me = await loadMe(signal);
    fill(kind, me.guest ? "Guest" : "Player");
    fill(title, named(me.name));
    const build = await loadCode(loadTab());
    signal.throwIfAborted();
    fill(details, await build(me, signal));
  }

  load().catch((error) => {
    if (signal.aborted) return;
    if (error instanceof LoadError) return fill(details, reloadPanel(signal));
    fill(details, p("empty", errorText(error)), div("row centre", button("Try again", showScreen)));
    if (isRetryable(error)) onReconnect(showScreen, signal);
  });
  return div(
    "page narrow account",
    div(
      "heading",
      div("", kind, title),
      button("Sign out", () => signOut(me)),
    ),
    tabs("Account", TABS, tab),
    details,
  );
}

/** @param {Me | undefined} me Unknown while the server cannot be reached. */
async function signOut(me) {
  const warning = signOutWarning(me);
  if (warning && !(await askConfirm(...warning, "Sign out"))) return;
  queueDelete("/v1/tokens/current", A_CENTURY_SECONDS);
  setSession(null, { forGood: me?.guest });
  navigate("/");
}

/**
 * @param {Me | undefined} me
 * @returns {[title: string, words: string] | null}
 */
function signOutWarning(me) {
  const lost = "your name, coins and history will be lost for good.";
  if (!me) {
    const offline = "The casino is out of reach: keep this page open until it is back, to finish.";
    return ["Sign out?", `If you have no password and no recovery code, ${lost} ${offline}`];
  }
  if (!me.guest) return null;
  if (codeIsSaved(me)) {
    return ["Sign out?", "You have no password, so you will need your recovery code to come back."];
  }
  return me.has_recovery_code
    ? ["Sign out?", `You have no password. Unless you saved your latest recovery code, ${lost}`]
    : ["Sign out for good?", `You have no password and no recovery code, so ${lost}`];
}
