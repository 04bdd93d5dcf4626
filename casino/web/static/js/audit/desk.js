// What all the auditor's screens share: the staff token, and the frame around them.

import { refusedWith } from "../core/api.js";
import { showScreen } from "../core/router.js";
import { remembered } from "../core/storage.js";
import { button, field, form, submitButton } from "../ui/controls.js";
import { div, h, p } from "../ui/dom.js";
import { tabs } from "../ui/lists.js";

/** It opens every card of every finished hand, so it is forgotten when the tab closes. */
const staffToken = remembered("staff", "", "sessionStorage");

/** @type {[string, string][]} */
const TABS = [
  ["Hands", "/audit"],
  ["Reconciliation", "/audit/books"],
  ["Returns", "/audit/returns"],
  ["Transfers", "/audit/transfers"],
  ["Shuffles", "/audit/shuffles"],
];

/** @typedef {{token: string, signal: AbortSignal}} Staff To spread into a request. */

/**
 * Asks for a staff token first, if there is no good one.
 * @param {(staff: Staff, ...parts: string[]) => Promise<HTMLElement>} view
 * @returns {View}
 */
export const forStaff =
  (view) =>
  async (signal, ...parts) => {
    const token = staffToken.get();
    if (!token) return tokenScreen();
    try {
      return await view({ token, signal }, ...parts);
    } catch (error) {
      if (!refusedWith(error, "unauthenticated", "forbidden")) throw error;
      staffToken.set("");
      return tokenScreen("That is not a valid auditor's or operator's token.");
    }
  };

/** @param {string} [trouble] */
function tokenScreen(trouble) {
  const props = { type: "password", required: true, autocomplete: "off", autofocus: true };
  const input = h("input", { ...props, pattern: "\\s*[!-~]+\\s*" });
  const enter = () => {
    staffToken.set(input.value.trim());
    return showScreen();
  };
  return div(
    "page entry",
    h("h1", {}, "Audit"),
    p("lead", "Every finished hand, with all its cards and coins."),
    div(
      "panel stack",
      form(enter, field("Staff token", input), submitButton("Open the records")),
      trouble && h("p", { class: "form-trouble", role: "alert" }, trouble),
      p("hint", "To get one: ", h("code", {}, "casino staff add NAME --role auditor")),
    ),
  );
}

/**
 * @param {string} tab
 * @param {...Child} children
 */
export function desk(tab, ...children) {
  const forget = () => {
    staffToken.set("");
    return showScreen();
  };
  return div(
    "page audit",
    div("heading", h("h1", {}, "Audit"), button("Forget my token", forget, "quiet small")),
    tabs("Audit", TABS, tab),
    children,
  );
}
