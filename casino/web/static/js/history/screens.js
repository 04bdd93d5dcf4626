// A player's past hands and matches, and one hand with its replay and the check of its deal.

import { loadMyClubs } from "../clubs/club.js";
import { api } from "../core/api.js";
import { coins, dateTime, plural } from "../core/format.js";
import { gameNamer, loadGameNamer, loadGames } from "../core/games.js";
import { showScreen } from "../core/router.js";
import { onWalletChange } from "../core/wallet.js";
import { checkDealButton } from "../fairness/buttons.js";
import { genericTable } from "../generic/table.js";
import { FinalStandings, verdictOf } from "../rooms/standings.js";
import { formatOf } from "../rooms/terms.js";
import { summaryFor } from "../tables/loader.js";
import { tournamentList } from "../tournaments/lists.js";
import { backHeading, textLink } from "../ui/buttons.js";
import { smallCards } from "../ui/cards.js";
import { copyableId } from "../ui/copy.js";
import { div, h, named, net, p, span } from "../ui/elements.js";
import { pagedTable, reloadOnEntry, tabs } from "../ui/records.js";
import { disputeList, loadDispute, WithDispute } from "./disputes.js";
import { matchList } from "./match-list.js";
import { loadPastHand, reviewLoader } from "./past-hand.js";
import { handPath } from "./paths.js";
import { replayView } from "./replay.js";

const PAGE_SIZE = 20;

/** @type {[string, string][]} */
const TABS = [
  ["Hands", "/history"],
  ["Matches", "/history/matches"],
  ["Tournaments", "/history/tournaments"],
  ["Questions", "/history/questions"],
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
    await handsList(/** @type {Filter} */ ({ game: game?.id }), games, none, signal),
  ]);
}

/** @type {View} */
export async function matchHandsScreen(signal, match) {
  const games = await loadGames(signal);

  async function top() {
    const [past] = (await api("get", "/v1/me/matches", { query: { match }, signal })).items;
    const title = h("h1", {}, `Hands of this ${past ? formatOf(past).noun : "table"}`);
    return [backHeading("/history/matches", title), past && (await summary(past))];
  }

  /** @param {Schemas["PastMatch"]} past */
  async function summary(past) {
    const game = games.find(({ id }) => id === past.game);
    const stakes =
      past.stakes && (game ? await summaryFor(game) : genericTable).stakesInWords(past.stakes);
    const about = [
      plural(past.hands_dealt, "hand"),
      stakes && (past.format === "tournament" ? `First level: ${stakes}` : stakes),
      `Buy-in ${coins(past.buy_in)}`,
    ];
    const words = p("hint", about.filter(Boolean).join(" · "));
    return div(
      "panel stack close",
      h("h2", {}, verdictOf(past)),
      words,
      h(FinalStandings, { match: past }),
    );
  }

  const parts = await Promise.all([
    reloadOnEntry(top, endsAHand, signal),
    handsList({ match }, games, "You finished no hand here.", signal),
  ]);
  return div("page narrow", parts);
}

/**
 * @param {Filter} filter
 * @param {Game[]} games
 * @param {string} whenEmpty
 * @param {AbortSignal} signal
 */
async function handsList(filter, games, whenEmpty, signal) {
  const [gameName, tables] = [gameNamer(games), await Promise.all(games.map(summaryFor))];
  /** @param {PastHand} hand */
  const myCards = (hand) => tables[games.findIndex(({ id }) => id === hand.game)]?.myCards(hand);
  /** @param {PastHand} hand */
  const describe = ({ id, game, hand_number, finished_at, opened_at }) => [
    textLink(handPath(id), gameName(game), hand_number && `, hand ${hand_number}`),
    span("hint", dateTime(finished_at ?? opened_at)),
  ];
  const list = () =>
    pagedTable(
      "Hands",
      (cursor) =>
        api("get", "/v1/me/hands", { query: { ...filter, cursor, limit: PAGE_SIZE }, signal }),
      [
        ["Hand", describe, "opens"],
        ["Your cards", (hand) => smallCards(myCards(hand) ?? [])],
        ["Result", resultOf, "figure"],
      ],
      whenEmpty,
    );
  return reloadOnEntry(list, endsAHand, signal);
}

/** @param {PastHand} hand */
const resultOf = (hand) =>
  hand.status === "voided" ? "Voided" : [net(hand.net), hand.for_chips && span("hint", "chips")];

/** @type {View} */
export async function matchesScreen(signal) {
  const [gameName, clubs] = await Promise.all([loadGameNamer(signal), loadMyClubs(signal)]);
  /** @param {Schemas["PastMatch"]} match */
  function clubOf({ club_id }) {
    const club = clubs.find(({ id }) => id === club_id);
    return club ? ["Club: ", named(club.name)] : club_id && "A club that you are not in";
  }
  const list = () =>
    matchList(
      "Matches",
      (query) => api("get", "/v1/me/matches", { query, signal }),
      gameName,
      "No matches yet. Create a room, or try Quick Match.",
      clubOf,
    );
  return historyPage("Matches", await reloadOnEntry(list, endsAHand, signal));
}

/** @type {View} */
export async function tournamentsScreen(signal) {
  const list = tournamentList(
    "Tournaments",
    (query) => api("get", "/v1/me/tournaments", { query, signal }),
    await loadGameNamer(signal),
    "None yet. Each scheduled tournament that you enter appears here.",
  );
  return historyPage("Tournaments", await list);
}

/** @type {View} */
export const questionsScreen = async (signal) =>
  historyPage("Questions", await disputeList(signal));

/**
 * @param {string} tab
 * @param {Content} list
 */
const historyPage = (tab, list) =>
  div("page narrow", div("heading", h("h1", {}, "History"), tabs("History", TABS, tab)), list);

/** @type {View} */
export async function pastHandScreen(signal, id, step, atFirstDecision) {
  onWalletChange((entries) => {
    if (entries.some(({ reason, hand_id }) => reason === "void" && hand_id === id)) showScreen();
  }, signal);
  const [{ hand, replay, summary }, games, dispute] = await Promise.all([
    loadPastHand(id, signal),
    loadGames(signal),
    loadDispute(id, signal),
  ]);
  const game = games.find((each) => each.id === hand.game);
  const voided = hand.status === "voided";
  const when = dateTime(hand.finished_at ?? hand.opened_at);
  const opensAt = atFirstDecision ? "first decision" : Number(step ?? 1) - 1;
  const view = await replayView(game, replay, summary, signal, {
    opensAt,
    loadReview: reviewLoader(id, game),
  });
  return div(
    "page replay-page",
    backHeading(
      "/history",
      div(
        "",
        h("h1", {}, gameNamer(games)(hand.game), hand.hand_number && `, hand ${hand.hand_number}`),
        p("hint", when, " · ", voided ? "Voided" : [net(hand.net), hand.for_chips && " chips"]),
      ),
      checkDealButton(hand, game),
    ),
    voided && p("closed", hand.explanation?.lines.join(" ")),
    h(WithDispute, { handId: id, first: dispute }, view),
    copyableId("Hand id", hand.id),
  );
}
