// A scheduled tournament in words: how a player stands, and why a table waits.

import { coins, ordinal, plural } from "../core/format.js";
import { named } from "../ui/elements.js";

/** @typedef {NonNullable<Schemas["TournamentTable"]["waiting_for"]>} Wait */

/** @type {Record<Wait, [headline: string, why: string]>} */
export const WAITS = {
  break: ["Break", "Every table is on a break."],
  paused: ["Paused", "The organiser has paused the tournament, and its clock."],
  resuming: ["Resuming", "Play resumes within a minute, or once everyone has chosen Next hand."],
  hand_for_hand: [
    "Hand for hand",
    "The next player out misses the prizes, so all tables deal each hand together.",
  ],
  players: ["Waiting for players", "This table deals again once another player joins it."],
  final_table: [
    "Final table next",
    "The final table is drawn once every table has finished its hand.",
  ],
  ending: ["Ending early", "The tournament ends once every table has finished its hand."],
};

/** @type {Record<NonNullable<TournamentEntry["stopped_by"]>, string>} */
export const STOPS = {
  cancelled: "The organiser cancelled it.",
  too_few: "Fewer than two had entered.",
  not_started: "It could not be started in time.",
  abandoned: "Nobody was left playing it.",
  fault: "A fault of the casino's stopped it.",
  operator: "An operator stopped it.",
};

/**
 * For someone who is out, or who was in it at its end.
 * @param {TournamentEntry} entry
 * @returns {{headline: string, detail: string} | null}
 */
export function resultInWords({ you, entrants, finished_at, prizes, prizes_fixed, hand_for_hand }) {
  if (!you?.place) return null;
  const place = `${ordinal(you.place)} of ${coins(entrants)}`;
  const prize = you.prize && plural(you.prize, "coin");
  if (finished_at) {
    const detail = prize ? `Your prize of ${prize} is in your wallet.` : "";
    return { headline: `You came ${place}`, detail };
  }
  if (!prizes_fixed) {
    return { headline: `You are out, ${place}`, detail: "That may change while entry is open." };
  }
  const paid = prize ? `Your prize of ${prize} is paid at the end.` : "That wins no prize.";
  const isInThisRound = hand_for_hand && you.place <= prizes.filter(Boolean).length + 1;
  const unsure = isInThisRound ? " Another table's hand may still change it." : "";
  return { headline: `You finished ${place}`, detail: paid + unsure };
}

/** @param {{place: number | null, player: {name: string}}[]} standings Several may share first place. */
export const winnersNames = (standings) =>
  standings
    .filter(({ place }) => place === 1)
    .map(({ player }, n) => [n > 0 && " and ", named(player.name)]);

/** @param {TournamentEntry} entry Gives nothing once entry has closed. */
export function lateEntryInWords({ prizes_fixed, finished_at, terms: { late_levels } }) {
  if (prizes_fixed || finished_at) return "";
  return `Entry closes ${late_levels ? `when level ${late_levels} ends` : "at the start"}.`;
}

const PLAIN_NEWS = ["out", "paused", "resumed", "ended", "cancelled"].map(
  (it) => `tournament_${it}`,
);

/** @param {Schemas["Notice"]} notice Whether it says only what its tournament's screens show anyway. */
export const isShownAnyway = ({ type, reason }) => PLAIN_NEWS.includes(type) && !reason;
