// The hand or level and the stakes, in the table's bar. Pressing them opens the room's terms.

import { levelName, levelTimeLeft, stakesToCome } from "../tournaments/level.js";
import { tournamentPath } from "../tournaments/paths.js";
import { glance, levelFacts, prizeList } from "../tournaments/standing.js";
import { button, link } from "../ui/buttons.js";
import { Dialog } from "../ui/dialog.js";
import { div, h, named, span } from "../ui/elements.js";
import { useStore } from "../ui/hooks.js";
import { openHowToPlay } from "../ui/how-to-play.js";
import { icon } from "../ui/icon.js";
import { openSettings } from "../ui/settings-dialog.js";
import { kindLabel, RoomKind } from "./room-kind.js";
import { nextLevelIn, SoFar } from "./standings.js";
import { areUsualTerms, formatOf, termsList } from "./terms.js";

const PLAY_MONEY = "Play\u00a0money";

/** @type {(room: Room, game: Game) => boolean} A room that can no longer be read has none. */
export const hasOwnTerms = (room, game) =>
  room.seats.length > 0 && (room.listed || !areUsualTerms(room.terms, game));

/** @typedef {{room: Room, game: Game, table: TableModule}} Props The room is the one that the felt shows. */
/** @import { AtTournament } from "../tournaments/at-table.js" */

/** @param {Props & {onOpen: () => void}} props */
export function Progress({ room, game, table, onOpen }) {
  const { match, terms } = room;
  const hand = `Hand ${match?.hand_number}${match?.hands ? ` of ${match.hands}` : ""}`;
  const stakes = stakesOf(room, game, table);
  if (!hasOwnTerms(room, game)) {
    return span("", hand, stakes && span("wide-only", " · ", stakes), " · Play money");
  }

  const title = { cash: "Ledger", tournament: "Levels and prizes" }[terms.format] ?? "Terms";
  const words = span(
    "",
    span("", stage(room, hand), room.tournament && [" · ", PLAY_MONEY]),
    span("", stakes && h("b", {}, stakes), !room.tournament && [stakes && " · ", PLAY_MONEY]),
  );
  return button([span("unseen", `${title}: `), words, icon("forward")], onOpen, "", {
    class: "progress",
    "aria-haspopup": "dialog",
  });
}

/** @param {{tournament: AtTournament, onOpen: () => void}} props Under a phone's bar. */
export const StandingStrip = ({ tournament, onOpen }) =>
  button(glance(useStore(tournament)), onOpen, "", {
    class: "standing-strip narrow-only",
    "aria-haspopup": "dialog",
  });

/** @param {{room: Room, table: TableModule, tournament: AtTournament | null}} props */
export const HowItStands = ({ room, table, tournament }) =>
  tournament ? h(TournamentSoFar, { room, table, tournament }) : h(SoFar, { room, table });

/** @param {{room: Room, table: TableModule, tournament: AtTournament}} props */
function TournamentSoFar({ room, table, tournament }) {
  const entry = useStore(tournament);
  const { name, level, terms, finished_at } = entry;
  return div(
    "so-far",
    h("h2", {}, named(name), `, table ${room.tournament?.table}`),
    glance(entry),
    level && !finished_at && levelFacts(level, terms, table),
    h("h2", {}, "Prizes"),
    prizeList(entry),
    link("Standings and tables", tournamentPath(entry), "small"),
  );
}

/** @param {Props & {tournament: AtTournament | null, onClose: () => void}} props */
export const TermsDialog = ({ room, game, table, tournament, onClose }) =>
  h(
    Dialog,
    { title: formatOf(room.terms).name, onClose },
    h(HowItStands, { room, table, tournament }),
    h("h2", {}, "Terms"),
    h(RoomKind, { room }),
    termsList(room.terms, table, room),
    div(
      "terms-row narrow-only",
      button("How to play", () => openHowToPlay(game), "small"),
      button("Settings", openSettings, "small"),
    ),
  );

/** @type {(room: Room, game: Game, table: TableModule) => string} */
function stakesOf(room, game, table) {
  const level = room.match?.level;
  // A timed level may have risen since the last hand was dealt.
  if (room.tournament && level && room.status !== "playing") {
    return table.stakesInWords(stakesToCome(level));
  }
  const atStake = level?.stakes ?? room.terms.stakes;
  return table.stakes(game, room) || (atStake ? table.stakesInWords(atStake) : "");
}

/** @type {(room: Room, hand: string) => Content} */
function stage(room, hand) {
  const { match, paused, status } = room;
  if (room.tournament && match?.level) {
    return status === "closed"
      ? "Closed"
      : [levelName(match.level), " · ", levelTimeLeft(match.level)];
  }
  if (match?.ending) return "Last hand";
  if (paused) return status === "playing" ? "Pause after this hand" : `${hand} · Paused`;
  if (match?.level && !match.standings) {
    return `Level ${match.level.number} · up ${nextLevelIn(match.level)}`;
  }
  if (kindLabel(room)) return `${kindLabel(room)} · ${hand}`;
  return match?.ledger ? `${hand} · Ledger` : hand;
}
