// Animates Hold'em's events.

import { arrive, depart, isSkipping, pause, pop, sound, stake, turnUp } from "/static/js/kit.js";

/** @import { HoldemFelt } from "./felt.js" */

/**
 * @param {HoldemFelt} felt Showing `before`; it is left showing `after`.
 * @param {HoldemEvent} event
 * @param {HoldemScene} before
 * @param {HoldemScene} after
 */
export async function show(felt, event, before, after) {
  const seat = "seat" in event ? felt.seats.get(event.seat)?.parts : undefined;
  /** @type {typeof sound} */
  const play = (name) => void (isSkipping() || sound(name));

  // Whatever leaves the table moves before the table is redrawn, and whatever arrives, after.
  if (event.type === "bets_gathered") {
    await pause(280);
    play("chips");
    await Promise.all([...felt.seats.values()].map(({ parts }) => depart(parts.bet, felt.pot)));
  } else if (event.type === "player_acted" && event.action === "fold" && seat) {
    play("card");
    if (event.seat !== after.me) await depart(seat.cards, felt.board);
  } else if (event.type === "pot_awarded") {
    felt.draw({ ...before, result: null });
    await pause(event.pot ? 150 : 450);
    play(event.winners.some((each) => each.seat === after.me) ? "win" : "chips");
    await Promise.all(event.winners.map((winner) => moveChips(felt, winner, depart)));
  }
  felt.draw(after);

  if (event.type === "hand_dealt") {
    play("card");
    const hands = event.seats.map((each) => felt.seats.get(each.seat)?.parts.cards.children);
    const cards = [0, 1].flatMap((lap) => hands.flatMap((hand) => hand?.item(lap) ?? []));
    await Promise.all(cards.map((card, n) => arrive(card, felt.board, n * 45)));
  } else if (event.type === "antes_posted") {
    play("chips");
    await Promise.all(event.antes.map((ante) => moveChips(felt, ante, arrive)));
  } else if (event.type === "board_dealt") {
    play("card");
    await turnUpAll([...felt.board.children].slice(-event.cards.length));
    const runningOut = after.table?.seats.some((each) => each.all_in);
    await pause(runningOut ? 700 : 100);
  } else if (seat && (event.type === "cards_dealt" || event.type === "cards_shown")) {
    if (event.type === "cards_shown" && event.seat === after.me) return;
    play("card");
    await turnUpAll([...seat.cards.children]);
  } else if (seat && (event.type === "blind_posted" || event.type === "player_acted")) {
    if (event.type === "player_acted" && event.action === "fold") return;
    play(event.amount ? "chips" : "knock");
    const moving = event.amount ? arrive(seat.bet, seat.plate) : pop(seat.tag);
    if (event.type === "player_acted") await moving;
  }
}

/** @param {Element[]} cards */
const turnUpAll = (cards) => Promise.all(cards.map((card, n) => turnUp(card, n * 110)));

/**
 * Between the pot and a seat.
 * @param {HoldemFelt} felt
 * @param {Schemas["HoldemChips"]} whose
 * @param {typeof depart} move
 */
async function moveChips(felt, { seat, amount }, move) {
  const [chips, plate] = [stake(amount), felt.seats.get(seat)?.parts.plate];
  if (!chips || !plate) return;
  chips.classList.add("pushed");
  felt.pot.append(chips);
  await move(chips, plate);
  chips.remove();
}
