// The box that the staff find things with.

import { submitButton } from "../ui/buttons.js";
import { div, h } from "../ui/elements.js";
import { Field, Form } from "../ui/forms.js";
import { urlFilters } from "./filters.js";

const MAX_QUERY = 200;

/** What the address says to search for. */
export const urlQuery = () => (urlFilters().q ?? "").trim().slice(0, MAX_QUERY);

/**
 * @param {string} label
 * @param {string} verb
 * @param {(text: string) => unknown} find
 * @param {Pick<PropsOf<"input">, "defaultValue" | "required" | "onInput">} props
 */
export function searchBox(label, verb, find, props) {
  const box = h(Field, {
    ...props,
    name: "q",
    label,
    type: "search",
    maxLength: MAX_QUERY,
    spellcheck: false,
    autocapitalize: "off",
    autocomplete: "off",
  });
  return h(Form, { submit: ({ q }) => find(q.trim()) }, div("search-box", box, submitButton(verb)));
}
