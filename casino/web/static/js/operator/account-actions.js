// What an operator can do about an account. Only a grant's reason is in the log: the rest are notes.

import { api } from "../core/api.js";
import { coins, dateTime, isolated, plural } from "../core/format.js";
import { button } from "../ui/buttons.js";
import { useCopy } from "../ui/copy.js";
import { openDialog } from "../ui/dialog.js";
import { div, h, named, p } from "../ui/elements.js";
import { Field, NumberField, Tick } from "../ui/forms.js";
import { notify } from "../ui/toasts.js";
import { askReason } from "./reason-dialog.js";

/** @typedef {Schemas["Account"]} Account */
/** @typedef {(staff: Staff, account: Account, changed: () => void) => void} AccountAction */

const NOTE_READERS =
  "The player will read it in a notice, and operators see it. It is not in the log.";

/**
 * @param {Staff} staff
 * @param {Account} account
 * @param {() => void} changed
 */
export function accountButtons(staff, account, changed) {
  /**
   * @param {string} label
   * @param {AccountAction} action
   */
  const offer = (label, action, look = "") =>
    button(label, () => action(staff, account, changed), look, { key: label });
  return (
    !account.erased && [
      offer("Grant coins", grant),
      offer("Rename", rename),
      account.suspended ? offer("Reinstate", reinstate) : offer("Suspend", suspend),
      offer("Recovery code", issueCode),
      offer("Erase", erase, "danger"),
    ]
  );
}

/**
 * @param {string} id
 * @param {Schemas["AccountChange"]} body
 * @param {CallOptions} sending
 */
const change = (id, body, sending) =>
  api("patch", "/v1/operator/players/{id}", { ...sending, path: { id }, body });

/** @type {AccountAction} */
function grant(staff, { id, name, owed }, changed) {
  const debt = ` They owe ${coins(owed)} for voided hands, which it repays first.`;
  askReason(staff, {
    title: `Grant coins to ${isolated(name)}`,
    about: h(NumberField, {
      name: "amount",
      label: "Coins",
      hint: ["They cannot be taken back.", owed > 0 && debt],
      least: 1,
      most: 1_000_000,
    }),
    seenBy: "The player will read it, and it stays in the log for good, without their name.",
    names: [name],
    verb: "Grant",
    send: ({ amount, reason }, sending) =>
      api("post", "/v1/operator/players/{id}/grants", {
        ...sending,
        path: { id },
        body: { amount, reason },
      }),
    done: ({ amount }) => (notify(`Granted ${plural(amount, "coin")}.`), changed()),
  });
}

/** @type {AccountAction} */
function rename(staff, { id, name }, changed) {
  const box = h(Field, {
    name: "name",
    label: "New name",
    hint: "They sign in with it, so tell them if they are signed out. Unless suspended, they can change it again.",
    codes: ["name_taken"],
    required: true,
    autocomplete: "off",
    spellcheck: false,
  });
  askReason(staff, {
    title: `Rename ${isolated(name)}`,
    about: box,
    seenBy: NOTE_READERS,
    verb: "Rename",
    send: (values, sending) => change(id, { name: values.name, reason: values.reason }, sending),
    done: (now) => (notify(`Their name is now ${isolated(now.name)}.`), changed()),
  });
}

/** @type {AccountAction} */
function suspend(staff, { id, name }, changed) {
  askReason(staff, {
    title: `Suspend ${isolated(name)}`,
    about: p("", "They can read but not play, until they are reinstated. Their coins stay theirs."),
    seenBy: NOTE_READERS,
    verb: "Suspend",
    send: ({ reason }, sending) => change(id, { suspended: true, reason }, sending),
    done: () => (notify(`${isolated(name)} is suspended.`), changed()),
  });
}

/** @type {AccountAction} */
function reinstate(staff, { id, name, break_until }, changed) {
  askReason(staff, {
    title: `Reinstate ${isolated(name)}`,
    about: p("", `They can play again${break_until ? " once their own break is over" : ""}.`),
    seenBy: NOTE_READERS,
    verb: "Reinstate",
    send: ({ reason }, sending) => change(id, { suspended: false, reason }, sending),
    done: () => (notify(`${isolated(name)} is reinstated.`), changed()),
  });
}

/** @type {AccountAction} */
function issueCode(staff, { id, name, operator_code_until }, changed) {
  askReason(staff, {
    title: `A recovery code for ${isolated(name)}`,
    about: p(
      "",
      "Whoever has it has the account, so be sure who is asking. Using it removes their password and their own code.",
      operator_code_until && " It replaces the one that is out.",
    ),
    seenBy: NOTE_READERS,
    verb: "Issue a code",
    send: ({ reason }, sending) =>
      api("post", "/v1/operator/players/{id}/recovery-code", {
        ...sending,
        path: { id },
        body: { reason },
      }),
    done: (issued) => (showCode(name, issued), changed()),
  });
}

/**
 * @param {string} name
 * @param {Schemas["OperatorCode"]} issued
 */
async function showCode(name, { code, expires_at }) {
  /** @param {(done: boolean) => void} close */
  function Code(close) {
    const [box, copy] = useCopy("Recovery code", code, "Code copied.");
    return [
      p("", "It is shown only now. With the name ", h("b", {}, named(name)), " it signs in once."),
      div("issued", box),
      p(
        "hint",
        `It is good until ${dateTime(expires_at)}, but not during a hand of theirs in a room.`,
      ),
      div(
        "row end",
        button("Done", () => close(true)),
        button("Copy", copy, "primary"),
      ),
    ];
  }
  // A new screen closes every dialog, as does a second Escape.
  while (!(await openDialog("Pass this code on", Code, "never").closed));
}

/** @type {AccountAction} */
function erase(staff, { id, name, balance, committed }, changed) {
  const inPlay = `${coins(committed)} of their coins are in play. First void their hand or close their room, or wait for it to end.`;
  askReason(staff, {
    title: `Erase ${isolated(name)}`,
    about: [
      committed > 0 && p("verdict partial", inPlay),
      p(
        "",
        `Their name, password and notes go, and their ${coins(balance)} coins return to the house. `,
        "Past hands show “Former player”.",
      ),
      h(Tick, { name: "agreed", label: "I know that this cannot be undone" }),
    ],
    seenBy:
      "No player will read it. Operators see it, with the name taken out. It is not in the log.",
    verb: "Erase for good",
    final: true,
    send: ({ reason }, sending) =>
      api("post", "/v1/operator/players/{id}/erasure", {
        ...sending,
        path: { id },
        body: { reason },
      }),
    done: () => (notify("The account is erased."), changed()),
  });
}
