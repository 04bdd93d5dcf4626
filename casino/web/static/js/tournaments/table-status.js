// The dock's words and buttons for someone with no seat at a scheduled tournament's table, or whose
// tournament is over.

import { gameApi } from "../core/api.js";
import { navigate, screenSignal } from "../core/router.js";
import { isRunning } from "../rooms/scene.js";
import { dockButton, sentences } from "../rooms/seat-status.js";
import { link } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { enterButton } from "./entering.js";
import { tablePath, tournamentPath } from "./paths.js";
import { tableList } from "./table-list.js";
import { resultInWords, STOPS } from "./words.js";

/** @import { SeatStatus } from "../rooms/seat-status.js" */

/**
 * @param {import("./at-table.js").AtTournament} tournament
 * @param {Room} room
 * @param {Room} shown Nothing is said until the felt has shown the hand that led to it.
 * @returns {SeatStatus | null}
 */
export function tournamentStatus(tournament, room, shown) {
  if ([room, shown].some((each) => each.you !== null && isRunning(each))) return null;
  const [entry, next] = [tournament.get(), tournament.nextTable()];
  if (entry.finished_at) return ended(entry);
  if (next) return seatedElsewhere(room, next);

  const { you, you_may_enter, you_may_watch, players_left, table_size } = entry;
  const isOpen = isRunning(shown);
  const watch = isOpen ? players_left > table_size && "Change table" : "Watch a table";
  const buttons = [
    you_may_enter && you ? enterButton(tournament) : link("Standings", tournamentPath(entry)),
    you_may_watch && watch && dockButton(watch, () => chooseTable(entry)),
  ];
  // The table is first to say that they are out, and their place follows within a second.
  const result = resultInWords(entry);
  const headline = result?.headline ?? (room.you_are_watching ? "You are watching" : "One moment");
  const detail = sentences(result?.detail, !isOpen && you_may_watch && "This table has closed.");
  return { headline, detail, buttons, spectating: isOpen, isKeptUp: true };
}

/** @type {(entry: TournamentEntry) => SeatStatus} */
function ended(entry) {
  const { ended_early, stopped_by } = entry;
  const [result, over] = [
    resultInWords(entry),
    `The tournament ${ended_early ? "ended early" : "is over"}`,
  ];
  return {
    headline: result?.headline ?? over,
    detail: sentences(result && `${over}.`, stopped_by && STOPS[stopped_by], result?.detail),
    buttons: [link("See the results", tournamentPath(entry), "primary")],
    isKeptUp: true,
  };
}

/** @type {(room: Room, next: string) => SeatStatus} */
function seatedElsewhere({ game, you_are_watching }, next) {
  const go = () => navigate(tablePath(game, next), { replace: true });
  return {
    headline: you_are_watching ? "You have a seat at another table" : "You are changing tables",
    detail: "",
    buttons: [dockButton("Go to your seat", go, "primary")],
    isKeptUp: true,
  };
}

/** @param {TournamentEntry} entry */
async function chooseTable({ game, id }) {
  const request = { path: { id }, signal: screenSignal() };
  const tournament = await gameApi(game, "get", "/tournaments/{id}", request);
  const [first, second] = tournament.tables;
  if (second) openDialog("Watch a table", tableList(tournament));
  else navigate(first ? tablePath(game, first.room_id) : tournamentPath(tournament));
}
