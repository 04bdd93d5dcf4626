// A list of listed rooms or of clubs' tables, with the ways into each.

import { coins, isolated, plural } from "../core/format.js";
import { activeIn } from "../core/wallet.js";
import { enterRoom } from "../rooms/entering.js";
import { buyInRange, formatOf } from "../rooms/terms.js";
import { button, link } from "../ui/buttons.js";
import { div, h, named, p, span } from "../ui/elements.js";
import { useId, useState, useWallet } from "../ui/hooks.js";
import { openJoinDialog } from "./join-dialog.js";
import { isGone, useSteadyRows } from "./steady-rows.js";

const MORE_ROWS = 20;

/** @typedef {import("./offers.js").OpenTable} OpenTable */

/**
 * @typedef {object} Props
 * @property {string} title
 * @property {OpenTable[]} tables
 * @property {import("./offers.js").Offers} offers
 * @property {string} empty What to say while there are none.
 * @property {string[]} [organises] The ids of the clubs whose tables the player may run.
 * @property {{id: string, name: string}[]} [clubs] With these, each row names its club.
 * @property {string} [best] The id of the table to put forward.
 * @property {number} [firstRows] How many to show until the player asks for more.
 * @property {(() => Promise<void>) | false} [loadMore] While the server has more than `tables`.
 * @property {Content} [children] Between the title and the rows.
 */

/** @param {Props} props */
export function TableList(props) {
  const { title, offers, empty, firstRows = MORE_ROWS, loadMore, children } = props;
  const tables = props.tables.filter(({ game }) => offers.has(game));
  const [{ limit, round }, setAsked] = useState({ limit: firstRows, round: 0 });
  const { ref, rows, waiting, gone } = useSteadyRows(tables, limit, round);

  async function showMore() {
    if (loadMore && waiting < MORE_ROWS) await loadMore();
    setAsked({ limit: Math.max(limit, rows.length - gone + MORE_ROWS), round: round + 1 });
  }

  function foot() {
    const more = loadMore ? "Show more" : waiting > 0 && `Show ${coins(waiting)} more`;
    if (more) return button(more, showMore, "quiet small", { "data-steady": true });
    if (!gone) return !rows.length && p("hint", empty);
    return button("Tidy the list", () => setAsked({ limit, round: round + 1 }), "quiet small");
  }

  return div(
    "table-list",
    h("h2", {}, title),
    children,
    h(
      "ul",
      { class: "table-rows", "aria-label": title, ref },
      rows.map((row) => h(TableRow, { key: row.table.id, row, list: props })),
    ),
    div("list-foot", foot()),
  );
}

/**
 * Whatever can change keeps to one line, so that the row's height never does.
 * @param {{row: import("./steady-rows.js").Row, list: Props}} props
 */
function TableRow({ row, list: { offers, organises = [], clubs, best } }) {
  useWallet();
  const [open, hasGone, about] = [row.table, isGone(row), useId()];
  const { id, terms, club_id } = open;
  const offered = /** @type {import("./offers.js").Offered} */ (offers.get(open.game));
  const { game, table } = offered;
  const namesGame = [...offers.values()].filter((it) => it.game.format === "room").length > 1;
  const club = clubs?.find((each) => each.id === club_id);
  const [path, active] = [`/room/${game.id}/${id}`, activeIn(game.id)];
  const room = { game: game.id, id, listed: !club_id };
  const props = { "aria-describedby": about, disabled: hasGone };

  function wayIn() {
    if (active?.id === id && !active.left && !hasGone) return link("Return", path);
    const label = open.free_seats ? "Join" : open.people < open.seats ? "No seat" : "Full";
    // Among friends a seat is one tap away, where the room shows its terms before anyone is ready.
    const isPlain = club_id && !open.under_way && !active;
    const join = () => (isPlain ? enterRoom(room, "join") : openJoinDialog(open, offered));
    return button(label, join, id === best ? "primary" : "", {
      ...props,
      disabled: hasGone || !open.free_seats,
    });
  }

  function otherWayIn() {
    if (club_id && organises.includes(club_id) && !hasGone) return link("Run", path, "small");
    const watch = () => enterRoom(room, "watch");
    return (
      (terms.watchers || organises.includes(club_id ?? "")) &&
      button("Watch", watch, "small", props)
    );
  }

  return h(
    "li",
    { class: hasGone ? "open-table gone" : "open-table", "data-means": id },
    h(
      "div",
      { class: "about", id: about },
      club && p("one-line eyebrow", named(club.name)),
      h("b", {}, terms.stakes ? table.stakesInWords(terms.stakes) : formatOf(terms).name),
      p(
        "hint",
        namesGame && `${game.name}. `,
        terms.stakes && `${formatOf(terms).name}. `,
        span("figure", `Buy-in ${buyInRange(terms)}.`),
      ),
      p("one-line", seatsInWords(open)),
      p("one-line hint", whoInWords(open)),
    ),
    hasGone && p("hint has-gone", "This table has left the list."),
    div("ways-in", wayIn(), otherWayIn()),
  );
}

/** @param {OpenTable} table */
function seatsInWords({ people, free_seats, under_way }) {
  const here = people ? `${people} ${under_way ? "playing" : "waiting"}` : "Empty";
  return free_seats ? `${here} · ${plural(free_seats, "seat")} free` : here;
}

/** @param {OpenTable} table */
function whoInWords({ host, players }) {
  const others = players.filter(({ id }) => id !== host?.id).map(({ name }) => isolated(name));
  return [...(host ? [`${isolated(host.name)} (host)`] : []), ...others].join(", ");
}
