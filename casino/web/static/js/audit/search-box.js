// The box that the staff find things with.

import { submitButton } from "../ui/buttons.js";
import { div, h } from "../ui/elements.js";
import { Fault, Field, Form } from "../ui/forms.js";
import { urlFilters } from "./filters.js";

const MAX_QUERY = 200;

/** What the address says to search for. */
export const urlQuery = () => (urlFilters().q ?? "").trim().slice(0, MAX_QUERY);

/**
 * @param {string} label
 * @param {string} verb
 * @param {(text: string) => unknown} find
 * @param {{defaultValue?: string, onInput?: (text: string) => void}} [more]
 */
export function searchBox(label, verb, find, { defaultValue, onInput } = {}) {
  const box = h(Field, {
    name: "q",
    label,
    type: "search",
    maxLength: MAX_QUERY,
    spellcheck: false,
    autocapitalize: "off",
    autocomplete: "off",
    defaultValue,
    faultApart: true,
    onInput: (event) => onInput?.(event.currentTarget.value.trim()),
  });
  return h(
    Form,
    { submit: ({ q }) => find(q.trim()) },
    div("", div("search-box", box, submitButton(verb)), h(Fault, { name: "q" })),
  );
}
