// Signing a month off, and showing who has (R2).

import { api, failedWith } from "../core/api.js";
import { coins, signed } from "../core/format.js";
import { InputError } from "../core/input.js";
import { showScreen } from "../core/router.js";
import { askReason } from "../operator/reason-dialog.js";
import { button, textLink } from "../ui/buttons.js";
import { div, h, named, p, span } from "../ui/elements.js";
import { factList, pagedTable } from "../ui/records.js";
import { notify } from "../ui/toasts.js";
import { shortFirstPage, withQuery } from "./filters.js";
import { monthName } from "./month.js";
import { zonedTime } from "./time-zone.js";

/** @typedef {Schemas["SignOff"]} SignOff */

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
    p("hint", `Checkpoint of ${size} records of `, h("code", {}, origin), ": ", h("code", {}, root)),
  );
}

/**
 * @param {Staff} staff
 * @param {Schemas["Statement"]} statement
 * @param {string} month
 */
function askToSign(staff, { opening, movements, closing, tz }, month) {
  /** @type {import("../operator/reason-dialog.js").Action<SignOff>["send"]} */
  async function send({ reason }, sending) {
    const body = { month, tz, note: reason || undefined, figures: { opening, movements, closing } };
    return api("post", "/v1/audit/sign-offs", { ...sending, body }).catch((error) => {
      if (!failedWith(error, "figures_changed")) throw error;
      throw new InputError(
        "Nothing was signed: the figures have changed since you opened them. Reload the page.",
      );
    });
  }
  askReason(staff, {
    title: `Sign off ${monthName(month)}`,
    about: [
      factList([
        ["Opening", coins(opening)],
        ["Movements", signed(closing - opening)],
        ["Closing", coins(closing)],
        ["Time zone", tz],
      ]),
      p("", "The log will record for good that you agreed to these figures."),
    ],
    optionalAs: "Note, if you want one",
    seenBy: "Other staff will see it. It is not in the log.",
    verb: "Sign it off",
    send,
    done() {
      notify(`${monthName(month)} is signed off.`);
      if (!staff.signal.aborted) showScreen();
    },
  });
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
