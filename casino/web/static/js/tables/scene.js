// What a felt is given to draw, and the people in it.

import { isolated } from "../core/format.js";
import { myId } from "../core/session.js";

/**
 * @param {Hand | null} hand
 * @param {Parameters<typeof peopleOf>[0]} [seats]
 * @param {boolean} [reviewing]
 * @returns {Scene}
 */
export const sceneOfHand = (hand, seats = hand?.players ?? [], reviewing = false) => ({
  ...peopleOf(seats, reviewing),
  table: hand?.table ?? null,
  layout: hand?.layout,
  result: hand?.status === "settled" ? hand.result : null,
  explanation: hand?.explanation,
  voided: hand?.status === "voided",
  toAct: hand?.to_act ?? null,
  clock: null,
});

/**
 * @param {(Schemas["Seat"] | Schemas["DealtPlayer"])[]} seats
 * @param {boolean} [reviewing]
 * @returns {Pick<Scene, "people" | "me">}
 */
export function peopleOf(seats, reviewing = false) {
  const people = seats
    .filter(({ kind }) => kind !== "empty")
    .map((each) => ({
      seat: each.seat,
      name: each.name ?? "",
      id: each.player?.id,
      computer: each.kind === "computer",
      avatar: "avatar" in each ? /** @type {string | null} */ (each.avatar) : null,
      covered: "covered" in each && each.covered,
      silent: "silent" in each && each.silent,
      away: "sitting_out" in each && each.sitting_out,
      bank: "time_bank_seconds" in each ? each.time_bank_seconds : 0,
      ready: "ready" in each && each.ready && reviewing,
    }))
    .sort((a, b) => a.seat - b.seat);
  return { people, me: people.find(({ id }) => id === myId())?.seat ?? null };
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
const nameAt = ({ people }, seat) =>
  people.find((person) => person.seat === seat)?.name ?? `Seat ${seat + 1}`;

/**
 * A sentence's opening, such as "You call" or "Gizmo Bot calls".
 * @param {Scene} scene
 * @param {number} seat
 * @param {string} verb
 */
export const does = (scene, seat, verb) =>
  seat === scene.me ? `You ${verb}` : `${isolated(nameAt(scene, seat))} ${verb}s`;

/**
 * @param {Scene} scene
 * @param {number} seat
 */
export const called = (scene, seat) => (seat === scene.me ? "you" : isolated(nameAt(scene, seat)));

const TERMS_EVENTS =
  /^(watchers_changed|chips_(bought|taken)|cashed_out|sat_(out|in)|last_hand_called|paused|pause_ended|resumed|seat_choice_changed)$/;

/** @param {RoomEvent} event */
export const isTermsEvent = (event) => TERMS_EVENTS.test(event.type);
