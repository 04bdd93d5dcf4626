// For a screen that is left up on a wall: filling the display, and keeping it from sleeping.
// Not every browser can do either, and none keeps a screen awake over plain http.
/* eslint-disable safari/scripts -- Each is used only once the browser is seen to have it. */

import { tool } from "../ui/buttons.js";
import { useAbortable, useState } from "../ui/hooks.js";

export function FullScreenButton() {
  const [isFull, setFull] = useState(Boolean(document.fullscreenElement));
  useAbortable((signal) => {
    const follow = () => setFull(Boolean(document.fullscreenElement));
    document.addEventListener("fullscreenchange", follow, { signal });
  }, []);
  if (!document.fullscreenEnabled) return null;
  // The whole page, so that dialogs and notices still show.
  return isFull
    ? tool("expand", "Leave full screen", () => document.exitFullscreen())
    : tool("expand", "Full screen", () => document.documentElement.requestFullscreen());
}

/** @param {boolean} isWanted */
export function useWakeLock(isWanted) {
  useAbortable(
    (signal) => {
      if (!isWanted || !("wakeLock" in navigator)) return;
      async function hold() {
        // It is refused in a hidden tab, and on a low battery.
        const lock = await navigator.wakeLock.request("screen").catch(() => null);
        if (signal.aborted) lock?.release();
        else signal.addEventListener("abort", () => lock?.release());
      }
      // The browser lets go of it whenever the tab is hidden.
      document.addEventListener("visibilitychange", () => document.hidden || hold(), { signal });
      hold();
    },
    [isWanted],
  );
}
