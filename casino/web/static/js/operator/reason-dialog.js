// Every action asks for a reason, says who will see it, and is done once however often it is sent.

import { isolated, listed } from "../core/format.js";
import { button, submitButton } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { div, h, p } from "../ui/elements.js";
import { Field, Form, Tick } from "../ui/forms.js";
import { useState } from "../ui/hooks.js";
import { sendingOnce } from "../ui/send-once.js";

const MAX_REASON = 500;
/** A word boundary, for scripts with spaces. In other scripts a name may be anywhere. */
const NOT_A_LETTER = "[^\\p{sc=Latin}\\p{sc=Greek}\\p{sc=Cyrillic}]";

/**
 * @template T
 * @typedef {object} Action
 * @property {string} title
 * @property {Content} about What it will do, with any other fields.
 * @property {string} seenBy Who will see the reason.
 * @property {string[]} [names] For a reason that stays in the log: those of the players concerned.
 * @property {string} verb The words on its button.
 * @property {boolean} [final] It cannot be undone.
 * @property {(values: Json, sending: CallOptions) => Promise<T>} send Gets `reason` and the other fields.
 * @property {(answer: T) => void} done
 */

/**
 * @template T
 * @param {Staff} staff
 * @param {Action<T>} action
 */
export function askReason(staff, { title, about, seenBy, names = [], verb, final, send, done }) {
  const sendOnce = sendingOnce();

  /** @param {Json} values */
  async function submit(values) {
    // Without the screen's signal, so that the outcome is shown even if the operator has left.
    const answer = await sendOnce(values, (key) => send(values, { token: staff.token, key }));
    dialog.close();
    done(answer);
  }

  /** @returns {VNode} */
  function Asking() {
    const [typed, setTyped] = useState("");
    const found = names.filter((name) => mentions(tidy(typed), name));
    return h(
      Form,
      { submit, class: "asking" },
      about,
      h(Field, {
        name: "reason",
        label: "Reason",
        hint: seenBy,
        as: "textarea",
        rows: 2,
        dir: "auto",
        required: true,
        maxLength: MAX_REASON,
        parse: tidy,
        onInput: (event) => setTyped(event.currentTarget.value),
      }),
      h("div", { class: "warning", role: "status" }, found.length > 0 && namesWarning(found)),
      div(
        "row end",
        button("Cancel", () => dialog.close()),
        submitButton(verb, final ? "danger" : "primary"),
      ),
    );
  }

  const dialog = openDialog(title, h(Asking, {}), "deliberately");
}

/** @param {string} text */
const tidy = (text) => text.trim().replace(/\s+/g, " ");

/** @param {string[]} names */
const namesWarning = (names) =>
  div(
    "verdict partial",
    p(
      "",
      `This seems to name ${listed(names.map(isolated))}. `,
      "A whole name is taken out, but a part of one stays in the log for good.",
    ),
    h(Tick, { name: "as_it_is", label: "Send it as it is" }),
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
