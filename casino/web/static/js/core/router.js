// Shows the screen that the address names. Addresses live after the #, so any of them reloads.

import { byId } from "../ui/dom.js";

/** @type {(path: string, signal: AbortSignal) => Promise<HTMLElement>} */
let build;
let visit = new AbortController();

/** @param {typeof build} builder */
export function startRouter(builder) {
  build = builder;
  addEventListener("hashchange", showScreen);
  return showScreen();
}

export async function showScreen() {
  visit.abort();
  const { signal } = (visit = new AbortController());
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  const main = byId("screen");
  // The old screen stays up while the new one loads, but it is no longer listening.
  main.inert = true;
  const screen = await build(location.hash.slice(1) || "/", signal);
  if (signal.aborted) return;
  main.inert = false;
  main.replaceChildren(screen);
  setTitle(screen.querySelector("h1")?.textContent);
  scrollTo(0, 0);
  const first = screen.querySelector("[autofocus]");
  (first instanceof HTMLElement ? first : main).focus({ preventScroll: true });
}

/** @param {string | null | undefined} title */
export function setTitle(title) {
  document.title = title ? `${title} · Casino Tables` : "Casino Tables";
}

/**
 * @param {string} path
 * @param {{replace?: boolean}} [how] With `replace`, Back skips the screen being left.
 */
export function go(path, { replace = false } = {}) {
  if (location.hash === `#${path}`) showScreen();
  else if (replace) location.replace(`#${path}`);
  else location.hash = path;
}
