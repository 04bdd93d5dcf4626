// How the tables look and sound. None of it reaches the server, so none of it changes a timer.

import { stored } from "./storage.js";

/** @typedef {{sound: boolean, reducedMotion: boolean, flat: boolean, speed: number}} Settings */

const chosen = stored("settings", /** @type {Partial<Settings>} */ ({}));
const changes = new EventTarget();
const system = matchMedia("(prefers-reduced-motion: reduce)");

/** @returns {Settings} */
export function settings() {
  return { sound: false, reducedMotion: system.matches, flat: false, speed: 1, ...chosen.get() };
}

/** @param {Partial<Settings>} change */
export function changeSettings(change) {
  chosen.set({ ...chosen.get(), ...change });
  applyMotion();
}

/** @type {Subscribe} */
export const onSettingsChange = (listener, signal) =>
  changes.addEventListener("change", listener, { signal });

export function motionMode() {
  const { flat, reducedMotion } = settings();
  return flat ? "flat" : reducedMotion ? "reduced" : "full";
}

function applyMotion() {
  document.documentElement.dataset.motion = motionMode();
  changes.dispatchEvent(new Event("change"));
}

system.addEventListener("change", applyMotion);
applyMotion();
