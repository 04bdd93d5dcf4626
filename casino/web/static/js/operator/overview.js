// The console's Now tab. Panels of fixed size come first, so that updates move little.

import { rebuiltWallets } from "../audit/reconciliation.js";
import { api } from "../core/api.js";
import { coins, dateTime, phrase, plural } from "../core/format.js";
import { textLink } from "../ui/buttons.js";
import { div, h, named, p } from "../ui/elements.js";
import { factList } from "../ui/records.js";
import { gameSwitches } from "./game-switches.js";
import { consolePage, forOperator, linkRow, rowList, section } from "./page.js";
import { refreshing } from "./refreshing.js";

/** @typedef {Schemas["Overview"]} Overview */

/** Records are sealed and signed within seconds. */
const STALLED_MS = 30_000;

export const overviewScreen = forOperator((staff) => {
  const [sealing, signing] = [stallDetector(), stallDetector()];

  /** @param {CallOptions} sending */
  async function load(sending) {
    const now = await api("get", "/v1/operator/overview", sending);
    const [{ sealed, waiting, signed }, at] = [now.log, Date.parse(now.now)];
    // A busy log always has records waiting, so it is stuck only when its counts stop moving.
    const stalled = [sealing(sealed, waiting > 0, at), signing(signed, signed < sealed, at)];
    return { now, stuck: stalled.includes(true) };
  }

  return refreshing(staff, load, ({ now, stuck }, refresh) => {
    const asOf = p("hint", `As of ${new Date(now.now).toLocaleTimeString("en")}`);
    return consolePage(
      "Now",
      div("panel totals stack close", factList(totalsOf(now)), asOf),
      div(
        "columns",
        div(
          "stack",
          section("Games", gameSwitches(staff, now, refresh)),
          logHealth(now.log, stuck),
          now.open_disputes > 0 &&
            p(
              "",
              textLink("/audit/disputes", `${plural(now.open_disputes, "dispute")} to rule on`),
            ),
          rebuiltWallets(now.rebuilt_wallets),
        ),
        div("stack", malfunctionList(now), peopleList(now)),
      ),
    );
  });
});

/** @type {(now: Overview, id: string) => string} */
const gameName = ({ games }, id) => games.find((game) => game.id === id)?.name ?? phrase(id);

/** @param {Overview} now */
function malfunctionList(now) {
  const list = rowList(
    "Malfunctions",
    now.malfunctions.map((fault) => ({ ...fault, id: fault.hand_id })),
    ({ id, game, at }) => linkRow(`/operator/hands/${id}`, gameName(now, game), dateTime(at)),
    "None in the last hour.",
  );
  return section("Malfunctions", list);
}

/** @param {Overview} now */
function peopleList(now) {
  const list = rowList(
    "People",
    // By name, since the server's order changes whenever anyone plays.
    now.people.toSorted((a, b) => a.name.localeCompare(b.name)),
    ({ id, name, game, room_id }) =>
      linkRow(`/operator/players/${id}`, named(name), [
        gameName(now, game),
        room_id && ", in a room",
      ]),
    "Nobody is playing.",
  );
  const more = now.people_count - now.people.length;
  const unlisted = more > 0 && p("hint", `And ${coins(more)} more. Find them under Players.`);
  return section("People", list, unlisted);
}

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

/** @type {(log: Overview["log"], stuck: boolean) => VNode} */
const logHealth = ({ sealed, waiting, signed }, stuck) =>
  h(
    "section",
    { class: `verdict ${stuck ? "failed" : "passed"}`, "aria-label": "The log" },
    h("h2", {}, stuck ? "The log is stuck" : "The log is keeping up"),
    p(
      "",
      `${plural(sealed, "record")} sealed, ${coins(signed)} signed, ${coins(waiting)} waiting.`,
    ),
    stuck && p("", "Nothing is lost, and play goes on. The server's own log should say why."),
  );

/** Gives a function that says whether a count has stood still for too long while it had work. */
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
