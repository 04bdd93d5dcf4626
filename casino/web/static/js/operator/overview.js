// The console's Now tab. Panels of fixed size come first, so that updates move little.

import { rebuiltWallets } from "../audit/reconciliation.js";
import { api } from "../core/api.js";
import { coins, dateTime, phrase, plural } from "../core/format.js";
import { button } from "../ui/controls.js";
import { div, h, named, p, paint, span } from "../ui/dom.js";
import { factList } from "../ui/lists.js";
import { notify } from "../ui/notices.js";
import { autoRefresh, keyedList, linkRow } from "./auto-refresh.js";
import { consolePage, forOperator, section } from "./page.js";
import { askReason } from "./reason-dialog.js";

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

/** A busy log always has records waiting, so it is stuck only when its counts stop moving. */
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

/**
 * @param {Staff} staff
 * @param {() => string[]} playing The names of the people who are here.
 * @param {() => void} changed
 */
function gameSwitches(staff, playing, changed) {
  /** @param {Schemas["GameNow"]} game */
  function switchGame({ id, name, enabled }) {
    const to = enabled ? "off" : "on";
    askReason(staff, {
      title: `Switch ${name} ${to}`,
      about: p(
        "",
        enabled
          ? "Nobody can start a hand or a match of it. Those that are running finish."
          : "Players can start hands and matches of it again.",
      ),
      seenBy: enabled
        ? "Every player sees it in the lobby. It stays in the log for good."
        : "Auditors and operators see it. It stays in the log for good.",
      names: playing(),
      verb: `Switch ${to}`,
      send: (reason, sending) =>
        api("patch", "/v1/operator/games/{game}", {
          ...sending,
          path: { game: id },
          body: { enabled: !enabled, reason },
        }),
      done: () => (notify(`${name} is switched ${to}.`), changed()),
    });
  }

  /** @param {Schemas["GameNow"]} game */
  function closeRooms({ id, name }) {
    askReason(staff, {
      title: `Close every room of ${name}`,
      about: p("", "Their open hands are voided, their games end, and everyone is paid."),
      seenBy:
        "The players of a hand that it voids see it, and it stays in the log for good. " +
        "Its players' whole names are taken out.",
      names: playing(),
      verb: "Close all rooms",
      final: true,
      send: (reason, sending) =>
        api("post", "/v1/operator/games/{game}/close-rooms", {
          ...sending,
          path: { game: id },
          body: { reason },
        }),
      done: ({ closed }) => (notify(`${plural(closed, "room")} closed.`), changed()),
    });
  }

  /** @param {Schemas["GameNow"]} game */
  function gameRow(game) {
    const { name, enabled, reason, open_hands, open_rooms, searching } = game;
    const verb = enabled ? "Switch off" : "Switch on";
    const activity = [
      plural(open_hands, "open hand"),
      open_rooms && plural(open_rooms, "room"),
      searching && `${coins(searching)} searching`,
    ];
    return div(
      "switch",
      h("b", {}, name, " ", enabled ? span("badge on", "On") : span("badge voided", "Off")),
      button(verb, () => switchGame(game), "small", { "aria-label": `${verb} ${name}` }),
      p("hint", activity.filter(Boolean).join(" · ")),
      reason && p("said", "Players see: ", h("bdi", {}, reason)),
      !enabled &&
        open_rooms > 0 &&
        button("Close its rooms", () => closeRooms(game), "small", {
          "aria-label": `Close its rooms: ${name}`,
        }),
    );
  }

  return keyedList("Games", ({ id }) => id, gameRow, "No game is installed.");
}
