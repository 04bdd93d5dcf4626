// Quick Match: queueing for a table with strangers.

import { api, refusedWith, sleep } from "../core/api.js";
import { go } from "../core/router.js";
import { coins } from "../core/words.js";
import { message } from "../screens/message.js";
import { countdown, syncClock } from "../ui/clock.js";
import { button, confirmed, link } from "../ui/controls.js";
import { div, fill, h, p, paint, span } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { notify } from "../ui/notices.js";
import { loadHoldem } from "./rules.js";

const TICKET = "/v1/games/holdem/quick-match";
// A poll ends early only when the search does, so short ones keep the head count fresh.
const WAIT_SECONDS = 2;

/** @type {Record<string, string>} */
const DROPPED = {
  silent: "We lost touch with this page, so your place was given up.",
  insufficient_coins: "You can no longer afford the buy-in.",
  game_disabled: "Hold'em is closed for now.",
  adults_only: "Quick Match is for adults.",
};

export async function queueForQuickMatch() {
  if (!(await api("get", "/v1/me")).adult) {
    const question = "Quick Match seats you with strangers, so it is for adults only.";
    if (!(await confirmed("Are you an adult?", question, "I am an adult"))) return;
    await api("patch", "/v1/me", { body: { adult: true } });
  }
  await api("post", TICKET);
  go("/quick-match/holdem");
}

/** @type {View} */
export async function quickMatchScreen(signal) {
  let searching = true;
  // Someone who has gone to another screen must not be charged for a match that they cannot see.
  // If this fails too, the server drops a ticket that nobody asks about.
  signal.addEventListener("abort", () => searching && cancel().catch(() => null));
  const [{ rules }, first] = await Promise.all([
    loadHoldem(signal),
    api("get", TICKET, { signal }),
  ]);
  let ticket = first;
  const [clock, company] = [div("big-clock"), h("div", { class: "stack", role: "status" })];
  const screen = div(
    "",
    div(
      "page message",
      clock,
      h("h1", {}, "Finding a table"),
      company,
      p("hint", `The buy-in of ${coins(rules.buy_in)} is paid when the match starts.`),
      button("Cancel", async () => (await cancel()) && go("/", { replace: true })),
    ),
  );

  /** @returns {Promise<boolean>} False if the match began first. */
  async function cancel() {
    try {
      await api("delete", TICKET);
      searching = false;
      return true;
    } catch (error) {
      if (!refusedWith(error, "match_started")) throw error;
      notify("Too late to cancel: your match has begun.");
      return false;
    }
  }

  function draw() {
    const { status, deadline, players, room_id, reason } = ticket;
    syncClock(ticket.server_time);
    searching = status === "searching";
    if (room_id) return go(`/room/holdem/${room_id}`, { replace: true });
    if (!searching) return fill(screen, searchEnded(reason));
    paint(clock, deadline, () => countdown(deadline, rules.quick_match_seconds));
    paint(company, players, () => [
      div(
        "row centre",
        Array.from({ length: rules.max_seats }, (_, n) =>
          span(n < players ? "place ready" : "place", icon(n < players ? "person" : "computer")),
        ),
      ),
      p("", `${players} of ${rules.max_seats} seats taken. Computers take any that are left.`),
    ]);
  }

  async function follow() {
    while (searching && !signal.aborted) {
      try {
        ticket = await api("get", TICKET, { query: { wait: WAIT_SECONDS }, signal, retry: false });
        if (searching) draw();
      } catch {
        await sleep(1);
      }
    }
  }

  draw();
  follow();
  return screen;
}

/** @param {string | null} reason */
const searchEnded = (reason) =>
  message(
    "The search has ended",
    `${DROPPED[reason ?? ""] ?? ""} You paid nothing.`,
    button("Search again", queueForQuickMatch, "primary"),
    link("Go to the lobby", "/"),
  );
