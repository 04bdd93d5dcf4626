// Starts the page, and lists its screens.

import { restoreGuest, saveGuestCookie } from "./account/guest-cookie.js";
import { showUnsavedCode } from "./account/recovery-code.js";
import { accountScreen } from "./account/screen.js";
import { auditedHandScreen } from "./audit/hand.js";
import { auditedPlayerScreen } from "./audit/player.js";
import { reconciliationScreen } from "./audit/reconciliation.js";
import { returnsScreen } from "./audit/returns.js";
import { searchScreen } from "./audit/search.js";
import { shufflesScreen } from "./audit/shuffles.js";
import { transfersScreen } from "./audit/transfers.js";
import { failedWith, flushDeletes } from "./core/api.js";
import { showScreen, startRouter } from "./core/router.js";
import { onSessionChange, session } from "./core/session.js";
import { onWalletChange, pollWallet } from "./core/wallet.js";
import { handsScreen, matchesScreen, matchHandsScreen, pastHandScreen } from "./history/screens.js";
import { houseScreen } from "./house/screen.js";
import { consoleScreen } from "./operator/console.js";
import { joinScreen } from "./rooms/join.js";
import { quickMatchScreen } from "./rooms/quick-match.js";
import { roomScreen } from "./rooms/room.js";
import { drawHeader } from "./screens/header.js";
import { lobbyScreen } from "./screens/lobby.js";
import { errorScreen, notFoundScreen } from "./screens/message.js";
import { signInScreen } from "./screens/sign-in.js";
import { notifyOfEntries, walletScreen } from "./screens/wallet.js";
import { clearError, clearMessages } from "./ui/notices.js";
import { guardButtons } from "./ui/tap-guard.js";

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
      // Shown without changing the URL, so that an invite link survives signing in.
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
// After an offline sign-out, no other request would flush the queued DELETE.
if (!session()) flushDeletes();
guardButtons();
onWalletChange(notifyOfEntries);
saveGuestCookie();
pollWallet();
startRouter(buildScreen);
showUnsavedCode();
