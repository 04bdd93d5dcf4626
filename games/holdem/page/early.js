// What can be chosen before the player's turn.

import { coins } from "/static/js/kit.js";

/**
 * @param {HoldemScene} scene
 * @returns {EarlyChoice[]}
 */
export function early({ table, me }) {
  const mine = table?.seats.find(({ seat }) => seat === me);
  if (!table || !mine || mine.folded || mine.all_in) return [];
  const { street, seats, actions, big_blind } = table;
  // A short big blind does not lower the price.
  const bet = Math.max(street === "preflop" ? big_blind : 0, ...seats.map((each) => each.bet));
  const amount = Math.min(bet - mine.bet, mine.stack);
  const played = actions.filter((each) => each.seat === me && each.street === street).length;
  const checkOrFold = {
    label: "Check/fold",
    // It pays nothing, so it stands at any price: that is what sets it apart from Check.
    against: `${street}/${played}`,
    actions: [{ type: "check" }, { type: "fold" }],
  };
  // They have no turn coming unless somebody raises.
  if (played && !amount) return [];
  const against = `${street}/${bet}/${played}`;
  const call = `Call ${coins(amount)}${amount === mine.stack ? ", all-in" : ""}`;
  return [
    checkOrFold,
    amount
      ? { label: call, against, actions: [{ type: "call", amount }] }
      : { label: "Check", against, actions: [{ type: "check" }] },
  ];
}
