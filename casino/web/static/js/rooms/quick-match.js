// Quick Match: queueing for a table with strangers.

import { api, casino, failedWith, gameApi, NetworkError } from "../core/api.js";
import { coins } from "../core/format.js";
import { loadGame } from "../core/games.js";
import { queueDelete } from "../core/queued-deletes.js";
import { navigate, screenSignal, showScreen } from "../core/router.js";
import { childAborter } from "../core/util.js";
import { activeIn, loadWallet } from "../core/wallet.js";
import { message } from "../screens/message.js";
import { tableFor } from "../tables/loader.js";
import { countdown, syncClock } from "../ui/clock.js";
import { askConfirm, button, link } from "../ui/controls.js";
import { div, fill, h, p, paint, span } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { notify } from "../ui/notices.js";

const TICKET = "/quick-match";
// A poll ends early only when the search does, so short ones keep the head count fresh.
const WAIT_SECONDS = 2;
/** By then the server has dropped a ticket that nobody asks about, or has seated it. */
const CANCEL_SECONDS = 60;

/** @type {Record<string, string>} */
const DROPPED = {
  silent: "We lost touch with this page, so your place was given up.",
  insufficient_coins: "You can no longer afford the buy-in.",
  game_disabled: "The game is closed for now.",
  adults_only: "Quick Match is for adults.",
};

/** @param {string} game */
export async function queueForQuickMatch(game) {
  const signal = screenSignal();
  if (!(await api("get", "/v1/me", { signal })).adult) {
    const question = "Quick Match seats you with strangers, so it is for adults only.";
    if (!(await askConfirm("Are you an adult?", question, "I am an adult"))) return;
    await api("patch", "/v1/me", { body: { adult: true }, signal });
  }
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
  const leave = () => giveUp()?.then(() => void (signal.aborted || showScreen()));
  signal.addEventListener("abort", giveUp);
  onPageHide(leave, signal);

  const [entry, first] = await Promise.all([
    loadGame(game, signal),
    gameApi(game, "get", TICKET, { signal }).catch((error) => {
      if (!failedWith(error, "not_found")) throw error;
    }),
  ]);
  const { rules, buy_in = 0 } = entry;
  // Preload the table, to have it when the match begins.
  tableFor(entry);
  const [clock, seatCount] = [div("big-clock"), h("div", { class: "stack", role: "status" })];
  const screen = div(
    "",
    div(
      "page message",
      clock,
      h("h1", {}, "Finding a table"),
      seatCount,
      p(
        "hint",
        `The buy-in of ${coins(buy_in)} is paid when the match starts. `,
        "Leaving this page cancels the search.",
      ),
      button("Cancel", cancelHere),
    ),
  );

  async function cancelHere() {
    const trying = "This page keeps trying until the casino has heard.";
    fill(screen, message("Cancelling…", trying));
    const roomId = await giveUp();
    if (!signal.aborted) navigate(roomId ? `/room/${game}/${roomId}` : "/", { replace: true });
  }

  /** @param {Schemas["Ticket"] | void} ticket */
  function draw(ticket) {
    if (ticket?.status !== "searching") {
      ended = true;
      searching.abort();
      if (ticket?.room_id) navigate(`/room/${game}/${ticket.room_id}`, { replace: true });
      else fill(screen, searchEnded(game, ticket?.reason));
      return;
    }
    const { deadline, players, server_time } = ticket;
    const seats = rules.quick_match_seats;
    syncClock(server_time);
    paint(clock, deadline, () => countdown(deadline, rules.quick_match_seconds));
    paint(seatCount, players, () => [
      div(
        "row centre",
        Array.from({ length: seats }, (_, n) =>
          span(n < players ? "place ready" : "place", icon(n < players ? "person" : "computer")),
        ),
      ),
      p("", `${players} of ${seats} seats taken. Computers take any that are left.`),
    ]);
  }

  draw(first);
  casino.poll({
    request: (sending, wait) => gameApi(game, "get", TICKET, { ...sending, query: { wait } }),
    wait: WAIT_SECONDS,
    onAnswer: draw,
    onError: () => draw(),
    signal: searching.signal,
  });
  return screen;
}

/**
 * @param {string} game
 * @param {string | null | undefined} reason
 */
const searchEnded = (game, reason) =>
  message(
    "The search has ended",
    `${DROPPED[reason ?? ""] ?? "It was cancelled."} You paid nothing.`,
    button("Search again", () => queueForQuickMatch(game), "primary"),
    link("Go to the lobby", "/"),
  );
