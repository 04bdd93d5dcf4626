// What is going on now. What keeps its size comes first, so that news moves as little as it can.

import { rebuiltWallets } from "../audit/reconciliation.js";
import { api } from "../core/api.js";
import { coins, dateTime, phrase, plural } from "../core/format.js";
import { div, h, named, p, paint } from "../ui/dom.js";
import { factList } from "../ui/lists.js";
import { autoRefresh, keyedList, linkRow } from "./auto-refresh.js";
import { gameSwitches } from "./games.js";
import { consolePage, forOperator, section } from "./page.js";

/** @typedef {Schemas["Overview"]} Overview */

/** Records are sealed and signed within seconds. */
const STALLED_MS = 30_000;

export const overviewScreen = forOperator(async (staff) => {
  /** @type {Overview} */
  let latest;
  /** @param {string} id */
  const gameName = (id) => latest.games.find((game) => game.id === id)?.name ?? phrase(id);
  const [totals, asOf, unlisted, log] = [div(""), p("hint"), p("hint"), logHealth()];
  const rebuilt = div("");
  const games = gameSwitches(
    staff,
    () => latest.people.map(({ name }) => name),
    () => refresh(),
  );
  const people = keyedList(
    "People",
    (/** @type {Omit<Schemas["PersonHere"], "at">} */ person) => person.id,
    ({ id, name, game, room_id }) =>
      linkRow(`/operator/players/${id}`, named(name), [gameName(game), room_id && ", in a room"]),
    "Nobody is playing.",
  );
  const faults = keyedList(
    "Malfunctions",
    (/** @type {Schemas["RecentMalfunction"]} */ fault) => fault.hand_id,
    ({ hand_id, game, at }) => linkRow(`/operator/hands/${hand_id}`, gameName(game), dateTime(at)),
    "None in the last hour.",
  );

  /** @param {Overview} now */
  function draw(now) {
    latest = now;
    const [figures, more] = [totalsOf(now), now.people_count - now.people.length];
    paint(totals, figures, () => factList(figures));
    asOf.textContent = `As of ${new Date(now.now).toLocaleTimeString("en")}`;
    unlisted.textContent = more ? `And ${coins(more)} more. Find them under Players.` : "";
    games.show(now.games);
    log.show(now);
    paint(rebuilt, now.rebuilt_wallets, () => rebuiltWallets(now.rebuilt_wallets));
    faults.show(now.malfunctions);
    people.show(now.people.map(({ id, name, game, room_id }) => ({ id, name, game, room_id })));
  }

  const refresh = await autoRefresh(
    staff,
    (sending) => api("get", "/v1/operator/overview", sending),
    draw,
  );
  return consolePage(
    "Now",
    div("panel totals stack close", totals, asOf),
    div(
      "columns",
      div("stack", section("Games", games.node), log.node, rebuilt),
      div("stack", section("Malfunctions", faults.node), section("People", people.node, unlisted)),
    ),
  );
});

/**
 * @param {Overview} now
 * @returns {[string, string][]}
 */
function totalsOf({ people_count, games, malfunctions }) {
  /** @param {"open_rooms" | "open_hands"} what */
  const all = (what) => coins(games.reduce((sum, game) => sum + game[what], 0));
  return [
    ["People", coins(people_count)],
    ["Open rooms", all("open_rooms")],
    ["Open hands", all("open_hands")],
    ["Malfunctions", coins(malfunctions.length)],
  ];
}

/** A busy log always has a few records waiting, so trouble is work that stands still. */
function logHealth() {
  const node = h("section", { "aria-label": "The log" });
  const [sealing, signing] = [stallDetector(), stallDetector()];

  /** @param {Overview} overview */
  function show({ now, log: { sealed, waiting, signed } }) {
    const at = Date.parse(now);
    const stalled = [sealing(sealed, waiting > 0, at), signing(signed, signed < sealed, at)];
    const stuck = stalled.includes(true);
    paint(node, [sealed, waiting, signed, stuck], () =>
      div(
        `verdict ${stuck ? "failed" : "passed"}`,
        h("h2", {}, stuck ? "The log is stuck" : "The log is keeping up"),
        p(
          "",
          `${plural(sealed, "record")} sealed, ${coins(signed)} signed, ${coins(waiting)} waiting.`,
        ),
        stuck && p("", "Nothing is lost, and play goes on. The server's own log should say why."),
      ),
    );
  }

  return { node, show };
}

/** Gives a way to tell whether a count that has work to do has not moved for too long. */
function stallDetector() {
  let [last, since] = [-1, 0];
  return (
    /** @type {number} */ count,
    /** @type {boolean} */ hasWork,
    /** @type {number} */ at,
  ) => {
    if (count !== last || !hasWork) since = at;
    last = hasWork ? count : -1;
    return at - since >= STALLED_MS;
  };
}
