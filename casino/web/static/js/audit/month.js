// Choosing a month, and the time zone that it is in.

import { div } from "../ui/elements.js";
import { filterSelect } from "./filters.js";
import { zoneSelect } from "./period.js";
import { daysAgo, zone } from "./time-zone.js";

/** @typedef {{month: string, tz: string}} Month As the API takes it. */

const YEARS_OFFERED = 10;
const NAME = new Intl.DateTimeFormat("en", { month: "long", timeZone: "UTC" });
const MONTHS = Array.from({ length: 12 }, (_, place) => [
  String(place + 1).padStart(2, "0"),
  NAME.format(Date.UTC(2000, place)),
]);

export const thisMonth = () => daysAgo(0).slice(0, 7);

/** @param {string} month `2026-01` gives "January 2026". */
export const monthName = (month) => `${MONTHS[Number(month.slice(5)) - 1][1]} ${month.slice(0, 4)}`;

/**
 * @param {{month?: string}} filters From an address.
 * @returns {Month}
 */
export const monthIn = ({ month = "" }) => ({
  month: /^(19[7-9]\d|[2-8]\d{3})-(0[1-9]|1[0-2])$/.test(month) ? month : thisMonth(),
  tz: zone(),
});

/** @param {{month: string, onChange: (chosen: Month) => void}} props */
export function MonthControls({ month, onChange }) {
  const [year, number] = month.split("-");
  const latest = Number(thisMonth().slice(0, 4));
  const recent = Array.from({ length: YEARS_OFFERED }, (_, back) => String(latest - back));
  const years = [...new Set([...recent, year])].map((each) => [each, each]);
  /** @param {string} chosen */
  const choose = (chosen) => onChange({ month: chosen, tz: zone() });
  return div(
    "fields",
    div(
      "fields pair",
      filterSelect("Month", MONTHS, number, (chosen) => choose(`${year}-${chosen}`)),
      filterSelect("Year", years, year, (chosen) => choose(`${chosen}-${number}`)),
    ),
    zoneSelect(() => choose(month)),
  );
}
