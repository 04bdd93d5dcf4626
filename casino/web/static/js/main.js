// Starts the page, and lists its screens.

import { showUnsavedCode } from "./account/code.js";
import { saveGuestCookie, restoreGuest } from "./account/way-back.js";
import { reconciliationScreen } from "./audit/books.js";
import { auditedHandScreen } from "./audit/hand.js";
import { auditedPlayerScreen } from "./audit/player.js";
import { returnsScreen } from "./audit/returns.js";
import { searchScreen } from "./audit/search.js";
import { shufflesScreen } from "./audit/shuffles.js";
import { transfersScreen } from "./audit/transfers.js";
import { failedWith, flushDeletes } from "./core/api.js";
import { showScreen, startRouter } from "./core/router.js";
import { onSessionChange, session } from "./core/session.js";
import { pollWallet, onWalletChange } from "./core/wallet.js";
import { pastHandScreen } from "./history/hand.js";
import { handsScreen, matchesScreen, matchHandsScreen } from "./history/lists.js";
import { houseScreen } from "./house/screen.js";
import { consoleScreen } from "./operator/console.js";
import { joinScreen } from "./rooms/join.js";
import { quickMatchScreen } from "./rooms/quick-match.js";
import { roomScreen } from "./rooms/room.js";
import { accountScreen } from "./screens/account.js";
import { signInScreen } from "./screens/entry.js";
import { lobbyScreen } from "./screens/lobby.js";
import { drawHeader } from "./screens/masthead.js";
import { notFoundScreen, errorScreen } from "./screens/message.js";
import { notifyOfEntries, walletScreen } from "./screens/wallet.js";
import { guardButtons } from "./ui/guard.js";
import { clearError, clearMessages } from "./ui/notices.js";

/** @type {[RegExp, View][]} */
const SCREENS = [
  [/^\/$/, lobbyScreen],
  [/^\/wallet$/, walletScreen],
  [/^\/account(?:\/(results|break|data))?$/, accountScreen],
  [/^\/history$/, handsScreen],
  [/^\/history\/games\/([\w-]+)$/, handsScreen],
  [/^\/history\/matches$/, matchesScreen],
  [/^\/history\/matches\/([\w-]+)$/, matchHandsScreen],
  [/^\/history\/hands\/([\w-]+)$/, pastHandScreen],
  [/^\/play\/([\w-]+)$/, houseScreen],
  [/^\/room\/([\w-]+)\/([\w-]+)$/, roomScreen],
  [/^\/join\/([\w-]+)\/([\w-]+)$/, joinScreen],
  [/^\/quick-match\/([\w-]+)$/, quickMatchScreen],
  [/^\/audit(?:\?.*)?$/, searchScreen],
  [/^\/audit\/books$/, reconciliationScreen],
  [/^\/audit\/returns$/, returnsScreen],
  [/^\/audit\/transfers$/, transfersScreen],
  [/^\/audit\/shuffles$/, shufflesScreen],
  [/^\/audit\/hands\/([\w-]+)$/, auditedHandScreen],
  [/^\/audit\/players\/([\w-]+)(?:\?.*)?$/, auditedPlayerScreen],
  [/^\/operator((?:[/?].*)?)$/, consoleScreen],
];

/**
 * @param {string} path
 * @param {AbortSignal} signal
 */
async function buildScreen(path, signal) {
  clearError();
  drawHeader();
  try {
    if (!session() && !/^\/(audit|operator)/.test(path)) {
      await restoreGuest(signal);
      // It takes the place of the screen without changing the address, so an invite survives it.
      if (!session()) return signInScreen(path);
    }
    for (const [pattern, view] of SCREENS) {
      const match = pattern.exec(path);
      if (match) return await view(signal, ...match.slice(1));
    }
  } catch (error) {
    if (!signal.aborted && !failedWith(error, "not_found")) return errorScreen(error, signal);
  }
  return notFoundScreen();
}

onSessionChange(() => {
  clearMessages();
  saveGuestCookie();
  pollWallet();
  showScreen();
});
// Someone who signed out offline makes no request that would carry their errand along.
if (!session()) flushDeletes();
guardButtons();
onWalletChange(notifyOfEntries);
saveGuestCookie();
pollWallet();
startRouter(buildScreen);
showUnsavedCode();
