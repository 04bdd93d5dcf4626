// Quick Match: queueing for a table with strangers.

import { casino, failedWith, gameApi, NetworkError } from "../core/api.js";
import { coins } from "../core/format.js";
import { loadGame } from "../core/games.js";
import { queueDelete } from "../core/queued-deletes.js";
import { navigate, screenSignal } from "../core/router.js";
import { createStore } from "../core/store.js";
import { childAborter } from "../core/util.js";
import { activeIn, loadWallet } from "../core/wallet.js";
import { errorScreen, messageScreen } from "../screens/message.js";
import { tableFor } from "../tables/loader.js";
import { button, link } from "../ui/buttons.js";
import { countdown, syncClock } from "../ui/countdown.js";
import { div, h, p, span } from "../ui/elements.js";
import { useStore } from "../ui/hooks.js";
import { icon } from "../ui/icon.js";
import { Notices, useNotices } from "../ui/notices.js";
import { notify } from "../ui/toasts.js";
import { confirmAdult } from "./adults.js";

const TICKET = "/quick-match";
// A poll ends early only when the search does, so short ones keep the head count fresh.
const WAIT_SECONDS = 2;
/** By then the server has dropped a ticket that nobody asks about, or has seated it. */
const CANCEL_SECONDS = 60;

/** @param {string} game */
export async function queueForQuickMatch(game) {
  const signal = screenSignal();
  const why = "Quick Match seats you with strangers, so it is for adults only.";
  if (!(await confirmAdult(why)) || signal.aborted) return;
  // The search may have begun although its answer is late, or lost.
  const [asking, watching] = [new AbortController(), new AbortController()];
  asking.signal.addEventListener("abort", () => cancel(game));
  signal.addEventListener("abort", () => asking.abort(), { signal: watching.signal });
  onPageHide(() => asking.abort(), watching.signal);
  try {
    await gameApi(game, "post", TICKET, { signal: asking.signal });
  } catch (error) {
    if (error instanceof NetworkError) asking.abort();
    throw error;
  } finally {
    watching.abort();
  }
  navigate(`/quick-match/${game}`);
}

/**
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
function onPageHide(listener, signal) {
  addEventListener("pagehide", listener, { signal });
  // A phone may stop or close a hidden page without telling it.
  if (!matchMedia("(hover: none)").matches) return;
  document.addEventListener("visibilitychange", () => document.hidden && listener(), { signal });
}

/** @param {string} game Gives the room's id if the match began first. */
async function cancel(game) {
  await queueDelete(`/v1/games/${game}${TICKET}`, CANCEL_SECONDS);
  await loadWallet().catch(() => null);
  const seated = activeIn(game);
  if (seated?.kind !== "room" || seated.left) return null;
  notify("It was too late to cancel: your match has begun.");
  return seated.id;
}

/** @type {View} */
export async function quickMatchScreen(signal, game) {
  const searching = childAborter(signal);
  let ended = false;
  /** Nobody should pay for a match that they cannot see. */
  function giveUp() {
    if (ended) return null;
    ended = true;
    searching.abort();
    return cancel(game);
  }
  const latest = createStore(/** @type {Search} */ ({}));

  /** @param {() => void} then Unless the match began first. */
  async function stop(then) {
    if (ended) return;
    latest.set({ cancelling: true });
    const roomId = await giveUp();
    if (signal.aborted) return;
    if (roomId) navigate(`/room/${game}/${roomId}`, { replace: true });
    else then();
  }

  signal.addEventListener("abort", giveUp);
  onPageHide(() => stop(() => latest.set({ wasHidden: true })), signal);

  /** @param {Schemas["Ticket"] | void} ticket */
  function accept(ticket) {
    if (ended) return;
    if (ticket?.status === "searching") syncClock(ticket.server_time);
    else {
      ended = true;
      searching.abort();
    }
    if (ticket?.room_id) navigate(`/room/${game}/${ticket.room_id}`, { replace: true });
    latest.set({ ticket: ticket ?? undefined });
  }

  const [entry, first] = await Promise.all([
    loadGame(game, signal),
    gameApi(game, "get", TICKET, { signal }).catch((error) => {
      if (!failedWith(error, "not_found")) throw error;
    }),
  ]);
  // Preload the table, to have it when the match begins.
  tableFor(entry);
  accept(first);
  casino.poll({
    request: (sending, wait) => gameApi(game, "get", TICKET, { ...sending, query: { wait } }),
    wait: WAIT_SECONDS,
    onAnswer: accept,
    onError: (error) => (failedWith(error, "not_found") ? accept() : latest.set({ error })),
    signal: searching.signal,
  });
  const onCancel = () => stop(() => navigate("/", { replace: true }));
  return h(QuickMatch, { game: entry, latest, onCancel, signal });
}

/** @typedef {{ticket?: Schemas["Ticket"], cancelling?: boolean, wasHidden?: boolean, error?: unknown}} Search */

/** @param {{game: Game, latest: Store<Search>, onCancel: () => unknown, signal: AbortSignal}} props */
function QuickMatch({ game: { id, rules, buy_in = 0 }, latest, onCancel, signal }) {
  const { ticket, cancelling, wasHidden, error } = useStore(latest);
  if (error) return errorScreen(error, signal);
  if (cancelling) {
    return messageScreen("Cancelling…", "This page keeps trying until the casino has heard.");
  }
  if (ticket?.room_id) return messageScreen("Your table is ready", "Opening it…");
  if (ticket?.status !== "searching") {
    const why = wasHidden
      ? "It stopped when you left this page. "
      : ticket?.status === "cancelled" && "It was cancelled. ";
    return h(SearchEnded, { game: id, why });
  }
  const [{ deadline, players }, seats] = [ticket, rules.quick_match_seats];
  const places = Array.from({ length: seats }, (_, n) =>
    span(n < players ? "place ready" : "place", icon(n < players ? "person" : "computer")),
  );
  return h(
    "div",
    { key: "searching", class: "page message" },
    div("big-clock", countdown(deadline, rules.quick_match_seconds)),
    h("h1", {}, "Finding a table"),
    h(
      "div",
      { class: "stack", role: "status" },
      div("row centre", places),
      p("", `${players} of ${seats} seats taken. Computers take any that are left.`),
    ),
    p(
      "hint",
      `The buy-in of ${coins(buy_in)} is paid when the match starts. `,
      "Leaving this page cancels the search.",
    ),
    button("Cancel", onCancel),
  );
}

/** @param {{game: string, why: Content}} props If the casino ended it, its notice says why. */
function SearchEnded({ game, why }) {
  /** @param {Schemas["Notice"]} notice */
  const about = (notice) => !why && notice.type === "ticket_dropped" && notice.game === game;
  const isExplained = useNotices(about).length > 0;
  return div(
    "page message",
    h("h1", {}, "The search has ended"),
    h(Notices, { about }),
    !isExplained && p("", why, "You paid nothing."),
    div(
      "row centre",
      button("Search again", () => queueForQuickMatch(game), "primary"),
      link("Go to the lobby", "/"),
    ),
  );
}
