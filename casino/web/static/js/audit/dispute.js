// One dispute: the player's words, the hand, the staff's notes, the ruling and the void (R3).

import { api, ApiError, failedWith } from "../core/api.js";
import { isolated } from "../core/format.js";
import { InputError } from "../core/input.js";
import { showScreen } from "../core/router.js";
import { refreshing } from "../operator/refreshing.js";
import { backHeading, button, link, submitButton } from "../ui/buttons.js";
import { choices } from "../ui/choices.js";
import { copyableId } from "../ui/copy.js";
import { openDialog } from "../ui/dialog.js";
import { drafts, quoted, statusBadge, wordsField } from "../ui/dispute-words.js";
import { div, h, named, p, panel } from "../ui/elements.js";
import { Form } from "../ui/forms.js";
import { useState } from "../ui/hooks.js";
import { sendingOnce } from "../ui/send-once.js";
import { notify } from "../ui/toasts.js";
import { notLoaded } from "./filters.js";
import { loadAuditedHand } from "./hand.js";
import { playerLink } from "./report.js";
import { forAuditor } from "./staff-page.js";
import { zone, zonedTime } from "./time-zone.js";
import { offerVoid } from "./void-offer.js";

/** @typedef {Schemas["DisputeFile"]} Dispute */
/** @typedef {{staff: Staff, dispute: Dispute, refresh: () => void}} Props */

/** @type {(staff: Staff, what: string, id: string) => string} The next to use the tab gets none. */
const draftOf = ({ token }, what, id) => `${what} ${token} ${id}`;

export const disputeScreen = forAuditor(async (staff, id) => {
  /** @param {CallOptions} sending */
  const load = (sending) => api("get", "/v1/audit/disputes/{id}", { ...sending, path: { id } });
  const { hand_id } = await load(staff);
  // A dispute about a damaged hand must still get its ruling.
  const hand = await loadAuditedHand(staff, hand_id).catch((error) => {
    if (!(error instanceof ApiError)) throw error;
    return { title: "The hand", about: null, isVoid: false, story: notLoaded(error), record: null };
  });

  return refreshing(staff, load, (dispute, refresh) => {
    const { player, status, text, opened_at } = dispute;
    const props = { staff, dispute, refresh };
    return div(
      "page replay-page audit dispute",
      backHeading(
        "/audit/disputes",
        div(
          "",
          h("h1", {}, "Dispute ", statusBadge(status)),
          p("hint", `${zonedTime(opened_at)} (${zone()})`),
        ),
        link("The queue", "/audit/disputes", "wide-only"),
      ),
      h(
        "section",
        { class: "panel stack close", "aria-label": "The question" },
        p("", playerLink(player.id, player.name), text ? " asks:" : " asked about this hand."),
        quoted(text) || p("hint", "Their account has been erased, and all the words with it."),
      ),
      div("", h("h2", {}, hand.title), hand.about),
      hand.story,
      div(
        "columns",
        h(NotesPanel, props),
        div(
          "stack",
          status === "open" ? h(RulingForm, props) : rulingPanel(props),
          !hand.isVoid && coinsPanel(staff, dispute),
        ),
      ),
      hand.record,
      copyableId("Dispute id", id),
    );
  });
});

/** @param {Props} props */
function NotesPanel({ staff, dispute: { id, notes, text: question }, refresh }) {
  const [sendOnce] = useState(sendingOnce);
  const [added, setAdded] = useState(0);
  const draft = draftOf(staff, "note", id);

  /** @param {Json} values */
  async function submit({ text }) {
    const request = { token: staff.token, path: { id }, body: { text } };
    await sendOnce({ text }, (key) =>
      api("post", "/v1/audit/disputes/{id}/notes", { ...request, key }),
    );
    drafts.delete(draft);
    setAdded(added + 1);
    notify("The note is added.");
    refresh();
  }

  return panel(
    "Notes",
    notes.map(({ at, by, text }) =>
      div("note", p("hint", named(by.name), ` · ${zonedTime(at)}`), quoted(text)),
    ),
    question === null
      ? p("hint", "None are kept for an erased player.")
      : h(
          Form,
          { submit, key: added },
          wordsField(draft, "A note", "Only the staff see notes."),
          div("row", submitButton("Add the note", "")),
        ),
  );
}

/** @param {Props} props */
function RulingForm(props) {
  const { staff, dispute } = props;
  const [outcome, setOutcome] = useState("");
  const [sendOnce] = useState(sendingOnce);

  /** @param {Json} values */
  async function submit({ text }) {
    if (!outcome) throw new InputError("Choose Uphold or Reject first.");
    const request = { ...staff, path: { id: dispute.id }, body: { text } };
    const { told } = await api("post", "/v1/audit/disputes/{id}/ruling-preview", request);
    confirmRuling(props, { upheld: outcome === "uphold", text }, told, sendOnce);
  }

  /** @type {[string, string][]} */
  const outcomes = [
    ["uphold", "Uphold"],
    ["reject", "Reject"],
  ];
  const hint = "Any card that they were not shown is masked. You will see it first.";
  return panel(
    "Ruling",
    h(
      Form,
      { submit },
      choices("Is the player right?", outcomes, outcome, setOutcome),
      wordsField(draftOf(staff, "ruling", dispute.id), "What to tell the player", hint),
      div("row", submitButton("Review the ruling")),
    ),
  );
}

/**
 * @param {Props} props
 * @param {{upheld: boolean, text: string}} body
 * @param {string} told
 * @param {ReturnType<typeof sendingOnce>} sendOnce
 */
function confirmRuling({ staff, dispute: { id, player }, refresh }, body, told, sendOnce) {
  async function submit() {
    // Without the screen's signal, so that the outcome is shown even if they have left.
    const request = { token: staff.token, path: { id }, body };
    try {
      await sendOnce(body, (key) =>
        api("post", "/v1/audit/disputes/{id}/ruling", { ...request, key }),
      );
      drafts.delete(draftOf(staff, "ruling", id));
      notify("The ruling is made, and the player has been told.");
    } catch (error) {
      if (!failedWith(error, "dispute_closed")) throw error;
      notify(`Your ruling was not sent. ${error.problem.detail}`, "trouble");
    }
    dialog.close();
    refresh();
  }

  /** @type {VNode} */
  const form = h(
    Form,
    { submit },
    p("", `${isolated(player.name)} will read:`),
    quoted(told),
    told !== body.text && p("hint", "What may name a card that they were not shown is masked."),
    p("hint", "A ruling is final, and moves no coins."),
    div(
      "row end",
      button("Change it", () => dialog.close()),
      submitButton("Send the ruling"),
    ),
  );
  const dialog = openDialog(`${body.upheld ? "Uphold" : "Reject"} this dispute`, form);
}

/** @param {Props} props Of a dispute that is closed. */
function rulingPanel({ staff, dispute: { id, status, ruling, closed_at } }) {
  if (!ruling || !closed_at) {
    return panel("Ruling", p("", "None. It was withdrawn when its player was erased."));
  }
  const unsent = drafts.get(draftOf(staff, "ruling", id))?.trim();
  const verb = status === "upheld" ? "Upheld" : "Rejected";
  return panel(
    "Ruling",
    p("", `${verb} by `, named(ruling.by.name), `, ${zonedTime(closed_at)}.`),
    quoted(ruling.text),
    ruling.told !== ruling.text && [p("hint", "As the player got it:"), quoted(ruling.told)],
    unsent &&
      unsent !== ruling.text &&
      h(
        "div",
        { class: "verdict partial", role: "status" },
        p("", "That ruling came first, so yours was not sent. You had written:"),
        quoted(unsent),
      ),
  );
}

/**
 * @param {Staff} staff
 * @param {Dispute} dispute
 */
const coinsPanel = (staff, { hand_id, you_may_void }) =>
  panel(
    "Coins",
    p("hint", "A ruling moves no coins. Only an operator's void of the hand does."),
    you_may_void &&
      div(
        "row",
        button("Void this hand", () => offerVoid(staff, hand_id, showScreen), "danger"),
      ),
  );
