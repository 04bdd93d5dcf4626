// The player's account, a tab at a time.

import { takingABreak } from "../account/break.js";
import { yourData } from "../account/data.js";
import { accountPage } from "../account/frame.js";
import { profile } from "../account/profile.js";
import { results } from "../account/results.js";

/** @type {View} */
export async function accountScreen(signal, tab) {
  if (tab === "results") return accountPage("Results", results, signal);
  if (tab === "break") return accountPage("Break", takingABreak, signal);
  if (tab === "data") return accountPage("Data", yourData, signal);
  return accountPage("Profile", profile, signal);
}
