// Settings, which any screen can open.

import { changeSettings } from "../core/settings.js";
import { tool } from "./buttons.js";
import { choices, toggle } from "./choices.js";
import { openDialog } from "./dialog.js";
import { h, p } from "./elements.js";
import { useSettings } from "./hooks.js";
import { sound, startSound } from "./sound.js";

/** @type {[number, string][]} */
const SPEEDS = [
  [0.6, "Relaxed"],
  [1, "Normal"],
  [2, "Fast"],
];

export const settingsTool = () => tool("settings", "Settings", openSettings);

export const openSettings = () => void openDialog("Settings", h(Settings, {}));

function Settings() {
  const chosen = useSettings();

  /**
   * @param {"sound" | "reducedMotion" | "flat"} name
   * @param {string} label
   * @param {string} hint
   */
  const setting = (name, label, hint) =>
    toggle(label, hint, chosen[name], (on) => {
      changeSettings({ [name]: on });
      if (name !== "sound") return;
      startSound();
      sound("chips");
    });

  return [
    setting("sound", "Sound", "Cards, chips and a chime on your turn."),
    setting("reducedMotion", "Reduced motion", "Cards and chips fade instead of flying."),
    setting("flat", "Flat", "No movement at all."),
    choices("Presentation speed", SPEEDS, chosen.speed, (speed) => changeSettings({ speed })),
    p(
      "hint",
      "Speed never changes a timer. Tap the table, or press Escape, to hurry an animation.",
    ),
  ];
}
