// A screen's filters, and the results that they select. The filters are kept in the URL, so that
// Back, a reload and a pasted link all keep them.

import { failedWith } from "../core/api.js";
import { aboutField } from "../core/input.js";
import { currentPath, pageState } from "../core/router.js";
import { div, h, p, span } from "../ui/elements.js";
import { errorText } from "../ui/error-text.js";
import { useLoad, useState } from "../ui/hooks.js";

/** @typedef {Record<string, string | undefined>} UrlFilters */
/** @typedef {Record<string, string[]>} Refusals The server's, by the name of the filter. */

/** Those that can be typed wrongly, and what a refusal calls each. @type {Record<string, string>} */
const SUBJECTS = {
  day: "The day",
  from: "This time",
  to: "This time",
  player: "The name or id",
  players: "The list",
};

/** @returns {UrlFilters} */
export const urlFilters = () =>
  Object.fromEntries(new URLSearchParams(currentPath().replace(/^[^?]*/, "")));

/**
 * Give `tz` with any `day`, which is another stretch of time in each zone.
 * @param {string} path
 * @param {UrlFilters} filters
 */
export function withQuery(path, filters) {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(filters)) {
    if (value) search.set(name, value);
  }
  const query = String(search).replaceAll("%2C", ",").replaceAll("%2F", "/");
  return query ? `${path}?${query}` : path;
}

/** @param {UrlFilters} filters Does not load the screen again, which would take the focus. */
export function saveFiltersInUrl(filters) {
  const path = withQuery(currentPath().split("?")[0], filters);
  if (path === currentPath()) return;
  history.replaceState(history.state, "", `#${path}`);
  pageState().pages = 1;
}

/**
 * @template Filters
 * @typedef {object} Filtering
 * @property {Filters} filters
 * @property {(changes: Partial<Filters>) => void} change
 * @property {Refusals} refusals
 * @property {Content} results
 */

/**
 * Loads the first results, and then draws a screen whose results follow its filters.
 * @template Filters
 * @param {Filters} initial
 * @param {(filters: Filters) => Promise<Content>} find
 * @param {(filtering: Filtering<Filters>) => Content} draw It may use hooks.
 */
export async function filteredScreen(initial, find, draw) {
  /** @param {Filters} filters */
  const load = (filters) =>
    find(filters).then(
      (content) => ({ filters, content, refusals: {} }),
      (error) => ({ filters, ...refusedFilters(error) }),
    );
  const first = await load(initial);

  function Screen() {
    const [filters, setFilters] = useState(initial);
    const { value = first, error } = useLoad(
      async () => (filters === initial ? first : load(filters)),
      [filters],
    );
    // The old results belong to the old filters, so a failure must not leave them up.
    const content = error ? notLoaded(error) : value.content;
    const busy = !error && value.filters !== filters;
    return draw({
      filters,
      change: (changes) => setFilters({ ...filters, ...changes }),
      refusals: value.refusals,
      results: h("div", { class: "stack found", "aria-busy": busy || undefined }, content),
    });
  }

  return h(Screen, {});
}

/** @param {unknown} error Thrown on, unless it is about a filter. */
function refusedFilters(error) {
  const refusals = failedWith(error, "invalid") ? (error.problem.errors ?? {}) : {};
  if (!Object.keys(refusals).some((name) => name in SUBJECTS)) throw error;
  return { refusals, content: p("empty", "Correct the filter above.") };
}

/** @param {unknown} error */
export const notLoaded = (error) =>
  h("p", { class: "empty", role: "alert" }, `This could not be loaded. ${errorText(error)}`);

/** @type {(name: string, message: string) => string} */
export const refusalSentence = (name, message) =>
  /^must /i.test(message) ? aboutField(SUBJECTS[name], message) : message;

/**
 * A filter applies as soon as it changes, so it is in no form.
 * @param {string} label
 * @param {PropsOf<"input"> & {name: string}} props
 * @param {Refusals} refusals
 */
export function filterBox(label, props, refusals) {
  const [[message] = [], id] = [refusals[props.name], `refused-${props.name}`];
  const tie = { "aria-invalid": Boolean(message), "aria-describedby": message && id };
  return div(
    "field",
    h("label", {}, span("label", label), h("input", { ...props, ...tie })),
    message &&
      h("p", { id, class: "field-fault", role: "alert" }, refusalSentence(props.name, message)),
  );
}

/**
 * @param {string} label
 * @param {string[][]} options Each a value and its words.
 * @param {string | undefined} value
 * @param {(value: string) => void} choose
 */
export function filterSelect(label, options, value, choose) {
  const select = h(
    "select",
    { "aria-label": label, value, onInput: (event) => choose(event.currentTarget.value) },
    options.map(([each, words]) => h("option", { value: each }, words)),
  );
  return div("field", h("label", {}, span("label", label), select));
}

/** @param {string[]} sentences The server's warnings about filters that can match nothing. */
export const warningLines = (sentences) =>
  sentences.map((each) => h("p", { class: "verdict partial", role: "status" }, each));

/**
 * A list that shares its screen starts short.
 * @param {string | undefined} cursor
 */
export const shortFirstPage = (cursor) => ({ cursor, limit: cursor ? 50 : 10 });
