// The dialogs that any screen can open: Settings, and How to play.

import { changeSettings, settings } from "../core/settings.js";
import { choices, openDialog, toggle, tool } from "./controls.js";
import { h, p } from "./dom.js";
import { sound, startSound } from "./sound.js";

/** @type {[number, string][]} */
const SPEEDS = [
  [0.6, "Relaxed"],
  [1, "Normal"],
  [2, "Fast"],
];

export const settingsTool = () => tool("settings", "Settings", openSettings);

export function openSettings() {
  openDialog(
    "Settings",
    setting("sound", "Sound", "Cards, chips and a chime on your turn."),
    setting("reducedMotion", "Reduced motion", "Cards and chips fade instead of flying."),
    setting("flat", "Flat", "No movement at all."),
    choices("Presentation speed", SPEEDS, settings().speed, (speed) => changeSettings({ speed })),
    p(
      "hint",
      "Speed never changes a timer. Tap the table, or press Escape, to hurry an animation.",
    ),
  );
}

/**
 * @param {"sound" | "reducedMotion" | "flat"} name
 * @param {string} label
 * @param {string} hint
 */
const setting = (name, label, hint) =>
  toggle(label, hint, settings()[name], (on) => {
    changeSettings({ [name]: on });
    if (name !== "sound") return;
    startSound();
    sound("chips");
  });

/** @param {Game} game */
export function howToPlay(game) {
  const steps = game.how_to_play.map((step) => h("li", {}, step));
  return h("ol", { class: "steps" }, steps);
}

/** @param {Game} game */
export const openHowToPlay = (game) => void openDialog(`How to play ${game.name}`, howToPlay(game));
