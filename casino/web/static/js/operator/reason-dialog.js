// Every action asks for a reason, says who will see it, and is done once however often it is sent.

import { NetworkError } from "../core/api.js";
import { isolated, listed } from "../core/format.js";
import { randomHex } from "../core/util.js";
import { button, form, ignoreBackdrop, openDialog } from "../ui/controls.js";
import { div, h, p, paint, span } from "../ui/dom.js";
import { notify, showError } from "../ui/notices.js";

const MAX_REASON = 500;
/** A word boundary, for scripts with spaces. In other scripts a name may be anywhere. */
const NOT_A_LETTER = "[^\\p{sc=Latin}\\p{sc=Greek}\\p{sc=Cyrillic}]";
const NO_ANSWER =
  "No answer came, so it may or may not be done. Press the button again: it will not be done twice.";

/**
 * @template T
 * @typedef {object} Action
 * @property {string} title
 * @property {Child} about What it will do, with any other fields.
 * @property {string} seenBy Who will see the reason.
 * @property {string[]} [names] For a reason that stays in the log: those of the players concerned.
 * @property {string} verb The words on its button.
 * @property {boolean} [final] It cannot be undone.
 * @property {(reason: string, sending: CallOptions) => Promise<T>} send
 * @property {(answer: T) => void} done
 */

/**
 * @template T
 * @param {Staff} staff
 * @param {Action<T>} action
 */
export function askReason(staff, { title, about, seenBy, names = [], verb, final, send, done }) {
  const box = h("textarea", { required: true, maxlength: MAX_REASON, rows: 2, dir: "auto" });
  const warning = h("div", { class: "warning", role: "status" });
  const reason = () => box.value.trim().replace(/\s+/g, " ");
  /** By reason, so that pressing again after a lost answer repeats the same request. */
  const keys = new Map();

  box.addEventListener("input", () => {
    box.setCustomValidity(reason() ? "" : "Give a reason in words.");
    const found = names.filter((name) => mentions(reason(), name));
    paint(warning, found, () => found.length > 0 && namesWarning(found));
  });

  async function submit() {
    const given = reason();
    keys.set(given, keys.get(given) ?? randomHex());
    try {
      // Without the screen's signal, so that the outcome is shown even if the operator has left.
      const answer = await send(given, { token: staff.token, key: keys.get(given) });
      dialog.close();
      done(answer);
    } catch (error) {
      // As a notice, since on a phone the foot of the form may be out of view.
      if (dialog.open && error instanceof NetworkError) notify(NO_ANSWER, "trouble");
      else showError(error);
    }
  }

  const answers = div(
    "row end",
    button("Cancel", () => dialog.close()),
    h("button", { class: `button ${final ? "danger" : "primary"}` }, verb),
  );
  const why = h("label", {}, span("label", "Reason"), span("hint", seenBy), box);
  const asking = form(submit, about, div("field", why), warning, answers);
  asking.classList.add("asking");
  const dialog = ignoreBackdrop(openDialog(title, asking));
}

/** @param {string} words A box to tick before the form can be sent. */
export const agreeBox = (words) =>
  h("label", { class: "agree" }, h("input", { type: "checkbox", required: true }), span("", words));

/** @param {string[]} names */
const namesWarning = (names) =>
  div(
    "verdict partial",
    p(
      "",
      `This seems to name ${listed(names.map(isolated))}. `,
      "A whole name is taken out, but a part of one stays in the log for good.",
    ),
    agreeBox("Send it as it is"),
  );

/**
 * Whether the text has the whole name or one of its longer words, ignoring case.
 * @param {string} text
 * @param {string} name
 */
function mentions(text, name) {
  const words = name.split(" ").filter((word) => word.length > 2 && !/^(the|and)$/i.test(word));
  return [name, ...words].some((each) => {
    const literal = each.normalize("NFKC").replace(/[$()*+./?[\\\]^{|}]/g, "\\$&");
    const whole = new RegExp(`(^|${NOT_A_LETTER})${literal}($|${NOT_A_LETTER})`, "iu");
    return whole.test(text.normalize("NFKC"));
  });
}
