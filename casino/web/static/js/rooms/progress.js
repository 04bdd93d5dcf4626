// The hand or level and the stakes, in the table's bar. Pressing them opens the room's terms.

import { button } from "../ui/buttons.js";
import { Dialog } from "../ui/dialog.js";
import { div, h, span } from "../ui/elements.js";
import { useState } from "../ui/hooks.js";
import { openHowToPlay } from "../ui/how-to-play.js";
import { icon } from "../ui/icon.js";
import { openSettings } from "../ui/settings-dialog.js";
import { kindLabel, RoomKind } from "./room-kind.js";
import { nextLevelIn, SoFar } from "./standings.js";
import { areUsualTerms, formatOf, termsList } from "./terms.js";

/** @type {(room: Room, game: Game) => boolean} A room that can no longer be read has none. */
export const hasOwnTerms = (room, game) =>
  room.seats.length > 0 && (room.listed || !areUsualTerms(room.terms, game));

/** @param {{room: Room, game: Game, table: TableModule}} props The room that the felt shows. */
export function Progress({ room, game, table }) {
  const [isOpen, setOpen] = useState(false);
  const { match, terms } = room;
  const hand = `Hand ${match?.hand_number}${match?.hands ? ` of ${match.hands}` : ""}`;
  const atStake = match?.level?.stakes ?? terms.stakes;
  const stakes = table.stakes(game, room) || (atStake ? table.stakesInWords(atStake) : "");
  if (!hasOwnTerms(room, game)) {
    return span("", hand, stakes && span("wide-only", " · ", stakes), " · Play money");
  }

  const title = { cash: "Ledger", tournament: "Levels and prizes" }[terms.format] ?? "Terms";
  const words = span(
    "",
    span("", stage(room, hand)),
    span("", stakes && [h("b", {}, stakes), " · "], "Play\u00a0money"),
  );
  return [
    button([span("unseen", `${title}: `), words, icon("forward")], () => setOpen(true), "", {
      class: "progress",
      "aria-haspopup": "dialog",
    }),
    isOpen &&
      h(
        Dialog,
        { title: formatOf(terms).name, onClose: () => setOpen(false) },
        h(SoFar, { room, table }),
        h("h2", {}, "Terms"),
        h(RoomKind, { room }),
        termsList(terms, table, room),
        div(
          "terms-row narrow-only",
          button("How to play", () => openHowToPlay(game), "small"),
          button("Settings", openSettings, "small"),
        ),
      ),
  ];
}

/** @type {(room: Room, hand: string) => string} */
function stage(room, hand) {
  const { match, paused, status } = room;
  if (match?.ending) return "Last hand";
  if (paused) return status === "playing" ? "Pause after this hand" : `${hand} · Paused`;
  if (match?.level && !match.standings) {
    return `Level ${match.level.number} · up ${nextLevelIn(match.level)}`;
  }
  if (kindLabel(room)) return `${kindLabel(room)} · ${hand}`;
  return match?.ledger ? `${hand} · Ledger` : hand;
}
