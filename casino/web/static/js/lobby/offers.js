// What is on offer: the open tables, as they change.

import { api, casino } from "../core/api.js";
import { useAbortable, useState } from "../ui/hooks.js";

/** @typedef {Schemas["Lobby"]} Lobby */
/** @typedef {Lobby["house_tables"][number]} HouseTable */
/** @typedef {Lobby["tables"][number]} OpenTable A listed room, or a club's table. */
/** @typedef {{game: Game, table: TableModule}} Offered A game, and the module that words its stakes. */
/** @typedef {Map<string, Offered>} Offers By the game's id. */

/** @param {AbortSignal} signal */
export const loadLobby = (signal) => api("get", "/v1/lobby", { signal });

/**
 * The lobby as it changes. That is often, so it is followed only while the tab is in view.
 * @param {Lobby} first
 */
export function useLobby(first) {
  const [lobby, setLobby] = useState(first);
  const [isHidden, setHidden] = useState(document.hidden);
  useAbortable(
    (signal) => {
      document.addEventListener("visibilitychange", () => setHidden(document.hidden), { signal });
      // The only refusal is of the token, which signs the player out.
      if (!isHidden) casino.followLobby({ onUpdate: setLobby, onError: () => {}, signal });
    },
    [isHidden],
  );
  return lobby;
}

/**
 * How many people a newcomer would sit with. It is 0 where there is no seat for them.
 * @param {HouseTable | OpenTable} table
 */
export const companyAt = ({ seats, free_seats }) => (free_seats ? seats - free_seats : 0);
