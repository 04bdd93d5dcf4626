// What the lobby says about the account: that it cannot play, or that it could be lost.

import { api } from "../core/api.js";
import { onBreak, suspended } from "../core/barred.js";
import { remembered } from "../core/storage.js";
import { button } from "../ui/controls.js";
import { div, h, p, rescueFocus } from "../ui/dom.js";
import { notify } from "../ui/notices.js";
import { codeIsInDoubt, makeCode, showCode } from "./code.js";
import { loadMe } from "./me.js";

/** @import { Me } from "./me.js" */

/** @param {Me} me */
const declined = (me) => remembered(`declined-code.${me.id}`, false);

/**
 * @param {AbortSignal} signal
 * @returns {Promise<Child>}
 */
export async function accountNews(signal) {
  const me = await loadMe(signal);
  const offered = codeIsInDoubt(me) || (await couldLoseSomething(me, signal));
  return [
    me.suspended && p("closed barred", suspended(me.suspension_reason ?? "")),
    me.break_until && p("closed barred", onBreak(me.break_until)),
    offered && offer(me),
  ];
}

/**
 * A guest with no code, who has finished a hand or a match or has come back for gifts.
 * @param {Me} me
 * @param {AbortSignal} signal
 */
async function couldLoseSomething(me, signal) {
  if (!me.guest || me.has_recovery_code || declined(me).get()) return false;
  const { items, next } = await api("get", "/v1/wallet/entries", { query: { limit: 4 }, signal });
  return next !== null || items.some(({ reason }) => reason === "payout" || reason === "cash_out");
}

/** @param {Me} me */
function offer(me) {
  const inDoubt = codeIsInDoubt(me);

  async function accept() {
    const code = await makeCode(me);
    if (!code) return;
    node.remove();
    showCode(code);
  }

  function decline() {
    declined(me).set(true);
    node.remove();
    rescueFocus();
    notify("You can make a recovery code at any time, under Account.");
  }

  const node = h(
    "aside",
    { class: "panel code-offer", "aria-label": "Recovery code" },
    p(
      "",
      inDoubt
        ? "You have not saved your new recovery code."
        : "If this browser forgets you, only a recovery code brings your coins back.",
    ),
    div(
      "row",
      button("Get my code", accept, "small"),
      !inDoubt && button("No thanks", decline, "small quiet"),
    ),
  );
  return node;
}
