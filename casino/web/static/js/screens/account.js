// The player's account, a tab at a time.

import { breakTab } from "../account/break.js";
import { dataTab } from "../account/data.js";
import { profileTab } from "../account/profile.js";
import { accountPage } from "../account/screen.js";
import { statsTab } from "../account/stats.js";

/** @type {View} */
export async function accountScreen(signal, tab) {
  if (tab === "results") return accountPage("Results", statsTab, signal);
  if (tab === "break") return accountPage("Break", breakTab, signal);
  if (tab === "data") return accountPage("Data", dataTab, signal);
  return accountPage("Profile", profileTab, signal);
}
