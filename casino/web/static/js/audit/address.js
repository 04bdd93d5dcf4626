// A screen's filters live in its address, so that Back, a reload and a pasted link all keep them.

import { currentPath, pageState } from "../core/router.js";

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

/** @param {UrlFilters} filters Noted without building the screen again, which would take the focus. */
export function saveFiltersInUrl(filters) {
  history.replaceState(history.state, "", `#${withQuery(currentPath().split("?")[0], filters)}`);
  pageState().pages = 1;
}
