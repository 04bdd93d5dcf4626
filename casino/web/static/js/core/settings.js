// How the tables look and sound. None of it reaches the server, so none of it changes a timer.

import { remembered } from "./storage.js";

/** @typedef {{sound: boolean, reducedMotion: boolean, flat: boolean, speed: number}} Settings */

const chosen = remembered("settings", /** @type {Partial<Settings>} */ ({}));
const system = matchMedia("(prefers-reduced-motion: reduce)");

/** @returns {Settings} */
export function settings() {
  return { sound: false, reducedMotion: system.matches, flat: false, speed: 1, ...chosen.get() };
}

/** @param {Partial<Settings>} change */
export function changeSettings(change) {
  chosen.set({ ...chosen.get(), ...change });
  tellStylesheets();
}

export function motion() {
  const { flat, reducedMotion } = settings();
  return flat ? "flat" : reducedMotion ? "reduced" : "full";
}

function tellStylesheets() {
  document.documentElement.dataset.motion = motion();
}

system.addEventListener("change", tellStylesheets);
tellStylesheets();
