// Loads each game's own module and stylesheets. The generic table supplies what it leaves out.
// A module that fails is disabled until the page is reloaded, and the generic table takes over.

import { addStylesheet, fileUrl, LoadError, serverState, within } from "../core/files.js";
import { loadGames } from "../core/games.js";
import { showScreen, wasJustReloaded } from "../core/router.js";
import { isCard } from "../generic/layout.js";
import { genericTable } from "../generic/table.js";
import { byId } from "../ui/focus.js";
import { notify } from "../ui/toasts.js";
import { h } from "./nodes.js";

/** How long a screen waits for a module. A list can do without one. */
const TIMEOUT_SECONDS = { table: 15, list: 3 };
/** A failure here spoils only one event, and the next snapshot repairs it. */
const MAY_FAIL = ["advance", "narrate", "show"];

/** @type {Map<string, Promise<TableModule>>} */
const loading = new Map();
/** @type {Set<string>} */
const disabled = new Set();
/** @type {Set<string>} The games of which a file did not arrive. */
const incomplete = new Set();
/** @type {{id: string, signal: AbortSignal} | null} */
let onScreen = null;

/**
 * For a list, such as the lobby: only `table.js`, without its `loadTable` and its stylesheets.
 * @param {Game} game
 */
export const summaryFor = async (game) =>
  (await loadWithin(TIMEOUT_SECONDS.list, game, "summary")) ?? genericTable;

/**
 * Every game with its summary, by the game's id.
 * @param {AbortSignal} signal
 */
export async function loadOffers(signal) {
  const games = await loadGames(signal);
  const tables = await Promise.all(games.map(summaryFor));
  return new Map(games.map((game, n) => [game.id, { game, table: tables[n] }]));
}

/**
 * The whole module, for a screen that can do without it.
 * @param {Game} game
 */
export const tableFor = async (game) =>
  (await loadWithin(TIMEOUT_SECONDS.list, game, "whole")) ?? genericTable;

/**
 * For a screen that draws the table, and marks it with `data-table`.
 * @param {Game} game
 * @param {AbortSignal} signal
 */
export async function openTable(game, signal) {
  const table = await loadWithin(TIMEOUT_SECONDS.table, game, "whole");
  const own = table && !disabled.has(game.id);
  // After a dropped file or an upgrade nothing is wrong with the table, and a reload brings it.
  if (incomplete.has(game.id) && !wasJustReloaded()) throw new LoadError();
  if (!own && (await serverState()) === "upgraded") throw new LoadError();
  signal.throwIfAborted();
  onScreen = own && game.links.table ? { id: game.id, signal } : null;
  useStyles(game.id, Boolean(own));
  if (own) return table;
  notify(`${game.name}'s own table failed, so this is a plain one. Reload to try it again.`);
  return genericTable;
}

/**
 * Disables a game's module, and draws its screen again without it.
 * @param {unknown} error
 * @param {string} [id] The game on screen, unless given.
 */
export function disableModule(error, id = onScreen?.id) {
  if (!id || disabled.has(id)) return;
  console.error(`The table of ${id} failed.`, error);
  disabled.add(id);
  const visit = onScreen?.id === id ? onScreen.signal : null;
  if (visit) setTimeout(() => visit.aborted || showScreen());
}

/**
 * @param {number} seconds
 * @param {Game} game
 * @param {"summary" | "whole"} part
 * @returns {Promise<TableModule | void>}
 */
async function loadWithin(seconds, game, part) {
  if (!game.links.table) return genericTable;
  const key = `${game.id}/${part}`;
  const table = loading.get(key) ?? load(game, part);
  loading.set(key, table);
  return within(seconds, table);
}

/**
 * @param {Game} game
 * @param {"summary" | "whole"} part
 * @returns {Promise<TableModule>}
 */
async function load({ id, links }, part) {
  try {
    // Of this page's version, even if the server has moved on.
    const url = fileUrl(links.table.replace("/static/", ""));
    /** @type {Partial<TableModule>} */
    let own = await import(url);
    if (part === "whole") {
      const [rest] = await Promise.all([own.loadTable?.(), loadStyles(id, own.styles ?? [], url)]);
      own = { ...own, ...rest };
    }
    const invalid = [...Object.keys(genericTable), "house"].find(
      (name) => name in own && typeof (/** @type {Json} */ (own)[name]) !== "function",
    );
    if (invalid) throw new Error(`${invalid} must be a function.`);
    return { ...genericTable, ...withFallback(id, own, genericTable) };
  } catch (error) {
    // An import that cannot be fetched fails with a TypeError.
    if (error instanceof TypeError || error instanceof LoadError) incomplete.add(id);
    disableModule(error, id);
    return genericTable;
  }
}

/**
 * A copy whose functions never throw. Where one fails, that of `fallback` answers instead.
 * @param {string} id
 * @param {Json} own
 * @param {Json} fallback
 * @returns {Json}
 */
function withFallback(id, own, fallback = {}) {
  /** @type {(name: string) => (...values: any[]) => unknown} */
  const guarded =
    (name) =>
    (...values) => {
      try {
        if (!disabled.has(id)) return checkShape(id, name, own[name](...values));
      } catch (error) {
        disableModule(error, id);
      }
      return fallback[name]?.(...values);
    };
  // A class keeps its methods on its prototype.
  const holders = [own, Object.getPrototypeOf(own)].filter(
    (each) => each && each !== Object.prototype,
  );
  const names = holders.flatMap(Object.getOwnPropertyNames);
  const members = names.map((name) => {
    if (typeof own[name] !== "function") return [name, own[name]];
    return [name, MAY_FAIL.includes(name) ? own[name].bind(own) : guarded(name)];
  });
  return Object.fromEntries(members);
}

/**
 * Checks the answers that the page relies on. A felt's or a house's methods get wrapped too.
 * @param {string} id
 * @param {string} name
 * @param {any} answer
 */
function checkShape(id, name, answer) {
  /** @type {Record<string, () => boolean>} */
  const shapes = {
    felt: () => answer.node instanceof Element && typeof answer.draw === "function",
    house: () => answer.stage instanceof Element && typeof answer.draw === "function",
    lobby: () => typeof answer.terms === "string",
    turn: () => "controls" in answer,
    stakesInWords: () => typeof answer === "string",
    early: () => answer.every((/** @type {any} */ choice) => Array.isArray(choice.actions)),
    myCards: () => answer.every((/** @type {any} */ card) => card === null || isCard(card)),
    cardsDealt: () => answer === null || answer.every(Array.isArray),
  };
  if (shapes[name]?.() === false) throw new TypeError(`${name}() gave the wrong kind of answer.`);
  return name === "felt" || name === "house" ? withFallback(id, answer) : answer;
}

// A game's stylesheets apply only while its table is on screen, so they cannot spoil another's.

/** @type {Map<string, HTMLLinkElement[]>} */
const sheets = new Map();

/**
 * @param {string} game
 * @param {string[]} names
 * @param {string} beside
 */
function loadStyles(game, names, beside) {
  const links = names.map((name) =>
    h("link", { rel: "stylesheet", href: new URL(name, beside).href, media: "not all" }),
  );
  sheets.set(game, links);
  return Promise.all(links.map(addStylesheet));
}

/**
 * @param {string} game
 * @param {boolean} used
 */
function useStyles(game, used) {
  for (const link of sheets.get(game) ?? []) link.media = used ? "all" : "not all";
}

// Styles go off once the screen is replaced, since the old one stays up while the new one loads.
new MutationObserver(() => {
  const shown = byId("screen").querySelector("[data-table]")?.getAttribute("data-table");
  for (const game of sheets.keys()) if (game !== shown) useStyles(game, false);
}).observe(byId("screen"), { childList: true });
