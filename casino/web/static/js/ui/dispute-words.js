// Typing and showing the words of a dispute, for players and for staff.

import { phrase } from "../core/format.js";
import { h, span } from "./elements.js";
import { Field } from "./forms.js";

const LONGEST_TEXT = 1000;

/** What has been typed and not sent. It outlasts a dialog and a screen. @type {Map<string, string>} */
export const drafts = new Map();

/**
 * The field `text`.
 * @param {string} draft Its key in `drafts`.
 * @param {string} label
 * @param {string} hint
 */
export const wordsField = (draft, label, hint) =>
  h(Field, {
    name: "text",
    label,
    hint,
    as: "textarea",
    rows: 4,
    dir: "auto",
    required: true,
    maxLength: LONGEST_TEXT,
    defaultValue: drafts.get(draft),
    parse: (text) => text.trim(),
    onInput: (event) => drafts.set(draft, event.currentTarget.value),
  });

/** @param {string | null | undefined} text */
export const quoted = (text) => text && h("blockquote", { class: "words", dir: "auto" }, text);

/** @param {string | null} text Cut short, for a list. */
export const excerpt = (text) => text && h("span", { class: "excerpt", dir: "auto" }, text);

/** @param {string} status */
export const statusBadge = (status) => span(`badge ${status}`, phrase(status));
