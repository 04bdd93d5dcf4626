import { phrase } from "../core/format.js";
import { loadGames } from "../core/games.js";

/**
 * Gives a way to name any game, even one that has since left the lobby.
 * @param {Game[]} games
 * @returns {(id: string) => string}
 */
export const gameNamer = (games) => (id) =>
  games.find((game) => game.id === id)?.name ?? phrase(id);

/** @param {AbortSignal} signal */
export const loadGameNamer = async (signal) => gameNamer(await loadGames(signal));
