// Taking a break from play (A5).

import { api } from "../core/api.js";
import { onBreak } from "../core/barred.js";
import { showScreen } from "../core/router.js";
import { moment } from "../core/words.js";
import { button, choices, confirmed } from "../ui/controls.js";
import { div, p } from "../ui/dom.js";
import { section } from "./frame.js";
import { loadMe } from "./me.js";
import { asOwner } from "./protection.js";
import { keepWayBack } from "./way-back.js";

/** @import { Me } from "./me.js" */

const DAY_MS = 86_400_000;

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
const after = (me, days) => Date.parse(me.now) + days * DAY_MS;

/** @param {Me} me */
export function takingABreak(me) {
  const ends = me.break_until ? Date.parse(me.break_until) + DAY_MS / 2 : 0;
  const longer = LENGTHS.filter(([days]) => after(me, days) > ends);
  let chosen = longer[0]?.[0];
  const label = me.break_until ? "Make it longer" : "Take a break";
  return section(
    me.break_until ? "Your break" : "Take a break",
    me.break_until && p("closed", onBreak(me.break_until)),
    p(
      "",
      "On a break you can start no hand and join no room, on any device. A hand, a match or a ",
      "tournament that is running can be finished, and a cash table pays you after its hand. Your coins and history stay as they are.",
    ),
    longer.length > 0 && [
      choices("From now, for", longer, chosen, (days) => (chosen = days)),
      div(
        "row",
        button(label, () => begin(chosen), "primary"),
      ),
    ],
  );
}

/** @param {number} days */
async function begin(days) {
  const me = await loadMe();
  const until = new Date(after(me, days)).toISOString();
  const question = `You will not be able to play until ${moment(until)}. Nobody can shorten it: not you, and not an operator.`;
  if (!(await confirmed("Start your break?", question, "Start the break"))) return;
  const begun = await asOwner("Start the break", me.protected, (proof) =>
    api("post", "/v1/me/break", { body: { until, ...proof } }),
  );
  if (!begun) return;
  keepWayBack(); // Afresh, so that it outlasts the break.
  await showScreen();
}
