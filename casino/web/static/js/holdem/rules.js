import { api } from "../core/api.js";

/**
 * Hold'em's entry in the lobby, with the rules and timers in force.
 * @param {AbortSignal} signal
 */
export async function loadHoldem(signal) {
  const game = await api("get", "/v1/games/{game}", { path: { game: "holdem" }, signal });
  if (game.id !== "holdem") throw new Error(`Asked for Hold'em, and got ${game.id}.`);
  return game;
}
