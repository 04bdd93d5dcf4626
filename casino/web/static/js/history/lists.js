// A player's past hands and matches.

import { api } from "../core/api.js";
import { myId } from "../core/session.js";
import { moment, ordinal } from "../core/words.js";
import { placeOf, standingsList, voidNote } from "../holdem/standings.js";
import { button, net, openDialog } from "../ui/controls.js";
import { div, h, span } from "../ui/dom.js";
import { pagedTable, tabs } from "../ui/lists.js";
import { smallCards } from "../ui/pieces.js";
import { gameNames } from "./games.js";

const PAGE_SIZE = 20;

/** @type {[string, string][]} */
const TABS = [
  ["Hands", "/history"],
  ["Matches", "/history/matches"],
];

/** @type {View} */
export async function handsScreen(signal) {
  const gameName = await gameNames(signal);
  /** @param {PastHand} hand */
  const describe = ({ id, game, hand_number, finished_at, opened_at }) => [
    h(
      "a",
      { href: `#/history/hands/${id}` },
      gameName(game),
      hand_number && `, hand ${hand_number}`,
    ),
    span("hint", moment(finished_at ?? opened_at)),
  ];
  const hands = await pagedTable(
    "Hands",
    (cursor) => api("get", "/v1/me/hands", { query: { cursor, limit: PAGE_SIZE }, signal }),
    [
      ["Hand", describe, "opens"],
      ["Your cards", (hand) => smallCards(myCards(hand))],
      ["Result", (hand) => (hand.status === "voided" ? "Voided" : net(hand.net)), "figure"],
    ],
    "No hands yet. Each one that you finish appears here, to replay and to check.",
  );
  return historyPage("Hands", hands);
}

/** @type {View} */
export async function matchesScreen(signal) {
  const gameName = await gameNames(signal);
  /** @param {Schemas["PastMatch"]} match */
  const describe = ({ game, visibility, finished_at, voided_hands }) => [
    visibility === "public" ? `${gameName(game)}, Quick Match` : gameName(game),
    span("hint", moment(finished_at), voided_hands > 0 && ` · ${voided_hands} voided`),
  ];
  const matches = await pagedTable(
    "Matches",
    (cursor) => api("get", "/v1/me/matches", { query: { cursor, limit: PAGE_SIZE }, signal }),
    [
      ["Match", describe],
      ["Place", place],
      ["Result", (match) => net(match.net), "figure"],
    ],
    "No matches yet. Create a room, or try Quick Match.",
  );
  return historyPage("Matches", matches);
}

/**
 * @param {string} tab
 * @param {Child} list
 */
const historyPage = (tab, list) =>
  div("page narrow", div("heading", h("h1", {}, "History"), tabs("History", TABS, tab)), list);

/** @param {PastHand} hand */
function myCards(hand) {
  if (hand.game === "caribbean-stud") return hand.table?.player_cards ?? [];
  if (hand.game !== "holdem") return [];
  return hand.table?.seats.find(({ seat }) => seat === hand.you)?.cards ?? [];
}

/** @param {Schemas["PastMatch"]} match */
function place(match) {
  const { standings } = match;
  const mine = standings.find(({ player }) => player?.id === myId());
  const label = mine ? `${ordinal(placeOf(standings, mine))} of ${standings.length}` : "Standings";
  return button(
    label,
    () => openDialog("Standings", standingsList(standings), voidNote(match)),
    "small",
  );
}
