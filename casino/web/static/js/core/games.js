// The lobby's entries, with the rules and timers in force.

import { api } from "./api.js";
import { phrase } from "./format.js";

/**
 * @param {AbortSignal} [signal]
 * @returns {Promise<Game[]>}
 */
export const loadGames = async (signal) => (await api("get", "/v1/games", { signal })).items;

/**
 * @param {string} game
 * @param {AbortSignal} signal
 * @returns {Promise<Game>}
 */
export const loadGame = (game, signal) =>
  api("get", "/v1/games/{game}", { path: { game }, signal });

/** @param {Game} game One that is switched off. */
export const closedMessage = ({ reason }) =>
  reason ? `This table is closed for now: ${reason}` : "This table is closed for now.";

/**
 * Gives a function from a game's id to its name, even for a game that has been removed.
 * @param {Game[]} games
 * @returns {(id: string) => string}
 */
export const gameNamer = (games) => (id) =>
  games.find((game) => game.id === id)?.name ?? phrase(id);

/** @param {AbortSignal} signal */
export const loadGameNamer = async (signal) => gameNamer(await loadGames(signal));
