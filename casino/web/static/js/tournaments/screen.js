// A scheduled tournament's page, from its first entry to its results. Its invite leads here too.

import { casino, failedWith, gameApi, saveFile } from "../core/api.js";
import { coins, dateTime, plural } from "../core/format.js";
import { loadGame } from "../core/games.js";
import { navigate, pageState } from "../core/router.js";
import { checkDrawsButton } from "../fairness/buttons.js";
import { preloadRoom } from "../rooms/entering.js";
import { InviteLink } from "../rooms/invite-link.js";
import { sentences } from "../rooms/seat-status.js";
import { ENDED_EARLY, termsList } from "../rooms/terms.js";
import { messageScreen } from "../screens/message.js";
import { summaryFor } from "../tables/loader.js";
import { button, link } from "../ui/buttons.js";
import { div, h, named, p, panel } from "../ui/elements.js";
import { useAbortable, useStore } from "../ui/hooks.js";
import { isAboutASeat, Notices, useToldHere } from "../ui/notices.js";
import { enterButton, withdraw } from "./entering.js";
import { followAsVisitor, followTournament, loadByInvite } from "./feed.js";
import { TimeLeft } from "./level.js";
import { OrganiserControls } from "./organiser.js";
import { clockPath, tablePath, tournamentPath } from "./paths.js";
import { glance, levelFacts, prizeList, Standings } from "./standing.js";
import { tableList } from "./table-list.js";
import { isShownAnyway, lateEntryInWords, resultInWords, STOPS, winnersNames } from "./words.js";

/** @import { TournamentFeed } from "./feed.js" */
/** @typedef {{feed: TournamentFeed, game: Game, table: TableModule, code?: string}} Props With `code`, the reader has only the invite. */

/** @type {View} */
export async function tournamentScreen(signal, game, id, code) {
  const opening = code
    ? loadByInvite(game, id, code, signal).then((it) => invitation(it, code, signal))
    : page(game, followTournament(game, id, signal), signal);
  const who = "Only its entrants, its club and those who have its invite can see it.";
  return opening.catch(refusal("This tournament is not open to you", who));
}

/** @type {View} */
export async function inviteScreen(signal, game, code) {
  // The name box had this address, and its place on the page is not this screen's.
  pageState().scroll = 0;
  return gameApi(game, "get", "/tournament-invites/{code}", { path: { code }, signal })
    .then((found) => invitation(found, code, signal))
    .catch(refusal("This invite does not work", "Ask whoever sent it for a new link."));
}

/** @type {(title: string, text: string) => (error: unknown) => VNode} */
const refusal = (title, text) => (error) => {
  if (!failedWith(error, "not_found")) throw error;
  return messageScreen(title, text, link("Go to the lobby", "/", "primary"));
};

/** @param {Tournament} tournament */
const needsNoInvite = ({ you, you_are_organiser }) => Boolean(you) || you_are_organiser;

/** @type {(first: Tournament, code: string, signal: AbortSignal) => Promise<VNode>} */
async function invitation(first, code, signal) {
  /** @param {Tournament} tournament Replacing the address keeps the invite out of the history. */
  const leave = (tournament) => navigate(tournamentPath(tournament), { replace: true });
  if (needsNoInvite(first)) return (leave(first), div("page"));
  const feed = followAsVisitor(first, code, signal);
  feed.subscribe(() => needsNoInvite(feed.get()) && leave(feed.get()), signal);
  return page(first.game, feed, signal, code);
}

/** @type {(id: string, following: TournamentFeed | Promise<TournamentFeed>, signal: AbortSignal, code?: string) => Promise<VNode>} */
async function page(id, following, signal, code) {
  const [game, feed] = await Promise.all([loadGame(id, signal), following]);
  return h(TournamentPage, { feed, game, table: await summaryFor(game), code });
}

/** @param {Props} props */
function TournamentPage(props) {
  const { feed, game, table } = props;
  const [tournament, failure] = [useStore(feed), useStore(feed.refusal)];
  const { id, name, you, level, finished_at, invite_code, terms, entrants } = tournament;
  const isToCome = !level && !finished_at;
  const awaitsStart = isToCome && Boolean(you);
  useAbortable(
    (signal) => {
      if (!awaitsStart) return;
      preloadRoom(game);
      // It keeps a hidden tab connected, which is then taken to its seat like any other.
      casino.followEntry(id, { onUpdate: () => {}, onError: () => {}, signal });
    },
    [awaitsStart],
  );
  useToldHere((notice) => notice.tournament_id === id && isShownAnyway(notice));
  if (failure) throw failure;

  const invite =
    invite_code &&
    lateEntryInWords(tournament) &&
    h(
      "div",
      { key: "invite", class: "panel" },
      h(InviteLink, { path: `/tournament-invite/${game.id}/${invite_code}` }),
    );
  // A visitor wants the terms first, and anyone else wants company.
  const isSharedFirst = isToCome && !props.code;
  return div(
    "page narrow tournament",
    div("", p("eyebrow", `${game.name} tournament`), h("h1", {}, named(name))),
    div(
      "panel stack close state",
      finished_at
        ? ending(tournament)
        : level
          ? inPlay(tournament, level, table)
          : toCome(tournament),
      div("row fill", moves(props)),
    ),
    h(Notices, {
      about: (notice) =>
        notice.tournament_id === id && !isAboutASeat(notice) && !isShownAnyway(notice),
    }),
    h(OrganiserControls, { feed }),
    div("row fill elsewhere", furtherLinks(tournament, props.code)),
    isSharedFirst && invite,
    !finished_at && panel("Prizes", prizeList(tournament)),
    level && panel(finished_at ? "Results" : "Standings", h(Standings, { tournament })),
    tournament.tables.length > 0 && panel("Tables", tableList(tournament)),
    panel(
      "Terms",
      termsList(terms, table, { listed: false, club_id: tournament.club_id }, game),
      p(
        "hint",
        `Tables of ${tournament.table_size}. Scheduled by `,
        named(tournament.organiser.name),
        ".",
      ),
      level && div("row", checkDrawsButton(tournament)),
    ),
    !isSharedFirst && invite,
    isToCome && panel(`Entrants: ${coins(entrants)}`, h(Standings, { tournament })),
  );
}

/** @param {Tournament} tournament */
function toCome(tournament) {
  const { you, starts_at, repeats, terms, entrants } = tournament;
  const price = terms.buy_in ? "You get your coins back if you withdraw before the start." : "";
  const company = entrants > 0 && `${coins(entrants)} entered so far.`;
  return [
    starts_at
      ? [
          h("h2", {}, "Starts in"),
          p("big-clock", h(TimeLeft, { until: starts_at })),
          p("", dateTime(starts_at), repeats && ", and every week"),
        ]
      : h(
          "h2",
          {},
          `Starts when ${tournament.you_are_organiser ? "you say" : "the organiser says"}`,
        ),
    you
      ? p("", h("b", {}, "You are in."), " Keep this page open, and it takes you to your seat.")
      : p("hint", sentences(company, price, lateEntryInWords(tournament))),
  ];
}

/** @type {(tournament: Tournament, level: Schemas["Level"], table: TableModule) => Content} */
function inPlay(tournament, level, table) {
  const { you, terms, stopped_by } = tournament;
  const result = resultInWords(tournament);
  const own = you ? `You have ${plural(you.stack, "chip")}` : "In play";
  const entry = lateEntryInWords(tournament) || (!you && "Entry has closed.");
  return [
    h("h2", {}, result?.headline ?? own),
    result && p("", result.detail),
    glance(tournament),
    levelFacts(level, terms, table),
    (stopped_by || entry) &&
      p("hint", stopped_by ? `It is ending early. ${STOPS[stopped_by]}` : entry),
  ];
}

/** @param {Tournament} tournament */
function ending(tournament) {
  const { level, stopped_by, ended_early, finished_at, standings, terms } = tournament;
  const why = stopped_by && STOPS[stopped_by];
  if (!level) {
    return [h("h2", {}, "Called off"), p("", why, terms.buy_in > 0 && " Every buy-in went back.")];
  }
  const result = resultInWords(tournament);
  const names = winnersNames(standings);
  return [
    h("h2", {}, result?.headline ?? "It is over"),
    result?.detail && p("", result.detail),
    ended_early ? p("hint", `It ended early. ${why} ${ENDED_EARLY}`) : p("", "Won by ", names, "."),
    p("hint", `Ended ${dateTime(finished_at ?? "")}`),
  ];
}

/** @param {Props} props */
function moves({ feed, code }) {
  const { game, you, level, finished_at, starts_at, tables, ...tournament } = feed.get();
  const { your_room_id, you_may_enter, you_may_watch } = tournament;
  if (finished_at) return null;
  if (your_room_id) return link("Take your seat", tablePath(game, your_room_id), "primary");
  return [
    you_may_enter && enterButton(feed, code),
    !level && starts_at && button("Add to calendar", () => saveToCalendar(feed.get(), code)),
    !level && you && button("Withdraw", () => withdraw(feed)),
    you_may_watch && tables[0] && link("Watch", tablePath(game, tables[0].room_id)),
  ];
}

/** @type {(tournament: Tournament, code?: string) => Content} */
function furtherLinks(tournament, code) {
  const { game, next_id, invite_code, club_id, finished_at } = tournament;
  // Someone who entered late, or not at all, can open next week's only by the invite that it keeps.
  const next =
    next_id && invite_code && `${tournamentPath({ game, id: next_id })}?invite=${invite_code}`;
  return [
    !finished_at && link("Clock and tables", clockPath(tournament, code)),
    next && link("Next week's", next, finished_at ? "primary" : ""),
    club_id && invite_code && link("The club", `/club/${club_id}`),
  ];
}

/** @type {(tournament: Tournament, invite_code?: string) => Promise<void>} */
async function saveToCalendar({ game, id }, invite_code) {
  const route = /** @type {GamePath<"/tournaments/{id}/calendar">} */ (
    `/v1/games/${game}/tournaments/{id}/calendar`
  );
  saveFile(await casino.download(route, { path: { id }, query: { invite_code } }));
}
