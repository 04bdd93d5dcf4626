// The operator's console: its screens, by what follows `/operator` in the address.

import { failedWith } from "../core/api.js";
import { messageScreen } from "../screens/message.js";
import { link } from "../ui/buttons.js";
import { clubScreen, clubsScreen } from "./clubs.js";
import { handScreen, handsScreen } from "./hands.js";
import { invitesScreen } from "./invites.js";
import { overviewScreen } from "./overview.js";
import { playerScreen, playersScreen } from "./players.js";
import { roomScreen, roomsScreen } from "./rooms.js";

/** @type {[RegExp, View][]} */
const SCREENS = [
  [/^\/?$/, overviewScreen],
  [/^\/players$/, playersScreen],
  [/^\/players\/([\w-]+)$/, playerScreen],
  [/^\/invites$/, invitesScreen],
  [/^\/clubs$/, clubsScreen],
  [/^\/clubs\/([\w-]+)$/, clubScreen],
  [/^\/rooms$/, roomsScreen],
  [/^\/rooms\/([\w-]+)$/, roomScreen],
  [/^\/hands$/, handsScreen],
  [/^\/hands\/([\w-]+)$/, handScreen],
];

/** @type {View} */
export async function consoleScreen(signal, rest) {
  try {
    for (const [pattern, view] of SCREENS) {
      const match = pattern.exec(rest.split("?")[0]);
      if (match) return await view(signal, ...match.slice(1));
    }
  } catch (error) {
    if (!failedWith(error, "not_found")) throw error;
  }
  const back = link("Go to the console", "/operator", "primary");
  return messageScreen("Nothing here", "No player, club, room or hand has this address.", back);
}
