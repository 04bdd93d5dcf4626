// A player's statement that they are an adult, which every table with strangers needs.

import { api } from "../core/api.js";
import { refreshProfile, useProfile } from "../core/standing.js";
import { askConfirm } from "../ui/dialog.js";
import { div, h, p } from "../ui/elements.js";
import { Tick } from "../ui/forms.js";
import { useRef } from "../ui/hooks.js";

export const PUBLIC_IS_FOR_ADULTS = "This room is open to strangers, so it is for adults only.";

export async function stateAdulthood() {
  await api("patch", "/v1/me", { body: { adult: true } });
  await refreshProfile();
}

/**
 * Asks, unless they have said so before. False if they do not say so.
 * @param {string} why
 */
export async function confirmAdult(why) {
  if ((await refreshProfile()).adult) return true;
  if (!(await askConfirm("Are you an adult?", why, "I am an adult"))) return false;
  await stateAdulthood();
  return true;
}

/** Its form gets the value `adult`, for `stateAdulthood`. Once shown it stays, so that nothing moves. */
export function AdultTick() {
  const isAsked = useRef(false);
  if (!useProfile()?.adult) isAsked.current = true;
  if (!isAsked.current) return null;
  const tick = h(Tick, { name: "adult", label: "I am an adult" });
  return div("", p("hint", "Public tables are for adults only."), tick);
}
