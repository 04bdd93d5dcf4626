// What all the staff's screens share: the token, and the frame around them.

import { api, failedWith } from "../core/api.js";
import { showScreen } from "../core/router.js";
import { stored } from "../core/storage.js";
import { button, submitButton, textLink } from "../ui/buttons.js";
import { div, h, p } from "../ui/elements.js";
import { Field, Form } from "../ui/forms.js";
import { tabs } from "../ui/records.js";

/** It can read every finished hand's cards, so it is forgotten when the tab closes. */
const staffToken = stored("staff", "", "sessionStorage");

/** @type {(signal: AbortSignal) => Staff} */
export const signedInStaff = (signal) => ({ token: staffToken.get(), signal });

/**
 * @typedef {object} StaffArea The auditors', or the operators'.
 * @property {"auditor" | "operator"} role
 * @property {string} title
 * @property {string} lead
 * @property {string} submitLabel The words on the button that takes a token.
 * @property {string} wrongToken The message for a token that is refused.
 * @property {[string, string][]} tabs
 */

/** @param {StaffArea} area */
export function staffArea(area) {
  return {
    /**
     * Wraps a screen, to ask for a staff token first if there is no valid one.
     * @param {(staff: Staff, ...parts: string[]) => Promise<VNode>} view
     * @returns {View}
     */
    withToken:
      (view) =>
      async (signal, ...parts) => {
        const staff = signedInStaff(signal);
        if (!staff.token) return tokenScreen(area);
        try {
          return await view(staff, ...parts);
        } catch (error) {
          if (!failedWith(error, "unauthenticated", "forbidden")) throw error;
          if (await mayAudit(staff)) return tokenScreen(area, auditorOnlyNote());
          staffToken.set("");
          return tokenScreen(area, area.wrongToken);
        }
      },

    /**
     * @param {string} tab
     * @param {...Content} children
     */
    page: (tab, ...children) =>
      div(
        "page audit",
        div(
          "heading",
          h("h1", {}, area.title),
          button("Forget my token", () => setToken(""), "quiet small"),
        ),
        tabs(area.title, area.tabs, tab),
        ...children,
      ),
  };
}

export const { withToken: forAuditor, page: auditPage } = staffArea({
  role: "auditor",
  title: "Audit",
  lead: "Every finished hand, with all its cards and coins.",
  submitLabel: "Open the records",
  wrongToken: "That is not a valid auditor's or operator's token.",
  tabs: [
    ["Hands", "/audit"],
    ["Statement", "/audit/statement"],
    ["Disputes", "/audit/disputes"],
    ["Reconciliation", "/audit/books"],
    ["Returns", "/audit/returns"],
    ["Transfers", "/audit/transfers"],
    ["Teams", "/audit/teams"],
    ["Grants", "/audit/grants"],
    ["Shuffles", "/audit/shuffles"],
  ],
});

/** @param {string} token */
function setToken(token) {
  staffToken.set(token);
  return showScreen();
}

/** @param {Staff} staff */
async function mayAudit(staff) {
  try {
    await api("get", "/v1/audit/head", staff);
    return true;
  } catch (error) {
    if (failedWith(error, "unauthenticated", "forbidden")) return false;
    throw error;
  }
}

const auditorOnlyNote = () => [
  "That is an auditor's token. It cannot operate the casino, but it can ",
  textLink("/audit", "read the records"),
  ".",
];

/**
 * @param {StaffArea} office
 * @param {Content} [problem]
 */
function tokenScreen({ role, title, lead, submitLabel, wrongToken }, problem) {
  const box = h(Field, {
    name: "token",
    label: "Staff token",
    type: "password",
    required: true,
    autocomplete: "off",
    autofocus: true,
    // Anything else could not even be sent in a header.
    check: (text) => !/^[!-~]+$/.test(text.trim()) && wrongToken,
  });
  return div(
    "page entry",
    h("h1", {}, title),
    p("lead", lead),
    div(
      "panel stack",
      h(Form, { submit: ({ token }) => setToken(token.trim()) }, box, submitButton(submitLabel)),
      problem && h("p", { class: "form-trouble", role: "alert" }, problem),
      p("hint", "To get one: ", h("code", {}, `casino staff add NAME --role ${role}`)),
    ),
  );
}
