// Plays a room's events out on the felt, one at a time. The events only say how things got here:
// each answer ends by drawing its snapshot, so a missed or unknown event cannot spoil the table.

import { holdWallet } from "../core/wallet.js";
import { arrive, beginScene, depart, hurry, isSkipping, pause, pop, turnUp } from "../ui/motion.js";
import { stake } from "../ui/pieces.js";
import { sound } from "../ui/sound.js";
import { narrate } from "./commentary.js";
import { company, sceneOf, tableAfter } from "./scene.js";

/** @import { Felt } from "./felt.js" */
/** @import { Scene } from "./scene.js" */

/** More than this behind, a player wants to see the table as it is now. */
const LONGEST_BACKLOG = 40;

/**
 * @typedef {object} Audience
 * @property {(line: string, event: RoomEvent, live: boolean) => void} hear
 * @property {(room: Room) => void} caughtUp The felt now shows this room.
 */

/**
 * @param {Felt} felt
 * @param {Room} first Its events are told, but not shown.
 * @param {number} turnSeconds
 * @param {Audience} audience
 */
export function director(felt, first, turnSeconds, audience) {
  /** @type {Room[]} */
  const queue = [];
  let scene = { ...sceneOf(first, turnSeconds), table: /** @type {HoldemTable | null} */ (null) };

  /**
   * @param {Room} room
   * @param {RoomEvent} event
   * @param {boolean} live
   */
  function advance(room, event, live) {
    const { result } = sceneOf(room, turnSeconds);
    const awarded = event.type === "pot_awarded" && event.hand_id === room.hand?.id;
    const turn = event.type === "turn_started" ? event : null;
    scene = {
      // Each event is told with the seats of its own match.
      ...(event.type === "match_started" ? company(event.players) : scene),
      table: tableAfter(scene.table, event),
      result: awarded ? result : event.type === "hand_dealt" ? null : scene.result,
      voided: event.type !== "hand_dealt" && scene.voided,
      toAct: turn ? turn.seat : event.type === "player_acted" ? null : scene.toAct,
      clock: turn ? { deadline: turn.deadline, seconds: turnSeconds } : scene.clock,
    };
    const line = narrate(scene, event);
    if (line) audience.hear(line, event, live);
  }

  /** @param {Room} room */
  function settleOn(room) {
    scene = sceneOf(room, turnSeconds);
    felt.draw(scene);
  }

  async function playQueue() {
    beginScene();
    while (queue.length) {
      const [room] = queue;
      if (queue.flatMap(({ events }) => events).length > LONGEST_BACKLOG) hurry();
      for (const event of room.events) {
        const before = scene;
        safely(() => advance(room, event, true));
        await show(felt, event, before, scene).catch(reportError);
      }
      safely(() => settleOn(room));
      queue.shift();
      safely(() => audience.caughtUp(room));
    }
  }

  for (const event of first.events) safely(() => advance(first, event, false));
  settleOn(first);

  /** @param {Room} room */
  return (room) => {
    if (queue.push(room) === 1) holdWallet(playQueue);
  };
}

/** @param {() => void} step If it fails, the next snapshot still has to be drawn. */
function safely(step) {
  try {
    step();
  } catch (error) {
    reportError(error);
  }
}

/**
 * @param {Felt} felt Showing `before`; it is left showing `after`.
 * @param {RoomEvent} event
 * @param {Scene} before
 * @param {Scene} after
 */
async function show(felt, event, before, after) {
  const seat = "seat" in event ? felt.seats.get(event.seat)?.parts : undefined;
  /** @type {typeof sound} */
  const hear = (name) => void (isSkipping() || sound(name));

  // Whatever leaves the table moves before the table is redrawn, and whatever arrives, after.
  if (event.type === "bets_gathered") {
    await pause(280);
    hear("chips");
    await Promise.all([...felt.seats.values()].map(({ parts }) => depart(parts.bet, felt.pot)));
  } else if (event.type === "player_acted" && event.action === "fold" && seat) {
    hear("card");
    if (event.seat !== after.me) await depart(seat.cards, felt.board);
  } else if (event.type === "pot_awarded") {
    felt.draw({ ...before, result: null });
    await pause(event.pot ? 150 : 450);
    hear(event.winners.some((each) => each.seat === after.me) ? "win" : "chips");
    await Promise.all(event.winners.map((winner) => pushPot(felt, winner)));
  }
  felt.draw(after);

  if (event.type === "hand_dealt") {
    hear("card");
    const hands = event.seats.map((each) => felt.seats.get(each.seat)?.parts.cards.children);
    const cards = [0, 1].flatMap((lap) => hands.flatMap((hand) => hand?.item(lap) ?? []));
    await Promise.all(cards.map((card, n) => arrive(card, felt.board, n * 45)));
  } else if (event.type === "board_dealt") {
    hear("card");
    await turnUpAll([...felt.board.children].slice(-event.cards.length));
    const runningOut = after.table?.seats.some((each) => each.all_in);
    await pause(runningOut ? 700 : 100);
  } else if (seat && (event.type === "cards_dealt" || event.type === "cards_shown")) {
    if (event.type === "cards_shown" && event.seat === after.me) return;
    hear("card");
    await turnUpAll([...seat.cards.children]);
  } else if (seat && (event.type === "blind_posted" || event.type === "player_acted")) {
    if (event.type === "player_acted" && event.action === "fold") return;
    hear(event.amount ? "chips" : "knock");
    const moving = event.amount ? arrive(seat.bet, seat.plate) : pop(seat.tag);
    if (event.type === "player_acted") await moving;
  }
}

/** @param {Element[]} cards */
const turnUpAll = (cards) => Promise.all(cards.map((card, n) => turnUp(card, n * 110)));

/**
 * @param {Felt} felt
 * @param {Schemas["HoldemChips"]} winner
 */
async function pushPot(felt, { seat, amount }) {
  const [chips, plate] = [stake(amount), felt.seats.get(seat)?.parts.plate];
  if (!chips || !plate) return;
  chips.classList.add("pushed");
  felt.pot.append(chips);
  await depart(chips, plate);
  chips.remove();
}
