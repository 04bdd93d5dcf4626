// The hand or level and the stakes, in the table's bar. Pressing them opens the room's terms.

import { button, openDialog } from "../ui/controls.js";
import { openHowToPlay, openSettings } from "../ui/dialogs.js";
import { div, h, paint, span } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { nextLevelIn, standingsPanel } from "./standings.js";
import { areUsualTerms, formatOf, termsList } from "./terms.js";

/**
 * @param {Game} game
 * @param {TableModule} table
 * @param {Room} first
 */
export function progressView(game, table, first) {
  // A room that can no longer be read has no terms to show.
  const hasTerms = first.seats.length > 0 && !areUsualTerms(first.terms, game);
  const [words, side, copy] = [span(""), div("so-far"), div("so-far")];
  const title = { cash: "Ledger", tournament: "Levels and prizes" }[first.terms.format] ?? "Terms";
  const props = { class: "progress", "aria-haspopup": "dialog" };
  const node = hasTerms
    ? button([span("unseen", `${title}: `), words, icon("forward")], open, "", props)
    : words;

  function open() {
    openDialog(
      formatOf(first.terms).name,
      copy,
      h("h2", {}, "Terms"),
      termsList(first.terms, table),
      div(
        "terms-row narrow-only",
        button("How to play", () => openHowToPlay(game), "small"),
        button("Settings", openSettings, "small"),
      ),
    );
  }

  /** @param {Room} room The one that the felt has caught up with. */
  function draw(room) {
    const { hand_number, hands, level, ending, ledger } = room.match ?? {};
    const hand = `Hand ${hand_number}${hands ? ` of ${hands}` : ""}`;
    const atStake = level?.stakes ?? room.terms.stakes;
    const stakes = table.stakes(game, room) || (atStake ? table.stakesInWords(atStake) : "");
    const next =
      level && !room.match?.standings && `Level ${level.number} · up ${nextLevelIn(level)}`;
    const second = next || (ending ? "Last hand" : `${hand}${ledger ? " · Ledger" : ""}`);
    paint(words, [hand, stakes, second], () =>
      hasTerms
        ? [span("", second), span("", stakes && [h("b", {}, stakes), " · "], "Play\u00a0money")]
        : [hand, stakes && span("wide-only", " · ", stakes), " · Play money"],
    );
    const state = [
      room.match,
      room.status,
      room.seats.map(({ name, stack, covered }) => [name, stack, covered]),
    ];
    for (const each of hasTerms ? [side, copy] : [side])
      paint(each, state, () => standingsPanel(room, table));
  }

  return { node, side, hasTerms, draw };
}
