// The box that the staff find things with.

import { submitButton } from "../ui/buttons.js";
import { div, h } from "../ui/elements.js";
import { Fault, Field, Form } from "../ui/forms.js";
import { urlFilters } from "./filters.js";
import { MAX_QUERY, useSuggestions } from "./player-box.js";

/** What the address says to search for. */
export const urlQuery = () => (urlFilters().q ?? "").trim().slice(0, MAX_QUERY);

/**
 * @typedef {object} More
 * @property {string} [defaultValue]
 * @property {(text: string) => void} [onInput]
 * @property {ReturnType<typeof useSuggestions>} [suggestions]
 */

/**
 * @param {string} label
 * @param {string} verb
 * @param {(text: string) => unknown} find
 * @param {More} [more]
 */
export function searchBox(label, verb, find, { defaultValue, onInput, suggestions } = {}) {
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
    ...suggestions?.props,
    onInput({ currentTarget: { value } }) {
      onInput?.(value.trim());
      suggestions?.suggest(value);
    },
  });
  return h(
    Form,
    { submit: ({ q }) => find(q.trim()) },
    div(
      "suggesting",
      div("search-box", box, submitButton(verb)),
      h(Fault, { name: "q" }),
      suggestions?.list,
    ),
  );
}

/**
 * A search box that suggests players as their names are typed.
 * @param {object} props
 * @param {Staff} props.staff
 * @param {string} props.label
 * @param {(text: string) => unknown} props.find
 * @param {(player: Schemas["AuditPlayer"]) => void} props.choose
 * @param {string} props.defaultValue
 * @param {(text: string) => void} [props.onInput]
 */
export function PlayerSearch({ staff, label, find, choose, ...more }) {
  return searchBox(label, "Search", find, { ...more, suggestions: useSuggestions(staff, choose) });
}
