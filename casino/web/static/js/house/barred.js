// What keeps a player from a house game, for as long as it does.

import { closedMessage } from "../core/games.js";
import { useGame, useProfile } from "../core/standing.js";
import { breakMessage, suspensionMessage } from "../ui/error-text.js";

/**
 * @param {Game} first As the screen loaded it.
 * @param {boolean} hasHand One that is on the table may be finished, unless the player is suspended.
 * @returns {{headline: string, reason: string} | null}
 */
export function useBar(first, hasHand) {
  const me = useProfile();
  const game = useGame(first);
  if (me?.suspended) {
    return { headline: "Suspended", reason: suspensionMessage(me.suspension_reason ?? "") };
  }
  if (hasHand) return null;
  if (me?.break_until) return { headline: "On a break", reason: breakMessage(me.break_until) };
  return game.enabled ? null : { headline: "Closed", reason: closedMessage(game) };
}
