// Any game in words, for the log, a replay and screen readers.

import { cardName, cardNames, coins, listed, phrase } from "../core/format.js";
import { called, does, isTermsEvent } from "../tables/scene.js";
import { spoken } from "../ui/announce.js";
import { isCard, layoutOf } from "./layout.js";

/** The events that every room sends. The rest are the game's own. */
const ROOM_EVENTS = /^(member_(joined|left)|(ready|creator|invite)_changed|reaction|room_closed)$/;
const COMMON_FIELDS = ["type", "cursor", "at", "hand_id", "seat"];

/**
 * @param {unknown} value
 * @returns {string}
 */
export function inWords(value) {
  if (value === null || value === undefined) return "";
  if (Array.isArray(value)) return listed(value.map(inWords).filter(Boolean));
  if (typeof value === "number") return coins(value);
  if (typeof value !== "object") {
    return isCard(value) ? cardName(String(value)) : String(value).replaceAll("_", " ");
  }
  const parts = Object.entries(value).map(([name, each]) => {
    if (each === true || each === false) return each ? inWords(name) : "";
    const isCards = [each].flat().some(isCard);
    return isCards || !inWords(each) ? inWords(each) : `${inWords(name)} ${inWords(each)}`;
  });
  return parts.filter(Boolean).join(", ");
}

/** @typedef {Scene & {mover?: number | null}} MoverScene `mover` has just played, and no event said how. */

/**
 * A game may send no event for a move. Then only the end of the turn shows that there was one.
 * @param {Scene} scene
 * @param {RoomEvent} event
 * @param {unknown} result
 * @returns {MoverScene}
 */
export function advance(scene, event, result) {
  const { type } = event;
  if (isTermsEvent(event)) return scene;
  if (type === "turn_started") return { ...scene, mover: scene.toAct };
  if (type === "hand_ended") return { ...scene, mover: scene.toAct, toAct: null, result };
  if (type === "hand_started") return { ...scene, toAct: null, result: null };
  return ROOM_EVENTS.test(type) || type.startsWith("seat_") ? scene : { ...scene, toAct: null };
}

/**
 * @param {MoverScene} scene
 * @param {RoomEvent} event
 */
export function narrate(scene, event) {
  const move = typeof scene.mover === "number" ? moveInWords(scene, scene.mover) : "";
  if (event.type === "turn_started") return move;
  if (event.type === "hand_ended")
    return `${move} ${scene.explanation ? spoken(scene.explanation) : ""}`.trim();
  if (ROOM_EVENTS.test(event.type) || isTermsEvent(event)) return null;
  const own = Object.entries(event).filter(([name]) => !COMMON_FIELDS.includes(name));
  const whose = Number.isInteger(event.seat) ? ` (${called(scene, event.seat)})` : "";
  const details = inWords(Object.fromEntries(own));
  return `${phrase(event.type)}${whose}${details && `: ${details}`}.`;
}

/**
 * Only the game knows whether a move is public, so another player's is not named.
 * @param {Scene} scene
 * @param {number} seat
 * @param {Layout["actions"]} [buttons] The buttons' labels, by action type.
 */
function moveInWords(scene, seat, buttons = {}) {
  if (!scene.action) return `${does(scene, seat, "make")} a move.`;
  const { type, ...chosen } = scene.action;
  const words = Object.hasOwn(buttons, type) ? buttons[type] : phrase(type);
  // A button's own words may have the price in them already.
  const unsaid = Object.entries(chosen).filter(
    ([, each]) => !words.split(" ").includes(inWords(each)),
  );
  const details = inWords(Object.fromEntries(unsaid));
  return `${does(scene, seat, "choose")} “${words}”${details && `: ${details}`}.`;
}

/** @type {TableModule["caption"]} */
export function caption(scene, before) {
  if (!before || before.toAct === null) return "The hand begins.";
  const known = layoutOf(before).rows.flatMap(({ cards }) => cards);
  const shown = layoutOf(scene).rows.flatMap(({ cards }) => cards.flatMap((card) => card ?? []));
  const fresh = [...new Set(shown)].filter((card) => !known.includes(card));
  const move = moveInWords(scene, before.toAct, layoutOf(before).actions);
  return fresh.length && scene.toAct !== null ? `${move} Then: ${cardNames(fresh)}.` : move;
}

/** @param {Scene} scene */
export function tableInWords(scene) {
  const { rows, facts, prompt } = layoutOf(scene);
  /** @type {(label: string, seat: number | null) => string} */
  const whose = (label, seat) =>
    seat === null ? label : `${label || "Cards"} (${called(scene, seat)})`;
  const lines = [
    ...rows
      .filter(({ cards }) => cards.some(Boolean))
      .map(
        ({ label, seat, cards, note }) =>
          `${whose(label, seat)}: ${inWords(cards)}${note && `, ${note}`}.`,
      ),
    ...facts.map(({ label, seat, text }) => `${whose(label, seat)}${text && ` ${text}`}.`),
  ];
  return [...lines, scene.toAct === scene.me ? prompt : ""].join(" ").trim();
}

/** @param {Json} advice */
export function adviceInWords({ best, ...rest }) {
  const figures = Object.entries(rest).map(([name, value]) => [
    name.replace(/_ev$/, " is worth"),
    typeof value === "number" ? Math.round(value * 100) / 100 : value,
  ]);
  const more = inWords(Object.fromEntries(figures));
  return [best && `Best play: ${inWords(best)}.`, more && `${phrase(more[0])}${more.slice(1)}.`]
    .filter(Boolean)
    .join(" ");
}
