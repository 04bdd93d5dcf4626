// Animates a Stud hand: the deal, then the bet or fold and the dealer's reveal.

import {
  arrive,
  beginScene,
  depart,
  isSkipping,
  pause,
  pop,
  sound,
  turnUp,
} from "/static/js/kit.js";

/** @import { studFelt, StudScene } from "./felt.js" */

/** @typedef {ReturnType<typeof studFelt>["parts"]} Parts */

/** @param {Parts} parts With the new hand already drawn. */
export function showDeal({ player, dealer, shoe }) {
  beginScene();
  sound("card");
  const cards = [...player.children, ...dealer.children];
  return Promise.all(cards.map((card, n) => arrive(card, shoe, n * 55)));
}

/**
 * @param {Parts} parts
 * @param {(scene: StudScene) => void} draw
 * @param {StudScene} last How the hand ended.
 */
export async function showEnding(parts, draw, last) {
  const { table, result } = last;
  beginScene();
  if (!table || !result?.dealer_hand) {
    await depart(parts.ante.firstElementChild ?? parts.ante, parts.shoe);
    return;
  }
  /** @param {number} count */
  const drawShowing = (count) => {
    const dealer_cards = table.dealer_cards.map((card, place) => (place < count ? card : null));
    draw({ ...last, table: { ...table, dealer_cards }, result: null });
  };
  drawShowing(1);
  sound("chips");
  await arrive(parts.bet.children[0], parts.reserve);
  for (let place = 1; place < table.dealer_cards.length; place++) {
    // The last card decides most hands, so it gets the longest wait.
    await pause(place === table.dealer_cards.length - 1 ? 420 : 90);
    drawShowing(place + 1);
    if (!isSkipping()) sound("card");
    await turnUp(parts.dealer.children[place]);
  }
  await pause(200);
}

/** @param {Parts} parts With the result already drawn. */
export function showPayout({ wagers, shoe }) {
  for (const winnings of wagers.querySelectorAll(".pile + .pile")) arrive(winnings, shoe);
  for (const figure of wagers.querySelectorAll(".spot-net")) pop(figure);
}
