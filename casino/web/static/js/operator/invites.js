// The console's Invites tab: who may sign up, and the operators' own invites (G4).

import { api } from "../core/api.js";
import { coins, dateTime, phrase } from "../core/format.js";
import { InviteLink } from "../rooms/invite-link.js";
import { button } from "../ui/buttons.js";
import { askConfirm, openDialog } from "../ui/dialog.js";
import { div, h, named, p, span } from "../ui/elements.js";
import { NumberField } from "../ui/forms.js";
import { notify } from "../ui/toasts.js";
import { consolePage, forOperator, rowList, section } from "./page.js";
import { askReason } from "./reason-dialog.js";
import { refreshingPages } from "./refreshing.js";

/** @typedef {Schemas["OperatorInvite"]} Invite */

export const invitesScreen = forOperator(async (staff) => {
  const { sign_up } = await api("get", "/v1/games", { signal: staff.signal, query: { limit: 1 } });
  const invites = await refreshingPages(
    staff,
    (sending, cursor) => api("get", "/v1/operator/invites", { ...sending, query: { cursor } }),
    (items, refresh) => [
      div(
        "row",
        button("Make an invite", () => make(staff, refresh), "primary"),
      ),
      section(
        "Invites",
        rowList("Invites", items, (each) => row(staff, each, refresh), "None has been made."),
      ),
    ],
  );
  return consolePage("Invites", whoMaySignUp(sign_up === "invited"), invites);
});

/** @param {boolean} isClosed */
const whoMaySignUp = (isClosed) =>
  isClosed
    ? div(
        "verdict",
        h("h2", {}, "Closed to strangers"),
        p("", "Signing up needs an invite: one of these, or a player's link to a room or a club."),
      )
    : div(
        "verdict partial",
        h("h2", {}, "Open to anyone"),
        p(
          "",
          "Signing up needs no invite. To close the casino to strangers, restart it with ",
          h("code", {}, "CASINO_SIGN_UP=invited"),
          ".",
        ),
      );

/**
 * @param {Staff} staff
 * @param {Invite} invite
 * @param {() => void} changed
 */
function row(staff, invite, changed) {
  const { reason, status, code, operator, uses, used, created_at, expires_at } = invite;
  const isLive = status === "live";
  return div(
    "switch",
    h("b", {}, h("bdi", { class: "said" }, reason)),
    span(isLive ? "badge on" : "badge", phrase(status)),
    p(
      "hint",
      `${coins(used)} of ${coins(uses)} used · By `,
      named(operator.name),
      isLive ? ` · Until ${dateTime(expires_at)}` : ` · Made ${dateTime(created_at)}`,
    ),
    isLive &&
      div(
        "row",
        code && button("Show link", () => showLink(invite), "small"),
        button("Revoke", () => revoke(staff, invite, changed), "small danger"),
      ),
  );
}

/**
 * @param {Staff} staff
 * @param {() => void} changed
 */
function make(staff, changed) {
  askReason(staff, {
    title: "Make an invite",
    about: div(
      "fields",
      h(NumberField, {
        name: "uses",
        label: "Number of people",
        least: 1,
        most: 500,
        defaultValue: "1",
      }),
      h(NumberField, {
        name: "days",
        label: "Number of days",
        least: 1,
        most: 90,
        defaultValue: "7",
      }),
    ),
    seenBy: "Who it is for, or why. Only operators see it. It is not in the log.",
    verb: "Make it",
    send: ({ reason, uses, days }, sending) =>
      api("post", "/v1/operator/invites", { ...sending, body: { reason, uses, days } }),
    done: (invite) => (showLink(invite), changed()),
  });
}

/** @param {Invite} invite */
function showLink({ code, uses, used, expires_at }) {
  if (!code) return;
  const people = uses - used === 1 ? "one person" : `${coins(uses - used)} people`;
  openDialog("Pass this link on", (close) => [
    h(InviteLink, { path: `/invite/${code}`, title: `For ${people}` }),
    p("hint", `Anyone who has it can use it, until ${dateTime(expires_at)}.`),
    div(
      "row end",
      button("Done", () => close()),
    ),
  ]);
}

/**
 * @param {Staff} staff
 * @param {Invite} invite
 * @param {() => void} changed
 */
async function revoke(staff, { id }, changed) {
  const effect = "Its link stops working for good. Whoever has signed up with it stays.";
  if (!(await askConfirm("Revoke this invite?", effect, "Revoke"))) return;
  const request = { token: staff.token, path: { invite_id: id } };
  await api("delete", "/v1/operator/invites/{invite_id}", request);
  notify("The invite is revoked.");
  changed();
}
