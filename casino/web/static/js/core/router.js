// Shows the screen that the URL names. Paths come after the #, so any of them can be reloaded.

import { render } from "../../vendor/preact.js";
import { byId } from "../ui/focus.js";
import { followHeading } from "./title.js";
import { randomHex } from "./util.js";

/**
 * Where the player was on a screen, to restore when they come Back to it.
 * @typedef {object} PageState
 * @property {number} scroll
 * @property {number} pages How many its list had shown.
 * @property {string | null} link The `href` of the link that had the focus.
 * @property {string | null} cameFrom The screen that Back leads to, if it is one of ours.
 */

/** @type {Map<string, PageState>} */
const pageStates = new Map();
/** @type {(path: string, signal: AbortSignal) => Promise<VNode>} */
let build;
let visit = new AbortController();
/** @type {{path: string, state: PageState} | null} */
let current = null;
let hasMoved = false;

export const currentPath = () => location.hash.slice(1) || "/";

/**
 * Whether the player has gone nowhere since a reload. A browser that will not say counts as
 * reloaded, or the page might reload for ever.
 */
export function wasJustReloaded() {
  const [arrival] = performance.getEntriesByType("navigation");
  const how = /** @type {PerformanceNavigationTiming | undefined} */ (arrival)?.type ?? "reload";
  return how === "reload" && !hasMoved;
}

/** Aborts when the player leaves this screen, so that a late answer can be ignored. */
export const screenSignal = () => visit.signal;

/** @returns {PageState} */
export function pageState() {
  if (typeof history.state !== "string") history.replaceState(randomHex(), "");
  const fresh = { scroll: 0, pages: 1, link: null, cameFrom: current?.path ?? null };
  const found = pageStates.get(history.state) ?? fresh;
  pageStates.set(history.state, found);
  return found;
}

/** @param {typeof build} builder */
export function startRouter(builder) {
  build = builder;
  followHeading(byId("screen"));
  // The browser would scroll before the screen has loaded.
  history.scrollRestoration = "manual";
  addEventListener("hashchange", () => ((hasMoved = true), showScreen()));
  return showScreen();
}

export async function showScreen() {
  visit.abort();
  const { signal } = (visit = new AbortController());
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  const [main, path, here] = [byId("screen"), currentPath(), pageState()];
  const link = main.querySelector("a:focus")?.getAttribute("href") ?? null;
  if (current && !main.inert) Object.assign(current.state, { scroll: scrollY, link });
  // The old screen stays up while the new one loads, but it is no longer listening.
  main.inert = true;
  const screen = await build(path, signal);
  if (signal.aborted) return;
  current = { path, state: here };
  main.inert = false;
  // Each visit starts afresh, with none of the last screen's state.
  render(null, main);
  main.replaceChildren(); // Before the first, it has the markup's own words.
  render(screen, main);
  scrollTo(0, here.scroll);
  const links = [...main.querySelectorAll("a")];
  const same = links.find((each) => each.getAttribute("href") === (here.link ?? link));
  const first = main.querySelector("[autofocus]") ?? same;
  (first instanceof HTMLElement ? first : main).focus({ preventScroll: true });
}

/**
 * @param {string} path
 * @param {{replace?: boolean}} [how] With `replace`, Back skips the screen being left.
 */
export function navigate(path, { replace = false } = {}) {
  if (location.hash === `#${path}`) showScreen();
  else if (replace) location.replace(`#${path}`);
  else location.hash = path;
}

/** @param {string} fallback For a player who came straight to this screen. */
export function goBack(fallback) {
  if (pageState().cameFrom) history.back();
  else navigate(fallback);
}
