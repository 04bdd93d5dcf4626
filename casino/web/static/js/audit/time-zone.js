// The time zone that the auditor works in. It decides what a day is, and how times read. An address
// that names one overrides their own, so that a link means the same to every reader.

import { stored } from "../core/storage.js";
import { DAY_MS } from "../core/util.js";
import { serverNow } from "../ui/countdown.js";
import { saveFiltersInUrl, urlFilters } from "./filters.js";

const BROWSER_ZONE = new Intl.DateTimeFormat().resolvedOptions().timeZone;
const chosen = stored("zone", BROWSER_ZONE);

/** UTC and the browser's own come first. Browsers leave either out of their list. */
export const ZONES = [
  ...new Set(["UTC", BROWSER_ZONE, ...Intl.supportedValuesOf("timeZone")]),
].filter((name) => /^[A-Z]/.test(name) && name !== "Etc/Unknown");

/** @type {Map<string, Intl.DateTimeFormat>} */
const formats = new Map();

/** @param {string} timeZone Gives undefined if this browser does not know it. */
function formatIn(timeZone) {
  try {
    const style = /** @type {const} */ ({ dateStyle: "medium", timeStyle: "medium", timeZone });
    formats.set(timeZone, formats.get(timeZone) ?? new Intl.DateTimeFormat("en", style));
  } catch {
    // Someone typed it into the address.
  }
  return formats.get(timeZone);
}

/** Browsers list one zone under different names, so another's choice may not be in `ZONES`. */
export const zone = () =>
  [urlFilters().tz, chosen.get()].find((name) => name && /^[A-Z]/.test(name) && formatIn(name)) ??
  "UTC";

/** @param {string} name */
export function setZone(name) {
  chosen.set(name);
  if (urlFilters().tz) saveFiltersInUrl({ ...urlFilters(), tz: name });
}

/** @param {string} time */
export const zonedTime = (time) => formatIn(zone())?.format(new Date(time)) ?? time;

/** @param {number} instant Gives the zone's local time, as `2026-01-31T09:30:00`. */
export const wallClock = (instant) =>
  new Date(instant).toLocaleString("sv", { timeZone: zone() }).replace(" ", "T");

/** @param {number} count Gives the date that many days ago, as `2026-01-31`. */
export function daysAgo(count) {
  const today = Date.parse(wallClock(serverNow()).slice(0, 10));
  return new Date(today - count * DAY_MS).toISOString().slice(0, 10);
}

/**
 * Local time to UTC. A repeated hour means its first time, and a skipped one moves forward.
 * @param {string} shown Such as `2026-01-31T09:30`.
 */
export function instantOf(shown) {
  const asUtc = Date.parse(`${shown}Z`);
  /** @param {number} instant */
  const offset = (instant) => Date.parse(`${wallClock(instant)}Z`) - instant;
  const [early, late] = [asUtc - DAY_MS, asUtc + DAY_MS].map((near) => asUtc - offset(near));
  const found = [early, late].find((each) => each + offset(each) === asUtc) ?? early;
  return new Date(found).toISOString().replace(".000", "");
}

/** @type {Record<Schemas["Statement"]["step"], Intl.DateTimeFormatOptions>} */
export const UNITS = {
  hour: { month: "short", day: "numeric", hour: "numeric" },
  day: { dateStyle: "medium" },
  month: { month: "short", year: "numeric" },
  year: { year: "numeric" },
};

/** @param {keyof typeof UNITS} unit Gives the way to name one by its start. */
export const unitFormat = (unit) =>
  new Intl.DateTimeFormat("en", { ...UNITS[unit], timeZone: zone() });
