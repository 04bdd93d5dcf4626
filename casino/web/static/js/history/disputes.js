// Questioning a hand, and reading the staff's ruling on it (R3).

import { api, failedWith } from "../core/api.js";
import { dateTime } from "../core/format.js";
import { loadGameNamer } from "../core/games.js";
import { markSeen, notices } from "../core/notices.js";
import { myId } from "../core/session.js";
import { button, submitButton, textLink } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { drafts, excerpt, quoted, statusBadge, wordsField } from "../ui/dispute-words.js";
import { div, h, p, span } from "../ui/elements.js";
import { Form } from "../ui/forms.js";
import { useAbortable, useLayoutEffect, useRef, useState, useStore } from "../ui/hooks.js";
import { pagedTable, reloadOnChange } from "../ui/records.js";
import { sendingOnce } from "../ui/send-once.js";
import { notify } from "../ui/toasts.js";
import { handPath } from "./paths.js";

/** @typedef {Schemas["OwnDispute"]} Dispute */

const MASK = "[hidden]";

/** @type {Record<string, string>} */
const TITLES = {
  open: "Your question is with the staff",
  upheld: "The staff ruled in your favour",
  rejected: "The staff ruled against you",
};

/** @param {Schemas["Notice"][]} unseen Gives a value that changes as their disputes do. */
const newsIn = (unseen) =>
  unseen.flatMap(({ id, type }) => (type.startsWith("dispute_") ? [id] : [])).join();

/**
 * @param {string} hand
 * @param {AbortSignal} [signal]
 * @returns {Promise<Dispute | undefined>}
 */
export const loadDispute = async (hand, signal) =>
  (await api("get", "/v1/me/disputes", { query: { hand }, signal })).items[0];

/**
 * A hand's replay, under its dispute if it has one, or else over the button that opens one.
 * @param {{handId: string, first?: Dispute, children?: Content}} props
 */
export function WithDispute({ handId, first, children }) {
  const [dispute, setDispute] = useState(first);
  const [hasAsked, setHasAsked] = useState(false);
  const panel = useRef(/** @type {HTMLElement | null} */ (null));
  const unseen = useStore(notices).filter(({ hand_id }) => hand_id === handId);
  const news = newsIn(unseen);

  useAbortable(
    (signal) => {
      // If it fails, the notice still has the news.
      if (news) loadDispute(handId, signal).then(setDispute, () => {});
    },
    [news],
  );
  useAbortable(() => {
    // A ruling that comes while they look at the replay keeps its notice, or they might miss it.
    const shown = ["dispute_opened", first?.closed_at && "dispute_ruled"];
    if (dispute) unseen.filter(({ type }) => shown.includes(type)).forEach(markSeen);
  }, [news, dispute]);
  useLayoutEffect(() => void (hasAsked && panel.current?.focus()), [hasAsked]);

  const ask = () => askQuestion(handId, (opened) => (setDispute(opened), setHasAsked(true)));
  return [
    dispute &&
      h(
        "section",
        { class: "panel stack close", "aria-label": "Your question", tabIndex: -1, ref: panel },
        disputeInWords(dispute),
      ),
    div("stack", children),
    !dispute && div("row", button("Question this hand", ask)),
  ];
}

/** @param {Dispute} dispute */
function disputeInWords({ status, text, ruling, opened_at, closed_at }) {
  const afterwards = [
    status === "open" && "A notice will bring their ruling.",
    ruling?.includes(MASK) && `${MASK} stands for a card that you were not shown.`,
    status === "upheld" && "A ruling moves no coins. Only an operator's void of the hand does.",
  ].filter(Boolean);
  return [
    h("h2", {}, TITLES[status] ?? "Your question"),
    p("hint", `You asked, ${dateTime(opened_at)}`),
    quoted(text),
    closed_at && [p("hint", `They answered, ${dateTime(closed_at)}`), quoted(ruling)],
    afterwards.length > 0 && p("hint", afterwards.join(" ")),
  ];
}

/**
 * @param {string} id Of the hand.
 * @param {(dispute?: Dispute) => void} done
 */
function askQuestion(id, done) {
  const [draft, sendOnce] = [`question ${myId()} ${id}`, sendingOnce()];

  /** @param {string} text */
  async function open(text) {
    try {
      const opened = await sendOnce({ text }, (key) =>
        api("post", "/v1/me/hands/{id}/dispute", { path: { id }, body: { text }, key }),
      );
      return { ...opened, text, ruling: null };
    } catch (error) {
      if (!failedWith(error, "already_disputed")) throw error;
      const earlier = await loadDispute(id);
      if (earlier?.text !== text)
        notify("Not sent: you had already questioned this hand.", "trouble");
      return earlier;
    }
  }

  /** @param {Json} values */
  async function submit({ text }) {
    const dispute = await open(text);
    drafts.delete(draft);
    dialog.close();
    await dialog.closed; // Closing moves the focus.
    done(dispute);
  }

  /** @type {VNode} */
  const form = h(
    Form,
    { submit },
    p("", "The staff will look at the whole hand and its coins, and tell you what they find."),
    wordsField(
      draft,
      "What seems wrong?",
      "You can ask once about a hand. No other player sees it.",
    ),
    div(
      "row end",
      button("Cancel", () => dialog.close()),
      submitButton("Send"),
    ),
  );
  const dialog = openDialog("Question this hand", form, "deliberately");
}

/** @param {AbortSignal} signal */
export async function disputeList(signal) {
  const gameName = await loadGameNamer(signal);
  /** @param {Dispute} dispute */
  const describe = ({ hand_id, game, opened_at, text }) => [
    textLink(handPath(hand_id), gameName(game)),
    span("hint", dateTime(opened_at)),
    excerpt(text),
  ];
  const list = () =>
    pagedTable(
      "Questions",
      (cursor) => api("get", "/v1/me/disputes", { query: { cursor }, signal }),
      [
        ["Question", describe, "opens"],
        ["Status", ({ status }) => statusBadge(status), "figure"],
      ],
      "If a hand seems wrong, open it and press “Question this hand”.",
    );
  return reloadOnChange(list, (tell) =>
    notices.subscribe(() => tell(Boolean(newsIn(notices.get()))), signal),
  );
}
