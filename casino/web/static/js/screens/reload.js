// The way on when part of the page does not load, after an upgrade or on a bad network.
// The address names the screen and the server holds the game, so a reload loses neither.

import { loadCode, serverState } from "../core/files.js";
import { screenSignal, wasJustReloaded } from "../core/router.js";
import { sleep } from "../core/util.js";
import { button, link } from "../ui/buttons.js";
import { askConfirm } from "../ui/dialog.js";
import { div, p } from "../ui/elements.js";
import { messageScreen } from "./message.js";

const TITLE = "That did not load";
const WHY = "The connection may have dropped, or the casino may have been updated.";
const ASK_AGAIN_SECONDS = 1;

/** @param {AbortSignal} signal */
export function reloadScreen(signal) {
  const [text, reload] = wayOn(signal);
  return messageScreen(reload ? TITLE : "One moment", text, reload, link("Go to the lobby", "/"));
}

/** @param {AbortSignal} signal For a part of a screen. */
export function reloadPanel(signal) {
  const [text, reload] = wayOn(signal);
  return [p("empty", text), div("row centre", reload)];
}

/**
 * The page reloads by itself. If a reload has just failed to help, it gives a button instead.
 * @param {AbortSignal} signal
 * @returns {[text: string, reload?: VNode]}
 */
function wayOn(signal) {
  if (wasJustReloaded()) {
    return [WHY, button("Reload", () => reloadWhenReachable(signal), "primary")];
  }
  reloadWhenReachable(signal);
  return [`${WHY} This page reloads as soon as the casino answers.`];
}

/**
 * For the code behind a button.
 * @template M
 * @param {Promise<M>} module
 * @returns {Promise<M | null>} Null if it did not load, or the player has left the screen.
 */
export async function loadOrOfferReload(module) {
  const signal = screenSignal();
  const loaded = await loadCode(module).catch(() => null);
  if (signal.aborted) return null;
  if (!loaded && (await askConfirm(TITLE, `${WHY} Reload, then try again.`, "Reload"))) {
    await reloadWhenReachable(signal);
  }
  return loaded;
}

/**
 * A reload with no connection would leave the player on the browser's error page.
 * @param {AbortSignal} signal
 */
async function reloadWhenReachable(signal) {
  while (!signal.aborted && (await serverState()) === "unreachable") {
    await sleep(ASK_AGAIN_SECONDS, signal);
  }
  if (!signal.aborted) location.reload();
}
