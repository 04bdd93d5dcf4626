// For the screens that Preact does not draw yet.

import { openDialog, tool } from "./controls.js";
import { h } from "./dom.js";
import { openSettings } from "./settings-dialog.js";

export { openSettings };
export const settingsTool = () => tool("settings", "Settings", openSettings);

/** @param {Game} game */
export function howToPlay(game) {
  const steps = game.how_to_play.map((step) => h("li", {}, step));
  return h("ol", { class: "steps" }, steps);
}

/** @param {Game} game */
export const openHowToPlay = (game) => void openDialog(`How to play ${game.name}`, howToPlay(game));
