// A player's past hands and matches.

import { api } from "../core/api.js";
import { goBack } from "../core/router.js";
import { moment } from "../core/words.js";
import { myPlace, standingsList, voidNote } from "../holdem/standings.js";
import { button, net, openDialog, tool } from "../ui/controls.js";
import { div, h, span } from "../ui/dom.js";
import { keptTrue, pagedTable, tabs } from "../ui/lists.js";
import { smallCards } from "../ui/pieces.js";
import { gameNames, loadGames, namer } from "./games.js";

const PAGE_SIZE = 20;

/** @type {[string, string][]} */
const TABS = [
  ["Hands", "/history"],
  ["Matches", "/history/matches"],
];

/** @typedef {NonNullable<RequestOf<Paths["/v1/me/hands"]["get"]>["query"]>} Filter */

/** @param {Schemas["WalletEntry"]} entry */
const endsAHand = ({ reason }) => ["payout", "cash_out", "void"].includes(reason);

/** @type {View} */
export async function handsScreen(signal, gameId) {
  const games = await loadGames(signal);
  const game = games.find(({ id }) => id === gameId);
  /** @type {[string, string][]} */
  const filters = games.map(({ id, name }) => [name, `/history/games/${id}`]);
  const none = "No hands yet. Each one that you finish appears here, to replay and to check.";
  return historyPage("Hands", [
    tabs("Game", [["All games", "/history"], ...filters], game?.name ?? "All games"),
    await handsList(/** @type {Filter} */ ({ game: game?.id }), namer(games), none, signal),
  ]);
}

/** @type {View} */
export async function matchHandsScreen(signal, match) {
  const none = "You finished no hand in this match.";
  return div(
    "page narrow",
    div(
      "heading titled",
      tool("back", "Back", () => goBack("/history/matches")),
      h("h1", {}, "Hands of this match"),
    ),
    await handsList({ match }, await gameNames(signal), none, signal),
  );
}

/**
 * @param {Filter} filter
 * @param {(id: string) => string} gameName
 * @param {string} whenEmpty
 * @param {AbortSignal} signal
 */
function handsList(filter, gameName, whenEmpty, signal) {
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
  const list = () =>
    pagedTable(
      "Hands",
      (cursor) =>
        api("get", "/v1/me/hands", { query: { ...filter, cursor, limit: PAGE_SIZE }, signal }),
      [
        ["Hand", describe, "opens"],
        ["Your cards", (hand) => smallCards(myCards(hand))],
        ["Result", (hand) => (hand.status === "voided" ? "Voided" : net(hand.net)), "figure"],
      ],
      whenEmpty,
    );
  return keptTrue(list, endsAHand, signal);
}

/** @type {View} */
export async function matchesScreen(signal) {
  const gameName = await gameNames(signal);
  /** @param {Schemas["PastMatch"]} match */
  const describe = ({ id, game, visibility, finished_at, voided_hands }) => [
    h(
      "a",
      { href: `#/history/matches/${id}` },
      visibility === "public" ? `${gameName(game)}, Quick Match` : gameName(game),
    ),
    span("hint", moment(finished_at), voided_hands > 0 && ` · ${voided_hands} voided`),
  ];
  const list = () =>
    pagedTable(
      "Matches",
      (cursor) => api("get", "/v1/me/matches", { query: { cursor, limit: PAGE_SIZE }, signal }),
      [
        ["Match", describe],
        ["Place", place],
        ["Result", (match) => net(match.net), "figure"],
      ],
      "No matches yet. Create a room, or try Quick Match.",
    );
  return historyPage("Matches", await keptTrue(list, endsAHand, signal));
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
  const mine = myPlace(standings);
  return button(
    mine ? `${mine} of ${standings.length}` : "Standings",
    () => openDialog("Standings", standingsList(standings), voidNote(match)),
    "small",
  );
}
