// What the felt shows, and how each event changes it. Nothing here touches the page.

import { myId } from "../core/session.js";

/**
 * @typedef {object} Person
 * @property {number} seat
 * @property {string} name
 * @property {string} [id]
 * @property {boolean} computer
 * @property {boolean} [silent]
 * @property {boolean} [covered]
 * @property {boolean} [ready] Has chosen Next hand.
 */

/**
 * @typedef {object} Scene
 * @property {Person[]} people By seat, those with no chips included.
 * @property {number | null} me
 * @property {HoldemTable | null} table
 * @property {Schemas["HoldemResult"] | null} result
 * @property {boolean} [voided]
 * @property {number | null} toAct
 * @property {{deadline: string, seconds: number} | null} clock
 */

/** @param {Room} room */
export const isRunning = ({ status }) => status === "playing" || status === "review";

/**
 * @param {Room} room
 * @param {number} turnSeconds
 * @returns {Scene}
 */
export function sceneOf(room, turnSeconds) {
  const { hand, deadline } = room;
  // Seats change hands once a match is over, but its standings remember who sat where. Until then,
  // someone who has left keeps their place for as long as their hand is on show.
  const dealtAt = (/** @type {number} */ seat) => hand?.players.find((each) => each.seat === seat);
  const seats =
    room.match?.standings ??
    room.seats.map((each) => (each.kind === "empty" && dealtAt(each.seat)) || each);
  return {
    ...company(seats, room.status === "review"),
    table: hand?.table ?? null,
    result: hand?.status === "settled" ? hand.result : null,
    voided: hand?.status === "voided",
    toAct: hand?.to_act ?? null,
    clock: deadline ? { deadline, seconds: turnSeconds } : null,
  };
}

/**
 * @param {(Schemas["Seat"] | Schemas["DealtPlayer"])[]} seats
 * @param {boolean} [reviewing]
 */
export function company(seats, reviewing = false) {
  const people = seats
    .filter(({ kind }) => kind !== "empty")
    .map((each) => ({
      seat: each.seat,
      name: each.name ?? "",
      id: each.player?.id,
      computer: each.kind === "computer",
      covered: "covered" in each && each.covered,
      silent: "silent" in each && each.silent,
      ready: "ready" in each && each.ready && reviewing,
    }))
    .sort((a, b) => a.seat - b.seat);
  return { people, me: people.find(({ id }) => id === myId())?.seat ?? null };
}

/**
 * The table after an event. One that is not about the table, or is new to us, changes nothing.
 * @param {HoldemTable | null} before
 * @param {RoomEvent} event
 * @returns {HoldemTable | null}
 */
export function tableAfter(before, event) {
  if (event.type === "hand_dealt") return emptyTable(event);
  if (!before) return null;
  const table = structuredClone(before);
  /**
   * @param {number} number
   * @param {(seat: Schemas["HoldemTableSeat"]) => Partial<Schemas["HoldemTableSeat"]>} change
   */
  const update = (number, change) => {
    const seat = table.seats.find((each) => each.seat === number);
    if (seat) Object.assign(seat, change(seat));
  };
  switch (event.type) {
    case "blind_posted":
      table[`${event.blind}_blind_seat`] = event.seat;
      table.pot += event.amount;
      update(event.seat, () => ({ bet: event.amount, stack: event.stack, all_in: event.all_in }));
      break;
    case "cards_dealt":
    case "cards_shown":
      update(event.seat, () => ({ cards: event.cards }));
      break;
    case "player_acted": {
      const { seat, street, action, amount, to, stack, all_in } = event;
      table.pot += amount;
      table.actions.push({ seat, street, type: action, amount, to, all_in });
      update(seat, () => ({ bet: to, stack, all_in, folded: action === "fold" }));
      break;
    }
    case "bet_returned":
      table.pot -= event.amount;
      update(event.seat, ({ bet }) => ({
        bet: bet - event.amount,
        stack: event.stack,
        all_in: false,
      }));
      break;
    case "bets_gathered":
      table.pots = event.pots;
      for (const seat of table.seats) seat.bet = 0;
      break;
    case "board_dealt":
      table.street = event.street;
      table.board.push(...event.cards);
      break;
    case "pot_awarded":
      table.pot -= event.amount;
      table.pots.shift();
      for (const { seat, amount } of event.winners) {
        update(seat, ({ stack }) => ({ stack: stack + amount }));
      }
      break;
  }
  return table;
}

/**
 * @param {Schemas["HoldemHandDealtEvent"]} dealt
 * @returns {HoldemTable}
 */
function emptyTable({ button, seats }) {
  const waiting = { cards: null, bet: 0, folded: false, all_in: false };
  return {
    button,
    // The events that follow say who posts the blinds.
    small_blind_seat: -1,
    big_blind_seat: -1,
    small_blind: 0,
    big_blind: 0,
    street: "preflop",
    board: [],
    pot: 0,
    pots: [],
    seats: seats.map((each) => ({ ...each, ...waiting })).toSorted((a, b) => a.seat - b.seat),
    actions: [],
  };
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
export const nameAt = ({ people }, seat) =>
  people.find((person) => person.seat === seat)?.name ?? `Seat ${seat + 1}`;

/**
 * @param {Schemas["HoldemResult"] | null} result
 * @param {number} seat
 */
export const shownHand = (result, seat) =>
  result?.seats.find((each) => each.seat === seat)?.hand ?? null;
