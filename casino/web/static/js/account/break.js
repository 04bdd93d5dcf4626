// Taking a break from play. Nobody can shorten one once it has begun.

import { api } from "../core/api.js";
import { dateTime } from "../core/format.js";
import { DAY_MS } from "../core/util.js";
import { button } from "../ui/buttons.js";
import { choices } from "../ui/choices.js";
import { askConfirm } from "../ui/dialog.js";
import { div, p, panel } from "../ui/elements.js";
import { breakMessage } from "../ui/error-text.js";
import { useState } from "../ui/hooks.js";
import { saveGuestCookie } from "./guest-cookie.js";
import { loadMe } from "./me.js";
import { withPassword } from "./password.js";

/** @type {[days: number, words: string][]} */
const LENGTHS = [
  [1, "A day"],
  [7, "A week"],
  [30, "30 days"],
  [183, "6 months"],
  [365, "A year"],
];

/**
 * By the casino's clock: a device's may be wrong, and a break cannot be taken back.
 * @param {Me} me
 * @param {number} days
 */
const breakEnd = (me, days) => Date.parse(me.now) + days * DAY_MS;

/** @param {{me: Me}} props */
export function BreakTab({ me }) {
  const ends = me.break_until ? Date.parse(me.break_until) + DAY_MS / 2 : 0;
  const longer = LENGTHS.filter(([days]) => breakEnd(me, days) > ends);
  const [picked, pick] = useState(0);
  const chosen = Math.max(picked, longer[0]?.[0]);
  const label = me.break_until ? "Make it longer" : "Take a break";
  return panel(
    me.break_until ? "Your break" : "Take a break",
    me.break_until && p("closed", breakMessage(me.break_until)),
    p(
      "",
      "On a break you can start no hand and join no room, on any device. A hand, a match or a ",
      "tournament that is running can be finished, and a cash table pays you after its hand. Your coins and history stay as they are.",
    ),
    longer.length > 0 && [
      choices("From now, for", longer, chosen, pick),
      div(
        "row",
        button(label, () => startBreak(chosen), "primary"),
      ),
    ],
  );
}

/** @param {number} days */
async function startBreak(days) {
  const me = await loadMe();
  const until = new Date(breakEnd(me, days)).toISOString();
  const question = `You will not be able to play until ${dateTime(until)}. Nobody can shorten it: not you, and not an operator.`;
  if (!(await askConfirm("Start your break?", question, "Start the break"))) return;
  const begun = await withPassword("Start the break", me.protected, (proof) =>
    api("post", "/v1/me/break", { body: { until, ...proof } }),
  );
  if (!begun) return;
  saveGuestCookie(); // Renews the cookie, so that it outlasts the break.
  await loadMe();
}
