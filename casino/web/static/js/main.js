// Starts the page, and lists its screens.

import { booksScreen } from "./audit/books.js";
import { auditedHandScreen } from "./audit/hand.js";
import { auditedPlayerScreen } from "./audit/player.js";
import { returnsScreen } from "./audit/returns.js";
import { searchScreen } from "./audit/search.js";
import { shufflesScreen } from "./audit/shuffles.js";
import { transfersScreen } from "./audit/transfers.js";
import { refusedWith, runErrands } from "./core/api.js";
import { showScreen, startRouter } from "./core/router.js";
import { onSessionChange, session } from "./core/session.js";
import { followWallet, onWalletChange } from "./core/wallet.js";
import { pastHandScreen } from "./history/hand.js";
import { handsScreen, matchesScreen, matchHandsScreen } from "./history/lists.js";
import { joinScreen } from "./holdem/join.js";
import { quickMatchScreen } from "./holdem/quick-match.js";
import { roomScreen } from "./holdem/room.js";
import { accountScreen } from "./screens/account.js";
import { entryScreen } from "./screens/entry.js";
import { lobbyScreen } from "./screens/lobby.js";
import { drawMasthead } from "./screens/masthead.js";
import { message, troubleScreen } from "./screens/message.js";
import { tellOfSurprises, walletScreen } from "./screens/wallet.js";
import { studScreen } from "./stud/screen.js";
import { link } from "./ui/controls.js";
import { guardButtons } from "./ui/guard.js";
import { clearTrouble, forgetWhatWasSaid } from "./ui/notices.js";

/** @type {[RegExp, View][]} */
const SCREENS = [
  [/^\/$/, lobbyScreen],
  [/^\/wallet$/, walletScreen],
  [/^\/account$/, accountScreen],
  [/^\/history$/, handsScreen],
  [/^\/history\/games\/([\w-]+)$/, handsScreen],
  [/^\/history\/matches$/, matchesScreen],
  [/^\/history\/matches\/([\w-]+)$/, matchHandsScreen],
  [/^\/history\/hands\/([\w-]+)$/, pastHandScreen],
  [/^\/play\/caribbean-stud$/, studScreen],
  [/^\/room\/holdem\/([\w-]+)$/, roomScreen],
  [/^\/join\/holdem\/([\w-]+)$/, joinScreen],
  [/^\/quick-match\/holdem$/, quickMatchScreen],
  [/^\/audit(?:\?.*)?$/, searchScreen],
  [/^\/audit\/books$/, booksScreen],
  [/^\/audit\/returns$/, returnsScreen],
  [/^\/audit\/transfers$/, transfersScreen],
  [/^\/audit\/shuffles$/, shufflesScreen],
  [/^\/audit\/hands\/([\w-]+)$/, auditedHandScreen],
  [/^\/audit\/players\/([\w-]+)(?:\?.*)?$/, auditedPlayerScreen],
];

/**
 * @param {string} path
 * @param {AbortSignal} signal
 */
async function build(path, signal) {
  clearTrouble();
  drawMasthead();
  // The entry takes the place of the screen without changing the address, so an invite survives it.
  if (!session() && !path.startsWith("/audit")) return entryScreen(path);
  try {
    for (const [pattern, view] of SCREENS) {
      const match = pattern.exec(path);
      if (match) return await view(signal, ...match.slice(1));
    }
  } catch (error) {
    if (!signal.aborted && !refusedWith(error, "not_found")) return troubleScreen(error, signal);
  }
  return message(
    "Nothing here",
    "This address leads nowhere, or to something that is not yours.",
    link("Go to the lobby", "/", "primary"),
  );
}

onSessionChange(() => {
  forgetWhatWasSaid();
  followWallet();
  showScreen();
});
// Someone who signed out offline makes no request that would carry their errand along.
if (!session()) runErrands();
guardButtons();
onWalletChange(tellOfSurprises);
followWallet();
startRouter(build);
