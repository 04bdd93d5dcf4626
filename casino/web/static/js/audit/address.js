// A screen's filters live in its address, so that Back, a reload and a pasted link all keep them.

import { currentPath, place } from "../core/router.js";

/** @typedef {Record<string, string | undefined>} Asked */

/** @returns {Asked} */
export const asked = () =>
  Object.fromEntries(new URLSearchParams(currentPath().replace(/^[^?]*/, "")));

/**
 * The zone is left out: it is the reader's own setting.
 * @param {string} path
 * @param {Asked} filters
 */
export function addressOf(path, filters) {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(filters)) {
    if (value && name !== "tz") search.set(name, value);
  }
  return String(search) ? `${path}?${search}` : path;
}

/** @param {Asked} filters Noted without building the screen again, which would take the focus. */
export function keepInAddress(filters) {
  history.replaceState(history.state, "", `#${addressOf(currentPath().split("?")[0], filters)}`);
  place().pages = 1;
}
