// A scheduled tournament's level, break or pause, and the time that is left by the server's clock.

import { plural } from "../core/format.js";
import { serverNow } from "../ui/countdown.js";
import { h } from "../ui/elements.js";
import { useAbortable, useState } from "../ui/hooks.js";

const [MINUTE, HOUR, DAY] = [60, 60 * 60, 24 * 60 * 60];
const TICK_MS = 250;

/** @typedef {Schemas["Level"]} Level */

/** @param {Level} level */
export const isPaused = (level) => typeof level.paused_with === "number";

/** @param {Level} level */
export const levelName = (level) =>
  isPaused(level) ? "Paused" : level.on_break ? "Break" : `Level ${level.number}`;

/** @param {Level} level As `levelName`, where there is room to say which level is paused. */
export const fullLevelName = (level) =>
  isPaused(level) && !level.on_break ? `Paused in level ${level.number}` : levelName(level);

/** @param {Level} level Those of the next hand, which after a break are the next level's. */
export const stakesToCome = (level) => (level.on_break ? level.next_stakes : level.stakes);

/** @param {string} time Never below 0. */
export const secondsUntil = (time) =>
  Math.max(0, Math.ceil((Date.parse(time) - serverNow()) / 1000));

/** @param {number} seconds Gives such as `4:07`, `1:04:07` or `2 days 3 hours`. */
export function clockFace(seconds) {
  const hours = Math.floor((seconds % DAY) / HOUR);
  if (seconds >= DAY) {
    return plural(Math.floor(seconds / DAY), "day") + (hours ? ` ${plural(hours, "hour")}` : "");
  }
  const parts = [
    ...(hours ? [hours] : []),
    Math.floor((seconds % HOUR) / MINUTE),
    seconds % MINUTE,
  ];
  return parts.map((part, place) => String(part).padStart(place ? 2 : 1, "0")).join(":");
}

/**
 * The component is drawn again as each second passes.
 * @param {string | null | undefined} time
 */
export function useSecondsUntil(time) {
  const [, setSeconds] = useState(0);
  useAbortable(
    (signal) => {
      if (!time) return;
      const timer = setInterval(() => setSeconds(secondsUntil(time)), TICK_MS);
      signal.addEventListener("abort", () => clearInterval(timer));
    },
    [time],
  );
  return time ? secondsUntil(time) : null;
}

/** @param {{until: string | null | undefined, stoppedAt?: number | null}} props In seconds. */
export function TimeLeft({ until, stoppedAt }) {
  const seconds = useSecondsUntil(until) ?? stoppedAt;
  if (typeof seconds !== "number") return null;
  return h("span", { class: "time-left", role: "timer" }, clockFace(seconds));
}

/** @param {Level} level Of the level or the break. It stands still in a pause. */
export const levelTimeLeft = (level) =>
  h(TimeLeft, { until: level.ends_at, stoppedAt: level.paused_with });
