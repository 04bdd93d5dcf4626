// A screen's filters, and the results that they select. The filters are kept in the URL, so that
// Back, a reload and a pasted link all keep them.

import { failedWith } from "../core/api.js";
import { currentPath, pageState } from "../core/router.js";
import { div, fill, h, p } from "../ui/dom.js";

/** @typedef {Record<string, string | undefined>} UrlFilters */

/** @returns {UrlFilters} */
export const urlFilters = () =>
  Object.fromEntries(new URLSearchParams(currentPath().replace(/^[^?]*/, "")));

/**
 * The zone is left out: it is the reader's own setting.
 * @param {string} path
 * @param {UrlFilters} filters
 */
export function withQuery(path, filters) {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(filters)) {
    if (value && name !== "tz") search.set(name, value);
  }
  return String(search) ? `${path}?${search}` : path;
}

/** @param {UrlFilters} filters Does not rebuild the screen, which would take the focus. */
export function saveFiltersInUrl(filters) {
  history.replaceState(history.state, "", `#${withQuery(currentPath().split("?")[0], filters)}`);
  pageState().pages = 1;
}

/**
 * @param {() => Promise<Child>} build
 * @param {Record<string, HTMLElement>} inputs By the name of the filter that each one sets.
 * @returns {{node: HTMLElement, refresh: () => Promise<void>}}
 */
export function filteredView(build, inputs) {
  const node = div("stack found");
  let latest = 0;

  async function refresh() {
    // A slow answer must not replace that of a later search.
    const request = ++latest;
    node.setAttribute("aria-busy", "true");
    try {
      const content = await build();
      if (request !== latest) return;
      showFieldErrors(inputs, {});
      fill(node, content);
    } catch (error) {
      if (request !== latest) return;
      const refused = failedWith(error, "invalid") ? (error.problem.errors ?? {}) : {};
      // The old results belong to the old filters, so they must go.
      if (showFieldErrors(inputs, refused))
        return fill(node, p("empty", "Correct the filter above."));
      fill(node, p("empty", "This could not be loaded. Reload the page to try again."));
      throw error;
    } finally {
      if (request === latest) node.removeAttribute("aria-busy");
    }
  }

  return { node, refresh };
}

/**
 * Shows each of the server's errors under its input. Returns whether there were any.
 * @param {Record<string, HTMLElement>} inputs
 * @param {Record<string, string[]>} errors
 */
function showFieldErrors(inputs, errors) {
  for (const [name, input] of Object.entries(inputs)) {
    const field = input.closest(".field");
    field?.querySelector(".form-trouble")?.remove();
    input.setAttribute("aria-invalid", String(name in errors));
    input.removeAttribute("aria-describedby");
    if (!(name in errors)) continue;
    const id = `refused-${name}`;
    field?.append(h("p", { id, class: "form-trouble", role: "alert" }, errors[name].join(" ")));
    input.setAttribute("aria-describedby", id);
    input.closest("details")?.setAttribute("open", "");
  }
  return Object.keys(errors).some((name) => name in inputs);
}

/** @param {string[]} sentences The server's warnings about filters that can match nothing. */
export const warningLines = (sentences) =>
  sentences.map((each) => h("p", { class: "verdict partial", role: "status" }, each));

/**
 * A list that shares its screen starts short.
 * @param {string | undefined} cursor
 */
export const shortFirstPage = (cursor) => ({ cursor, limit: cursor ? 50 : 10 });
