// A game's stylesheets apply only while its table is on screen, so they cannot spoil another's.

import { byId, h } from "../ui/dom.js";

/** @type {Map<string, HTMLLinkElement[]>} */
const sheets = new Map();

/**
 * @param {string} game
 * @param {string[]} names
 * @param {URL} beside
 */
export function loadStyles(game, names, beside) {
  const links = names.map((name) =>
    h("link", { rel: "stylesheet", href: new URL(name, beside).href, media: "not all" }),
  );
  sheets.set(game, links);
  document.head.append(...links);
  /** @param {HTMLLinkElement} link */
  const loaded = (link) =>
    new Promise((done, fail) => {
      link.addEventListener("load", done);
      link.addEventListener("error", () => fail(new Error(`${link.href} did not load.`)));
    });
  return Promise.all(links.map(loaded));
}

/**
 * @param {string} game
 * @param {boolean} used
 */
export function useStyles(game, used) {
  for (const link of sheets.get(game) ?? []) link.media = used ? "all" : "not all";
}

// Not as the player leaves, since the old screen stays up while the new one loads.
new MutationObserver(() => {
  const shown = byId("screen").querySelector("[data-table]")?.getAttribute("data-table");
  for (const game of sheets.keys()) if (game !== shown) useStyles(game, false);
}).observe(byId("screen"), { childList: true });
