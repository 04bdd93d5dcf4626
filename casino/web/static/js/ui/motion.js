// Every animation goes through here, so that the settings and a tap to skip govern them all.

import { motionMode, settings } from "../core/settings.js";

const URGENT_SPEED = 2.5;
const FADE_IN = [{ opacity: 0 }, { opacity: 1 }];

/** @type {Set<Animation>} */
const running = new Set();
let skipping = false;
let urgent = false;

/** Starts a new run of animations at full length. */
export function beginScene() {
  skipping = false;
}

export function skipAnimations() {
  skipping = true;
  for (const animation of running) animation.finish();
}

/** @param {boolean} waiting Whether the player's clock is running while they watch. */
export function setUrgent(waiting) {
  urgent = waiting;
}

/**
 * Lets a tap on the table, or Escape, skip whatever is playing.
 * @param {HTMLElement} table
 * @param {AbortSignal} signal
 */
export function tapToSkip(table, signal) {
  // On pointerup, so that the same tap cannot press a button that the skip reveals.
  table.addEventListener("pointerup", skipAnimations);
  addEventListener("keydown", ({ key }) => key === "Escape" && skipAnimations(), { signal });
  document.addEventListener("visibilitychange", skipAnimations, { signal });
  signal.addEventListener("abort", () => {
    skipAnimations();
    setUrgent(false);
  });
}

/** Whether nobody is watching the animations, so that their sounds would only pile up. */
export const isSkipping = () => skipping || document.hidden;

/** @param {number} ms A beat, to take in what just happened. */
export const pause = (ms) => play(document.body, [], [], ms);

/**
 * Slides an element into its place from another's.
 * @param {Element} element
 * @param {Element} from
 * @param {number} [delay]
 */
export function arrive(element, from, delay = 0) {
  const start = { translate: offset(element, from), scale: 0.6, opacity: 0 };
  const frames = [start, { opacity: 1, offset: 0.25 }, { translate: "0 0", scale: 1, opacity: 1 }];
  return play(element, frames, FADE_IN, 380, delay);
}

/**
 * Slides an element away to another's place. The caller redraws afterwards.
 * @param {Element} element
 * @param {Element} to
 */
export function depart(element, to) {
  const end = { translate: offset(element, to), scale: 0.7, opacity: 0 };
  return play(element, [{ opacity: 1, offset: 0.7 }, end], [...FADE_IN].reverse(), 380);
}

/**
 * Turns up a card that has just been drawn face up.
 * @param {Element} card
 * @param {number} [delay]
 */
export function turnUp(card, delay = 0) {
  const frames = [{ transform: "perspective(8em) rotateY(90deg)" }, { transform: "none" }];
  return play(card, frames, FADE_IN, 280, delay);
}

/** @param {Element} element */
export const pop = (element) =>
  play(element, [{ scale: 0.7, opacity: 0 }, { scale: 1.06 }, { scale: 1 }], FADE_IN, 300);

/**
 * @param {Element} element
 * @param {Keyframe[]} full
 * @param {Keyframe[]} reduced For Reduced motion.
 * @param {number} ms
 */
async function play(element, full, reduced, ms, delay = 0) {
  if (isSkipping() || motionMode() === "flat") return;
  const speed = settings().speed * (urgent ? URGENT_SPEED : 1);
  const animation = element.animate(motionMode() === "full" ? full : reduced, {
    duration: ms / speed,
    delay: delay / speed,
    easing: "cubic-bezier(0.25, 0.7, 0.3, 1)",
    fill: "backwards",
  });
  running.add(animation);
  await animation.finished.catch(() => null);
  running.delete(animation);
}

/**
 * @param {Element} element
 * @param {Element} other
 */
function offset(element, other) {
  const [a, b] = [element.getBoundingClientRect(), other.getBoundingClientRect()];
  const across = b.x + b.width / 2 - (a.x + a.width / 2);
  const down = b.y + b.height / 2 - (a.y + a.height / 2);
  return `${across}px ${down}px`;
}
