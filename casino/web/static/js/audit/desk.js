// What all the staff's screens share: the token, and the frame around them.

import { api, refusedWith } from "../core/api.js";
import { showScreen } from "../core/router.js";
import { remembered } from "../core/storage.js";
import { button, field, form, submitButton } from "../ui/controls.js";
import { div, h, p } from "../ui/dom.js";
import { tabs } from "../ui/lists.js";

/** It opens every card of every finished hand, so it is forgotten when the tab closes. */
const staffToken = remembered("staff", "", "sessionStorage");

/** @typedef {{token: string, signal: AbortSignal}} Staff To spread into a request. */

/**
 * @typedef {object} Office The auditors', or the operators'.
 * @property {"auditor" | "operator"} role
 * @property {string} title
 * @property {string} lead
 * @property {string} enter The words on the button that takes a token.
 * @property {string} refusal What a token that it does not take is told.
 * @property {[string, string][]} tabs
 */

/** @param {Office} office */
export function deskOf(office) {
  return {
    /**
     * Asks for a staff token first, if there is no good one.
     * @param {(staff: Staff, ...parts: string[]) => Promise<HTMLElement>} view
     * @returns {View}
     */
    forStaff:
      (view) =>
      async (signal, ...parts) => {
        const staff = { token: staffToken.get(), signal };
        if (!staff.token) return tokenScreen(office);
        try {
          return await view(staff, ...parts);
        } catch (error) {
          if (!refusedWith(error, "unauthenticated", "forbidden")) throw error;
          if (await mayAudit(staff)) return tokenScreen(office, onlyAnAuditor());
          staffToken.set("");
          return tokenScreen(office, office.refusal);
        }
      },

    /**
     * @param {string} tab
     * @param {...Child} children
     */
    desk: (tab, ...children) =>
      div(
        "page audit",
        div(
          "heading",
          h("h1", {}, office.title),
          button("Forget my token", () => takeToken(""), "quiet small"),
        ),
        tabs(office.title, office.tabs, tab),
        children,
      ),
  };
}

export const { forStaff, desk } = deskOf({
  role: "auditor",
  title: "Audit",
  lead: "Every finished hand, with all its cards and coins.",
  enter: "Open the records",
  refusal: "That is not a valid auditor's or operator's token.",
  tabs: [
    ["Hands", "/audit"],
    ["Reconciliation", "/audit/books"],
    ["Returns", "/audit/returns"],
    ["Transfers", "/audit/transfers"],
    ["Shuffles", "/audit/shuffles"],
  ],
});

/** @param {string} token */
function takeToken(token) {
  staffToken.set(token);
  return showScreen();
}

/** @param {Staff} staff */
async function mayAudit(staff) {
  try {
    await api("get", "/v1/audit/head", staff);
    return true;
  } catch (error) {
    if (refusedWith(error, "unauthenticated", "forbidden")) return false;
    throw error;
  }
}

const onlyAnAuditor = () => [
  "That is an auditor's token. It can change nothing, but it can ",
  h("a", { href: "#/audit" }, "read the records"),
  ".",
];

/**
 * @param {Office} office
 * @param {Child} [trouble]
 */
function tokenScreen({ role, title, lead, enter }, trouble) {
  const props = { type: "password", required: true, autocomplete: "off", autofocus: true };
  const input = h("input", { ...props, pattern: "\\s*[!-~]+\\s*" });
  return div(
    "page entry",
    h("h1", {}, title),
    p("lead", lead),
    div(
      "panel stack",
      form(() => takeToken(input.value.trim()), field("Staff token", input), submitButton(enter)),
      trouble && h("p", { class: "form-trouble", role: "alert" }, trouble),
      p("hint", "To get one: ", h("code", {}, `casino staff add NAME --role ${role}`)),
    ),
  );
}
