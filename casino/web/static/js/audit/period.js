// Choosing a day or a stretch of time, and the time zone that it is in.

import { button, field } from "../ui/controls.js";
import { div, h } from "../ui/dom.js";
import { showError } from "../ui/notices.js";
import { daysAgo, instantOf, setZone, wallClock, zone, ZONES } from "./time-zone.js";

/** @typedef {{day?: string, from?: string, to?: string}} Period */

/** @type {[string, () => string][]} */
const SHORTCUTS = [
  ["Any time", () => ""],
  ["Today", () => daysAgo(0)],
  ["Yesterday", () => daysAgo(1)],
];

/**
 * @param {() => unknown} onChange
 * @param {Period} [initial]
 */
export function periodControls(onChange, initial = {}) {
  const day = h("input", { type: "date", min: "1970-01-01", max: "8999-12-31" });
  const [from, to] = [initial.from, initial.to].map(timeInput);
  day.value = initial.day ?? "";
  const shortcuts = SHORTCUTS.map(([label, date]) => button(label, () => pick(date()), "small"));

  /** @param {string} date */
  function pick(date) {
    // Writing the same date back would interrupt someone who is typing it.
    if (!date || day.value !== date) day.value = date;
    from.value = to.value = "";
    return changed();
  }

  function markShortcut() {
    SHORTCUTS.forEach(([, date], place) => {
      const pressed = day.value === date() && !from.value && !to.value;
      shortcuts[place].setAttribute("aria-pressed", String(pressed));
    });
  }

  async function changed() {
    markShortcut();
    await onChange();
  }

  /** @param {HTMLInputElement} input A half-typed year is invalid, so it starts no search. */
  const valueOf = (input) => (input.validity.valid && input.value) || undefined;

  /** @returns {Period & {tz: string}} */
  function query() {
    const [start, end] = [from, to].map(valueOf).map((shown) => shown && instantOf(shown));
    const date = valueOf(day);
    return {
      ...(date && { day: date }),
      ...(start && { from: start }),
      ...(end && { to: end }),
      tz: zone(),
    };
  }

  day.addEventListener("change", () => day.validity.valid && pick(day.value).catch(showError));
  for (const input of [from, to]) {
    input.addEventListener("change", () => {
      if (!input.validity.valid) return;
      day.value = "";
      changed().catch(showError);
    });
  }
  markShortcut();
  const between = h(
    "details",
    { open: Boolean(from.value || to.value) },
    h("summary", {}, "Between two times"),
    div("fields", field("From", from), field("Before", to)),
  );
  const node = div(
    "period",
    h("div", { class: "shortcuts", role: "group", "aria-label": "Period" }, shortcuts),
    field("Day", day),
    zoneControl(changed),
    between,
  );
  return { node, query, inputs: { day, from, to } };
}

/** @param {() => Promise<unknown>} onChange */
function zoneControl(onChange) {
  const options = ZONES.map((value) => h("option", { value }, value.replaceAll("_", " ")));
  const select = h("select", { "aria-label": "Time zone" }, options);
  select.value = zone();
  select.addEventListener("change", () => {
    setZone(select.value);
    onChange().catch(showError);
  });
  return field("Time zone", select);
}

/** @param {string | undefined} time */
function timeInput(time) {
  const range = { min: "1970-01-01T00:00", max: "8999-12-31T23:59" };
  const input = h("input", { type: "datetime-local", ...range });
  const instant = Date.parse(time ?? "");
  if (!Number.isNaN(instant)) input.value = wallClock(instant).slice(0, 16);
  return input;
}
