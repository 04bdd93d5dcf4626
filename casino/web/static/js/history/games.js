import { api } from "../core/api.js";
import { phrase } from "../core/words.js";

/**
 * Gives a way to name any game, even one that has since left the lobby.
 * @param {AbortSignal} signal
 * @returns {Promise<(id: string) => string>}
 */
export async function gameNames(signal) {
  const { items } = await api("get", "/v1/games", { signal });
  return (id) => items.find((game) => game.id === id)?.name ?? phrase(id);
}
