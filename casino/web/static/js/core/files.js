// The page's own files: where they are, and loading more of them.
// All come from the version that the page began with, so old modules never meet new ones.

import { childAborter, sleep } from "./util.js";

const STALLED_SECONDS = 20;
const ASKING_SECONDS = 3;

/** Code or styles did not arrive. A browser remembers a failed import, so only a reload helps. */
export class LoadError extends Error {}

/** @param {string} name In `static`. */
export const fileUrl = (name) => new URL(`../../${name}`, import.meta.url).href;

/**
 * @template T
 * @param {number} seconds
 * @param {Promise<T>} loading
 * @returns {Promise<T | void>} Nothing, if it takes longer.
 */
export function within(seconds, loading) {
  const waiting = childAborter();
  return Promise.race([loading, sleep(seconds, waiting.signal)]).finally(() => waiting.abort());
}

/**
 * Throws `LoadError` if it fails or stalls.
 * @template M
 * @param {Promise<M>} module
 */
export async function loadCode(module) {
  const loaded = await within(STALLED_SECONDS, module).catch((error) => {
    console.error("Part of the page did not load.", error);
  });
  if (!loaded) throw new LoadError();
  return loaded;
}

/** @param {Promise<unknown>} module Likely to be next. A failure shows only once it is needed. */
export const preload = (module) => void module.catch(() => {});

/** @type {Map<string, Promise<unknown>>} */
const stylesheets = new Map();

/**
 * Gives the module once its styles apply, so that its screen never shows without them.
 * @template M
 * @param {Promise<M>} module
 * @param {...string} names In `css`.
 */
export async function withStyles(module, ...names) {
  for (const name of names.filter((each) => !stylesheets.has(each))) {
    const link = document.createElement("link");
    Object.assign(link, { rel: "stylesheet", href: fileUrl(`css/${name}`) });
    stylesheets.set(name, addStylesheet(link));
  }
  const [loaded] = await Promise.all([module, ...names.map((name) => stylesheets.get(name))]);
  return loaded;
}

/** @param {HTMLLinkElement} link */
export const addStylesheet = (link) =>
  new Promise((done, fail) => {
    link.addEventListener("load", done);
    link.addEventListener("error", () => fail(new LoadError(`${link.href} did not load.`)));
    document.head.append(link);
  });

/**
 * Asks for a file of this version, which the server has only until it is upgraded.
 * @returns {Promise<"same" | "upgraded" | "unreachable">}
 */
export async function serverState() {
  const asking = fetch(import.meta.url, { method: "HEAD", cache: "no-store" });
  const answer = await within(ASKING_SECONDS, asking).catch(() => {});
  if (answer?.status === 404) return "upgraded";
  return answer?.ok ? "same" : "unreachable";
}
