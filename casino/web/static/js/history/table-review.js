// The replay and review of the hand that has just ended, for a dialog over its table.

import { div, h, p } from "../ui/elements.js";
import { useLoad } from "../ui/hooks.js";
import { LoadFailure } from "../ui/load-failure.js";
import { loadPastHand, reviewLoader } from "./past-hand.js";
import { ReplayOf } from "./replay.js";

/** @param {{id: string, game: Game, table: TableModule}} props */
export function TableReview({ id, game, table }) {
  const { value, error, reload } = useLoad((signal) => loadPastHand(id, signal), [id]);
  function contents() {
    if (error) return h(LoadFailure, { error, reload });
    if (!value) return p("empty", "Loading the hand…");
    const { replay, summary } = value;
    return h(ReplayOf, {
      game,
      table,
      replay,
      summary,
      opensAt: "first decision",
      loadReview: reviewLoader(id, game),
    });
  }
  return div("table-review", contents());
}
