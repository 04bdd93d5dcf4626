// When each card that the player saw must have come off the deck, by each game's rules.

/** @import { Dealt } from "./verify.js" */

/** After the private cards: a burn, the flop, a burn, the turn, a burn, the river. */
const BOARD = [1, 2, 3, 5, 7];

/**
 * @param {PastHand} hand
 * @returns {Dealt[] | null} Null when this page cannot tell.
 */
export function cardsSeen(hand) {
  if (!hand.table) return null;
  if (hand.game === "caribbean-stud") return inStud(hand.table);
  if (hand.game === "holdem") return inHoldem(hand.table);
  return null;
}

/**
 * Five to the player, then five to the dealer, up card first.
 * @param {Schemas["CaribbeanStudTable"]} table
 */
const inStud = (table) => [
  ...placed(table.player_cards, (place) => place),
  ...placed(table.dealer_cards, (place) => 5 + place),
];

/**
 * One at a time, twice round, from the seat after the button.
 * @param {HoldemTable} table
 */
function inHoldem({ seats, button, board }) {
  const round = [...seats.filter((s) => s.seat > button), ...seats.filter((s) => s.seat <= button)];
  return [
    ...round.flatMap(({ cards }, turn) => placed(cards ?? [], (lap) => lap * round.length + turn)),
    ...placed(board, (place) => 2 * round.length + BOARD[place]),
  ];
}

/**
 * @param {(string | null)[]} cards
 * @param {(place: number) => number} indexOf
 * @returns {Dealt[]}
 */
const placed = (cards, indexOf) =>
  cards.flatMap((card, place) => (card ? [[indexOf(place), card]] : []));
