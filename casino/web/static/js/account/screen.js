// The account screen: its heading, its tabs and signing out.
// Only the tabs are loaded when they are opened, since signing out must work offline.

import { loadCode, LoadError, withStyles } from "../core/files.js";
import { queueDelete } from "../core/queued-deletes.js";
import { navigate, screenSignal } from "../core/router.js";
import { setSession } from "../core/session.js";
import { useProfile } from "../core/standing.js";
import { reloadPanel } from "../screens/reload.js";
import { button } from "../ui/buttons.js";
import { askConfirm } from "../ui/dialog.js";
import { div, h, named, p } from "../ui/elements.js";
import { useLoad, useSession } from "../ui/hooks.js";
import { LoadFailure } from "../ui/load-failure.js";
import { tabs } from "../ui/records.js";
import { loadMe } from "./me.js";
import { codeIsSaved } from "./recovery-code.js";

/** @type {View} */
export const accountScreen = async (_, tab) => h(Account, { tab: tab ?? "profile" });

/** @typedef {(me: Me, signal: AbortSignal) => Promise<(props: {me: Me}) => Content>} LoadTab */

/** @type {Record<string, [name: string, load: LoadTab]>} */
const TAB_CODE = {
  profile: [
    "Profile",
    async (_, signal) => (await loadCode(import("./profile.js"))).loadProfileTab(signal),
  ],
  results: [
    "Results",
    async (me, signal) =>
      (await loadCode(withStyles(import("./stats.js"), "chart.css", "review.css"))).loadStatsTab(
        me,
        signal,
      ),
  ],
  break: ["Break", async () => (await loadCode(import("./break.js"))).BreakTab],
  data: ["Data", async () => (await loadCode(import("./data.js"))).DataTab],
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
 * @param {{tab: string}} props
 */
function Account({ tab }) {
  const [name, loadTab] = TAB_CODE[tab];
  const [session, me] = [useSession(), useProfile()];
  const {
    value: Tab,
    error,
    reload,
  } = useLoad(async (signal) => loadTab(await loadMe(), signal), []);

  function details() {
    if (error instanceof LoadError) return reloadPanel(screenSignal());
    if (error) return h(LoadFailure, { error, reload });
    return Tab && me && h(Tab, { me });
  }

  const kind = me ? (me.guest ? "Guest" : "Player") : "Account";
  return div(
    "page narrow account",
    div(
      "heading",
      div("", p("eyebrow", kind), h("h1", {}, named(session?.player.name ?? ""))),
      button("Sign out", () => signOut(Tab && me)),
    ),
    tabs("Account", TABS, name),
    div("stack", details()),
  );
}

/** @param {Me | null | undefined} me Unknown while the server cannot be reached. */
async function signOut(me) {
  const warning = signOutWarning(me);
  if (warning && !(await askConfirm(...warning, "Sign out"))) return;
  queueDelete("/v1/tokens/current", A_CENTURY_SECONDS);
  setSession(null, { forGood: me?.guest });
  navigate("/");
}

/**
 * @param {Me | null | undefined} me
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
