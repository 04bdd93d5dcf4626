// Signing a month off, and showing who has (R2).

import { api, failedWith } from "../core/api.js";
import { coins } from "../core/format.js";
import { InputError } from "../core/input.js";
import { showScreen } from "../core/router.js";
import { button, submitButton, textLink } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { div, h, named, p, span } from "../ui/elements.js";
import { Field, Form } from "../ui/forms.js";
import { factList, pagedTable } from "../ui/records.js";
import { sendingOnce } from "../ui/send-once.js";
import { notify } from "../ui/toasts.js";
import { shortFirstPage, withQuery } from "./filters.js";
import { monthName } from "./month.js";
import { zonedTime } from "./time-zone.js";

/** @typedef {Schemas["SignOff"]} SignOff */

const MAX_NOTE = 500;
const CHANGED =
  "Nothing was signed: the figures have changed since you opened them. Reload the page to see them.";

/**
 * @param {Staff} staff
 * @param {Schemas["Statement"]} statement
 * @param {string} month
 */
export function signOffStatus(staff, statement, month) {
  const { sign_offs: all, ended, player } = statement;
  const stands = all.some((each) => !each.lost_at);
  const why = ended ? "A record that comes late could still change it." : "It can be once it ends.";
  return div(
    "stack",
    all.map((each) => signature(each, Boolean(player))),
    !stands && p("verdict", `${monthName(month)} is not signed off. ${why}`),
    ended &&
      !player &&
      div(
        "row not-printed",
        button(
          stands ? "Add my sign-off" : `Sign off ${monthName(month)}`,
          () => askToSign(staff, statement, month),
          stands ? "" : "primary",
        ),
      ),
  );
}

/**
 * @param {SignOff} signOff
 * @param {boolean} besideAPlayers Its figures are the casino's, and not those on the screen.
 */
function signature({ by, at, sequence, note, checkpoint, lost_at, closing }, besideAPlayers) {
  const [origin, size, root] = checkpoint.split("\n");
  const title = lost_at ? "A restore lost the sign-off by " : "Signed off by ";
  return div(
    `verdict signature ${lost_at ? "failed" : "passed"}`,
    h("h3", {}, title, named(by.name)),
    lost_at
      ? p(
          "",
          `It was made ${zonedTime(at)}, for a casino that closed at ${coins(closing)}. `,
          `It has bound nothing since the restore of ${zonedTime(lost_at)}.`,
        )
      : p(
          "",
          `${zonedTime(at)}, in record ${sequence}. `,
          besideAPlayers && "That was of the whole casino's statement. ",
          "These figures can no longer change.",
        ),
    note && h("p", { class: "said", dir: "auto" }, note),
    p(
      "hint",
      `Checkpoint of ${size} records of `,
      h("code", {}, origin),
      ": ",
      h("code", {}, root),
    ),
  );
}

/**
 * @param {Staff} staff
 * @param {Schemas["Statement"]} statement
 * @param {string} month
 */
function askToSign(staff, { opening, movements, closing, tz }, month) {
  const sendOnce = sendingOnce();

  /** @param {Json} values */
  async function submit({ note }) {
    const body = { month, tz, note: note || undefined, figures: { opening, movements, closing } };
    try {
      // Without the screen's signal, so that the outcome is shown even if the auditor has left.
      await sendOnce({ note }, (key) =>
        api("post", "/v1/audit/sign-offs", { token: staff.token, key, body }),
      );
    } catch (error) {
      if (!failedWith(error, "figures_changed")) throw error;
      throw new InputError(CHANGED);
    }
    dialog.close();
    if (!staff.signal.aborted) await showScreen();
    notify(`${monthName(month)} is signed off.`);
  }

  /** @type {VNode} */
  const form = h(
    Form,
    { submit },
    div(
      "totals",
      factList([
        ["Opening", coins(opening)],
        ["Closing", coins(closing)],
      ]),
    ),
    p("", `The log will record for good that you agreed to this statement, in the zone ${tz}.`),
    h(Field, {
      name: "note",
      label: "Note, if you want one",
      hint: "Other staff will see it. It is not in the log.",
      as: "textarea",
      rows: 2,
      dir: "auto",
      maxLength: MAX_NOTE,
      parse: (text) => text.trim(),
    }),
    div(
      "row end",
      button("Cancel", () => dialog.close()),
      submitButton("Sign it off"),
    ),
  );
  const dialog = openDialog(`Sign off ${monthName(month)}`, form, "deliberately");
}

/** @param {Staff} staff */
export function signOffsTable(staff) {
  /** @param {SignOff} signOff */
  const describe = ({ month, tz, by, at, lost_at }) => [
    textLink(withQuery("/audit/statement", { month, tz }), monthName(month)),
    lost_at && [" ", span("badge voided", "Lost in a restore")],
    span("hint", `${tz} · By `, named(by.name), ` · ${zonedTime(at)}`),
  ];
  return pagedTable(
    "Sign-offs",
    (cursor) => api("get", "/v1/audit/sign-offs", { ...staff, query: shortFirstPage(cursor) }),
    [
      ["Month", describe],
      ["Closing", ({ closing }) => coins(closing), "figure"],
    ],
    "No month has been signed off.",
  );
}
