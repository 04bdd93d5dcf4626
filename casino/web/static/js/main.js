// Starts the page, and lists its screens.

import { render, useErrorBoundary } from "../vendor/preact.js";
import { restoreGuest, saveGuestCookie } from "./account/guest-cookie.js";
import { showUnsavedCode } from "./account/recovery-code.js";
import { failedWith } from "./core/api.js";
import { loadCode, LoadError, preload, withStyles } from "./core/files.js";
import { followNotices } from "./core/notices.js";
import { flushDeletes } from "./core/queued-deletes.js";
import { currentPath, navigate, showScreen, startRouter } from "./core/router.js";
import { onSessionChange, session } from "./core/session.js";
import { followWallet } from "./core/wallet.js";
import { Header } from "./screens/header.js";
import { errorScreen, notFoundScreen } from "./screens/message.js";
import { reloadScreen } from "./screens/reload.js";
import { signInScreen } from "./screens/sign-in.js";
import { clearAnnouncements } from "./ui/announce.js";
import { ConnectionState } from "./ui/connection-banner.js";
import { div, h } from "./ui/elements.js";
import { byId, keepFocus } from "./ui/focus.js";
import { ScreenSignal } from "./ui/hooks.js";
import { NoticeOverlay } from "./ui/notices.js";
import { guardButtons } from "./ui/tap-guard.js";
import { clearError, clearToast } from "./ui/toasts.js";

/** For every screen but the name box. Their order is that of the cascade. */
const STYLES = [
  "table.css",
  "generic.css",
  "room.css",
  "before-play.css",
  "records.css",
  "tournament.css",
];
const STAFF_STYLES = ["chart.css", "audit.css"];

const CLUB_INVITE = /^\/club-invite\/([\w-]+)$/;

const account = () => import("./account/screen.js");
const wallet = () => import("./screens/wallet.js");
const lobby = () => import("./screens/lobby.js");
const past = () => import("./history/screens.js");
const house = () => import("./house/screen.js");
const room = () => import("./rooms/room.js");
const join = () => import("./rooms/join.js");
// With the room, since the match may begin at any moment.
const quickMatch = async () => (await Promise.all([import("./rooms/quick-match.js"), room()]))[0];
const club = () => import("./clubs/home.js");
const clubHome = lazy(club, "clubScreen", ["clubs.css"]);
const tournament = () => import("./tournaments/screen.js");
const clubInvite = () => import("./clubs/invite.js");
const schedule = () => import("./tournaments/schedule.js");
const clock = () => import("./tournaments/clock.js");
const operator = () => import("./operator/console.js");

/** @type {[RegExp, View][]} */
const SCREENS = [
  [/^\/$/, lazy(lobby, "lobbyScreen")],
  [/^\/wallet$/, lazy(wallet, "walletScreen")],
  [/^\/account(?:\/(results|break|data))?$/, lazy(account, "accountScreen")],
  [/^\/history$/, lazy(past, "handsScreen")],
  [/^\/history\/games\/([\w-]+)$/, lazy(past, "handsScreen")],
  [/^\/history\/matches$/, lazy(past, "matchesScreen")],
  [/^\/history\/matches\/([\w-]+)$/, lazy(past, "matchHandsScreen")],
  [/^\/history\/tournaments$/, lazy(past, "tournamentsScreen")],
  [/^\/history\/questions$/, lazy(past, "questionsScreen")],
  [
    /^\/history\/hands\/([\w-]+)(?:\/steps\/(\d+)|\/(review))?$/,
    lazy(past, "pastHandScreen", ["chart.css", "review.css"]),
  ],
  [/^\/play\/([\w-]+)$/, lazy(house, "houseScreen")],
  [/^\/room\/([\w-]+)\/([\w-]+)$/, lazy(room, "roomScreen")],
  [/^\/join\/([\w-]+)\/([\w-]+)$/, lazy(join, "joinScreen")],
  [/^\/quick-match\/([\w-]+)$/, lazy(quickMatch, "quickMatchScreen")],
  [/^\/tournament\/([\w-]+)\/([\w-]+)(?:\?invite=(\w+))?$/, lazy(tournament, "tournamentScreen")],
  [/^\/tournament-invite\/([\w-]+)\/([\w-]+)$/, lazy(tournament, "inviteScreen")],
  [/^\/clubs$/, lazy(() => import("./clubs/found.js"), "foundClubScreen")],
  [/^\/club\/([\w-]+)(|\/season|\/members|\/nights)$/, clubHome],
  [/^\/club\/([\w-]+)(\/season)\/([\w-]+)$/, clubHome],
  [CLUB_INVITE, lazy(clubInvite, "clubInviteScreen")],
  [/^\/new-room\/([\w-]+)$/, lazy(() => import("./rooms/new-room.js"), "newClubTableScreen")],
  [
    /^\/new-tournament\/([\w-]+)(?:\?club=([\w-]+))?$/,
    lazy(schedule, "scheduleScreen", ["organiser.css"]),
  ],
  [
    /^\/tournament\/([\w-]+)\/([\w-]+)\/clock(?:\?invite=(\w+))?$/,
    lazy(clock, "clockScreen", ["organiser.css"]),
  ],
  // An operator's invite is of no use to someone who is signed in.
  [/^\/invite\/[\w-]+$/, async () => (navigate("/", { replace: true }), div("page"))],
  desk("", () => import("./audit/search.js"), "searchScreen"),
  desk("/statement", () => import("./audit/statement.js"), "statementScreen", ["statement.css"]),
  desk("/disputes", () => import("./audit/disputes.js"), "disputesScreen"),
  desk("/disputes/ID", () => import("./audit/dispute.js"), "disputeScreen", ["operator.css"]),
  desk("/books", () => import("./audit/reconciliation.js"), "reconciliationScreen"),
  desk("/returns", () => import("./audit/returns.js"), "returnsScreen"),
  desk("/transfers", () => import("./audit/transfers.js"), "transfersScreen"),
  desk("/teams", () => import("./audit/teams.js"), "teamsScreen"),
  desk("/grants", () => import("./audit/grants.js"), "grantsScreen"),
  desk("/shuffles", () => import("./audit/shuffles.js"), "shufflesScreen"),
  desk("/hands/ID", () => import("./audit/hand.js"), "auditedHandScreen"),
  desk("/players/ID", () => import("./audit/player.js"), "auditedPlayerScreen"),
  [/^\/operator((?:[/?].*)?)$/, lazy(operator, "consoleScreen", [...STAFF_STYLES, "operator.css"])],
];

/**
 * Signing out and the settings come with any screen, since they must work offline. So does the
 * call to a tournament's seat, which reaches a player anywhere.
 * @template M
 * @param {Promise<M>} module
 * @param {string[]} [styles]
 */
async function withShared(module, styles = []) {
  seatCall ??= startSeatCall();
  const modules = Promise.all([module, account(), import("./ui/settings-dialog.js"), seatCall]);
  return (await withStyles(modules, ...STYLES, ...styles))[0];
}

/** @type {Promise<void> | undefined} */
let seatCall;

async function startSeatCall() {
  const { callToSeats, SeatCall } = await import("./tournaments/seat-call.js");
  showNotices(h(SeatCall, {}));
  callToSeats();
}

/** @type {(call?: VNode) => void} */
const showNotices = (call) => render([call, h(NoticeOverlay, {})], byId("notices"));

/**
 * A screen whose code is loaded when it is first opened.
 * @template {string} Name
 * @param {() => Promise<Record<NoInfer<Name>, View>>} load
 * @param {Name} name
 * @param {string[]} [styles]
 * @returns {View}
 */
function lazy(load, name, styles) {
  return async (signal, ...parts) => {
    const module = await loadCode(withShared(load(), styles));
    signal.throwIfAborted();
    return module[name](signal, ...parts);
  };
}

/**
 * One of the auditors' screens, whose address may end in its filters.
 * @template {string} Name
 * @param {string} path After `/audit`. Its `ID` is given to the screen.
 * @param {() => Promise<Record<NoInfer<Name>, View>>} load
 * @param {Name} name
 * @param {string[]} [styles]
 * @returns {[RegExp, View]}
 */
function desk(path, load, name, styles = []) {
  const pattern = new RegExp(`^/audit${path.replace("ID", "([\\w-]+)")}(?:\\?.*)?$`);
  return [pattern, lazy(load, name, [...STAFF_STYLES, ...styles])];
}

/**
 * @param {string} path
 * @param {AbortSignal} signal
 */
async function buildScreen(path, signal) {
  clearError();
  return h(Screen, { signal }, await loadScreen(path, signal));
}

/**
 * A screen that fails while it is being drawn says so, and does not stay half drawn.
 * @param {{signal: AbortSignal, children?: Content}} props
 */
function Screen({ signal, children }) {
  const [error] = useErrorBoundary();
  return error ? errorScreen(error, signal) : h(ScreenSignal, { value: signal }, children);
}

/**
 * @param {string} path
 * @param {AbortSignal} signal
 */
async function loadScreen(path, signal) {
  try {
    if (!session() && !/^\/(audit|operator)/.test(path)) {
      await restoreGuest(signal);
      // Shown without changing the URL, so that an invite link survives signing in.
      if (!session()) return await entryScreen(path, signal);
    }
    for (const [pattern, view] of SCREENS) {
      const match = pattern.exec(path);
      if (match) return await view(signal, ...match.slice(1));
    }
  } catch (error) {
    if (!signal.aborted && error instanceof LoadError) return reloadScreen(signal);
    if (!signal.aborted && !failedWith(error, "not_found")) return errorScreen(error, signal);
  }
  return notFoundScreen();
}

/**
 * The name box. At a club's link it names the club.
 * @param {string} path
 * @param {AbortSignal} signal
 */
async function entryScreen(path, signal) {
  const code = CLUB_INVITE.exec(path)?.[1];
  const welcome = code ? await (await loadCode(clubInvite())).welcomeTo(code, signal) : undefined;
  return signInScreen(path, signal, welcome);
}

onSessionChange(() => {
  clearToast();
  clearAnnouncements();
  saveGuestCookie();
  followWallet();
  followNotices();
  showScreen();
});
// After an offline sign-out, no other request would flush the queued DELETE.
if (!session()) flushDeletes();
guardButtons();
keepFocus();
render(h(Header, {}), byId("masthead"));
render(h(ConnectionState, {}), byId("connection"));
showNotices();
saveGuestCookie();
followWallet();
followNotices();
startRouter(buildScreen);
showUnsavedCode();
// The next screen's code arrives while a newcomer types their name.
const preloadNext = () =>
  preload(CLUB_INVITE.test(currentPath()) ? withShared(club()) : withShared(lobby()));
if (!session()) addEventListener("input", preloadNext, { once: true });
