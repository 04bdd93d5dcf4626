// A list of finished matches, each with its standings or its ledger: a player's, or a club's.

import { dateTime } from "../core/format.js";
import { FinalStandings, myPlace, myStanding } from "../rooms/standings.js";
import { formatOf } from "../rooms/terms.js";
import { button, textLink } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { h, net, span } from "../ui/elements.js";
import { pagedTable } from "../ui/records.js";

const PAGE_SIZE = 20;

/** @typedef {Schemas["PastMatch"]} PastMatch */

/**
 * @param {string} label
 * @param {(query: {cursor?: string, limit: number}) => Promise<{items: PastMatch[], next: string | null}>} load
 * @param {(id: string) => string} gameName
 * @param {string} whenEmpty
 * @param {(match: PastMatch) => Content} [whose] A line under its title.
 */
export function matchList(label, load, gameName, whenEmpty, whose) {
  /** @param {PastMatch} match */
  function describe(match) {
    const { id, game, format, finished_at, voided_hands } = match;
    const title = [
      gameName(game),
      match.visibility === "public" && `, ${publicKind(match)}`,
      format !== "match" && `, ${formatOf({ format }).noun}`,
    ];
    const owner = whose?.(match);
    return [
      // Only those who played have hands to look at.
      myStanding(match) ? textLink(`/history/matches/${id}`, title) : title,
      owner && span("hint", owner),
      span("hint", dateTime(finished_at), voided_hands > 0 && ` · ${voided_hands} voided`),
    ];
  }

  return pagedTable(
    label,
    (cursor) => load({ cursor, limit: PAGE_SIZE }),
    [
      ["Match", describe],
      ["Place", placeButton],
      ["Result", (match) => myStanding(match) && net(match.net), "figure"],
    ],
    whenEmpty,
  );
}

/** @param {PastMatch} match */
const publicKind = ({ house_table, listed }) =>
  house_table ? "house table" : listed ? "public room" : "Quick Match";

/** @param {PastMatch} match */
function placeButton(match) {
  const { standings } = match;
  const [title, mine] = match.ledger ? ["Ledger"] : ["Standings", myPlace(standings)];
  return button(
    mine ? `${mine} of ${standings.length}` : title,
    () => openDialog(title, h(FinalStandings, { match })),
    "small",
  );
}
