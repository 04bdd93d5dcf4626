// How each event changes what the felt shows. Nothing here touches the page.

/**
 * @param {HoldemScene} scene
 * @param {HoldemEvent} event
 * @param {Schemas["HoldemResult"] | null} result
 * @returns {HoldemScene}
 */
export function advance(scene, event, result) {
  const after = { ...scene, table: tableAfter(scene.table, event) };
  if (event.type === "hand_dealt") return { ...after, result: null, voided: false };
  if (event.type === "player_acted") return { ...after, toAct: null };
  return event.type === "pot_awarded" && result ? { ...after, result } : after;
}

/**
 * The table after an event. One that is not about the table, or is new to us, changes nothing.
 * @param {HoldemTable | null} before
 * @param {HoldemEvent} event
 * @returns {HoldemTable | null}
 */
function tableAfter(before, event) {
  if (event.type === "hand_dealt") return emptyTable(event, before);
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
    case "antes_posted":
      table.pots = event.pots;
      for (const { seat, amount, stack, all_in } of event.antes) {
        table.pot += amount;
        update(seat, () => ({ stack, all_in }));
      }
      break;
    case "blind_posted":
      if (event.blind !== "posted") table[`${event.blind}_blind_seat`] = event.seat;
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
      // The next snapshot names it again, once every card that it counts has been turned up.
      table.your_hand = null;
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
 * @param {HoldemTable | null} last The hand before.
 * @returns {HoldemTable}
 */
function emptyTable({ button, seats }, last) {
  const waiting = { cards: null, bet: 0, folded: false, all_in: false };
  return {
    button,
    // The events that follow say who posts the blinds. None tells of a dead small blind, so the seat
    // that it would be due from (T6) is kept on show until then.
    small_blind_seat: seats.length > 2 ? (last?.big_blind_seat ?? -1) : -1,
    big_blind_seat: -1,
    small_blind: 0,
    big_blind: 0,
    ante: 0,
    street: "preflop",
    board: [],
    your_hand: null,
    pot: 0,
    pots: [],
    seats: seats.map((each) => ({ ...each, ...waiting })).toSorted((a, b) => a.seat - b.seat),
    actions: [],
  };
}

/**
 * @param {Schemas["HoldemResult"] | null} result
 * @param {number} seat
 */
export const shownHand = (result, seat) =>
  result?.seats.find((each) => each.seat === seat)?.hand ?? null;

/**
 * The seat that the small blind was due from, if nobody there was dealt in.
 * @param {HoldemTable | null} table
 */
export function deadSmallBlind(table) {
  if (!table || table.small_blind_seat < 0) return null;
  return isDealtIn(table, table.small_blind_seat) ? null : table.small_blind_seat;
}

/** @type {(table: HoldemTable, seat: number) => boolean} */
export const isDealtIn = ({ seats }, seat) => seats.some((each) => each.seat === seat);
