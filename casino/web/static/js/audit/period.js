// Choosing a day or a stretch of time, and the time zone that it is in.

import { button } from "../ui/buttons.js";
import { div, h } from "../ui/elements.js";
import { useState } from "../ui/hooks.js";
import { filterBox, filterSelect } from "./filters.js";
import { daysAgo, instantOf, setZone, wallClock, zone, ZONES } from "./time-zone.js";

/** @typedef {{day?: string, from?: string, to?: string, tz?: string}} Period As the API takes it. */
/** @typedef {{day: string, from: string, to: string}} Typed As the boxes show it. */

const DAYS = /** @type {const} */ ({ type: "date", min: "1970-01-01", max: "8999-12-31" });
const TIMES = /** @type {const} */ ({
  type: "datetime-local",
  min: `${DAYS.min}T00:00`,
  max: `${DAYS.max}T23:59`,
});

/** @type {[string, () => string][]} */
const SHORTCUTS = [
  ["Any time", () => ""],
  ["Today", () => daysAgo(0)],
  ["Yesterday", () => daysAgo(1)],
];

/** @param {Period} period */
function typedOf({ day = "", from, to }) {
  const [start, end] = [from, to]
    .map((time) => Date.parse(time ?? ""))
    .map((instant) => (Number.isNaN(instant) ? "" : wallClock(instant).slice(0, 16)));
  return { day, from: start, to: end };
}

/**
 * @param {Typed} typed A year that is half typed, or out of range, counts as none.
 * @returns {Period}
 */
function periodOf(typed) {
  const [day, from, to] = [typed.day, typed.from, typed.to].map((text) =>
    /^\d{4}-/.test(text) && text >= DAYS.min && text <= TIMES.max ? text : undefined,
  );
  return { day, from: from && instantOf(from), to: to && instantOf(to), tz: zone() };
}

/** @param {Period} filters From an address or storage. Gives what the boxes will make of them. */
export const periodIn = (filters) => periodOf(typedOf(filters));

/**
 * @param {object} props
 * @param {Period} props.initial
 * @param {(period: Period) => void} props.onChange
 * @param {import("./filters.js").Refusals} props.refusals
 */
export function PeriodControls({ initial, onChange, refusals }) {
  const [typed, setTyped] = useState(() => typedOf(initial));
  const [open, setOpen] = useState(Boolean(typed.from || typed.to));

  /** @param {Typed} next */
  const choose = (next) => (setTyped(next), onChange(periodOf(next)));
  /** @param {string} day */
  const chooseDay = (day) => choose({ day, from: "", to: "" });

  /** @type {(label: string, name: keyof Typed) => VNode} */
  function box(label, name) {
    /** @param {HTMLInputElement} input */
    function edit({ value, validity }) {
      if (!validity.valid) setTyped({ ...typed, [name]: value });
      else if (name === "day") chooseDay(value);
      else choose({ ...typed, day: "", [name]: value });
    }
    const props = { ...(name === "day" ? DAYS : TIMES), name, value: typed[name] };
    return filterBox(label, { ...props, onInput: (event) => edit(event.currentTarget) }, refusals);
  }

  const shortcuts = SHORTCUTS.map(([label, date]) => {
    const pressed = typed.day === date() && !typed.from && !typed.to;
    return button(label, () => chooseDay(date()), "small", { "aria-pressed": pressed });
  });
  return div(
    "period",
    h("div", { class: "shortcuts", role: "group", "aria-label": "Period" }, shortcuts),
    box("Day", "day"),
    zoneSelect(() => choose({ ...typed })),
    h(
      "details",
      {
        open: open || "from" in refusals || "to" in refusals,
        onToggle: (event) => setOpen(event.currentTarget.open),
      },
      h("summary", {}, "Between two times"),
      div("fields", box("From", "from"), box("Before", "to")),
    ),
  );
}

/** @param {() => void} onChange */
export function zoneSelect(onChange) {
  const zones = [...new Set([...ZONES, zone()])].map((name) => [name, name.replaceAll("_", " ")]);
  return filterSelect("Time zone", zones, zone(), (name) => (setZone(name), onChange()));
}
