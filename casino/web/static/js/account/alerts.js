// The lobby's alerts: that the account cannot play, or that it could be lost.

import { api } from "../core/api.js";
import { stored } from "../core/storage.js";
import { button } from "../ui/controls.js";
import { div, h, p, restoreFocus } from "../ui/dom.js";
import { breakMessage, notify, suspensionMessage } from "../ui/notices.js";
import { loadMe } from "./me.js";
import { codeIsUnsaved, makeCode, showCode } from "./recovery-code.js";

/** @param {Me} me */
const declined = (me) => stored(`declined-code.${me.id}`, false);

/**
 * @param {AbortSignal} signal
 * @returns {Promise<Child>}
 */
export async function accountAlerts(signal) {
  const me = await loadMe(signal);
  const offered = codeIsUnsaved(me) || (await needsRecoveryCode(me, signal));
  return [
    me.suspended && p("closed barred", suspensionMessage(me.suspension_reason ?? "")),
    me.break_until && p("closed barred", breakMessage(me.break_until)),
    offered && codeOffer(me),
  ];
}

/**
 * A guest with no code, who has finished a hand or a match or has come back for gifts.
 * @param {Me} me
 * @param {AbortSignal} signal
 */
async function needsRecoveryCode(me, signal) {
  if (!me.guest || me.has_recovery_code || declined(me).get()) return false;
  const { items, next } = await api("get", "/v1/wallet/entries", { query: { limit: 4 }, signal });
  return next !== null || items.some(({ reason }) => reason === "payout" || reason === "cash_out");
}

/** @param {Me} me */
function codeOffer(me) {
  const unsaved = codeIsUnsaved(me);

  async function accept() {
    const code = await makeCode(me);
    if (!code) return;
    node.remove();
    showCode(code);
  }

  function decline() {
    declined(me).set(true);
    node.remove();
    restoreFocus();
    notify("You can make a recovery code at any time, under Account.");
  }

  const node = h(
    "aside",
    { class: "panel code-offer", "aria-label": "Recovery code" },
    p(
      "",
      unsaved
        ? "You have not saved your new recovery code."
        : "If this browser forgets you, only a recovery code brings your coins back.",
    ),
    div(
      "row",
      button("Get my code", accept, "small"),
      !unsaved && button("No thanks", decline, "small quiet"),
    ),
  );
  return node;
}
