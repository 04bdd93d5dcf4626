// How a scheduled tournament stands: at a glance, and its levels, prizes and standings in full.

import { briefly, coins, ordinal, plural } from "../core/format.js";
import { myId } from "../core/session.js";
import { playerLabel } from "../rooms/standings.js";
import { button } from "../ui/buttons.js";
import { collapsible, div, h, p, span } from "../ui/elements.js";
import { useState } from "../ui/hooks.js";
import { factList } from "../ui/records.js";
import { fullLevelName, levelTimeLeft } from "./level.js";

const [LEADERS, FIRST_PRIZES] = [20, 6];

/**
 * Once everyone who is left is paid, the prize is the next to be won.
 * @param {TournamentEntry} entry
 * @returns {[label: string, figure: Content][]}
 */
function figuresOf({ you, players_left, entrants, average_stack, prizes, finished_at }) {
  const isPaid = !finished_at && prizes[players_left - 1] > 0;
  const place = isPaid ? players_left : 1;
  /** @type {[string, Content][]} */
  const figures = [
    ["Left", [coins(players_left), span("of-all", ` of ${coins(entrants)}`)]],
    ["Average", briefly(average_stack)],
    prizes[0] ? [`${ordinal(place)} prize`, briefly(prizes[place - 1])] : ["Prizes", "None"],
  ];
  const rank = you?.place ?? you?.rank;
  return rank ? [[you?.place ? "Place" : "Rank", ordinal(rank)], ...figures] : figures;
}

/** @param {TournamentEntry} entry */
export const glance = (entry) =>
  span(
    "glance",
    figuresOf(entry).map(([label, figure]) =>
      span("", span("", label), " ", h("b", {}, figure), " "),
    ),
  );

/** @type {(level: Schemas["Level"], terms: Terms, table: TableModule) => VNode} */
export function levelFacts(level, { break_every, break_minutes }, table) {
  const breakFollows = !level.on_break && break_every && level.number % break_every === 0;
  const next = `Level ${level.number + 1}`;
  const now = fullLevelName(level);
  return factList([
    [
      now,
      [!level.on_break && `${table.stakesInWords(level.stakes)} · `, levelTimeLeft(level), " left"],
    ],
    [
      breakFollows ? `${next}, after a break of ${plural(break_minutes ?? 0, "minute")}` : next,
      table.stakesInWords(level.next_stakes),
    ],
  ]);
}

/** @param {Pick<TournamentEntry, "prizes" | "pool" | "entries" | "prizes_fixed" | "terms">} entry */
export function prizeList({ prizes, pool, entries, prizes_fixed, terms }) {
  if (!terms.buy_in) return p("hint", "Entry is free, so it is played for places alone.");
  if (!pool) return p("hint", "Every buy-in goes into the prizes.");
  const rows = prizes.flatMap((prize, at) =>
    prize ? h("li", {}, span("hint", ordinal(at + 1)), " ", h("b", {}, coins(prize))) : [],
  );
  const [first, rest] = [rows.slice(0, FIRST_PRIZES), rows.slice(FIRST_PRIZES)];
  /** @type {(items: VNode[], label: string) => VNode} */
  const list = (items, label) => h("ol", { class: "prizes", "aria-label": label }, items);
  const from = `${plural(pool, "coin")}, from ${entries === 1 ? "1 entry" : `${coins(entries)} entries`}.`;
  return [
    list(first, "Prizes"),
    rest.length > 0 && collapsible(`All ${rows.length} prizes`, list(rest, "Lower prizes")),
    p("hint", from, !prizes_fixed && " They grow with each entry, until entry closes."),
  ];
}

/** @param {{tournament: Tournament}} props A long list starts with its top and the reader's row. */
export function Standings({ tournament: { standings, tables, level, finished_at } }) {
  const [showsAll, setShowsAll] = useState(false);
  const [sought, setSought] = useState("");
  if (!standings.length) return p("hint", "Nobody has entered yet.");
  const part = sought.trim().toLowerCase();
  const shown = standings.filter(({ player }, at) =>
    part
      ? player.name.toLowerCase().includes(part)
      : showsAll || at < LEADERS || player.id === myId(),
  );

  /** @param {Schemas["TournamentStanding"]} standing */
  function row({ player, rank, place, prize, stack, entries, room_id }) {
    const table = tables.find((each) => each.room_id === room_id);
    const notes = [
      table && `Table ${table.number}`,
      prize && `Prize: ${plural(prize, "coin")}`,
      entries > 1 && `${entries} entries`,
    ].filter(Boolean);
    return h(
      "li",
      { key: player.id },
      level && span(place === 1 ? "place first" : "place", place ?? rank),
      div(
        "member",
        playerLabel({ kind: "human", player, name: player.name }),
        notes.length > 0 && span("hint", notes.join(" · ")),
      ),
      level && !finished_at && h("b", {}, place ? "Out" : coins(stack)),
    );
  }

  return [
    standings.length > LEADERS &&
      h("input", {
        type: "search",
        "aria-label": "Find a player",
        placeholder: "Find a player",
        value: sought,
        onInput: ({ currentTarget }) => setSought(currentTarget.value),
      }),
    shown.length
      ? h(
          "ol",
          { class: "roster standings", "aria-label": level ? "Standings" : "Entrants" },
          shown.map(row),
        )
      : p("hint", "Nobody of that name has entered."),
    !part &&
      shown.length < standings.length &&
      div(
        "row centre",
        button("Show all", () => setShowsAll(true)),
      ),
  ];
}
