// A club's home: its open tables and its link, its season, its members, and its past nights.

import { api, failedWith } from "../core/api.js";
import { plural } from "../core/format.js";
import { gameNamer, loadGameNamer } from "../core/games.js";
import { matchList } from "../history/match-list.js";
import { loadLobby, useLobby } from "../lobby/offers.js";
import { TableList } from "../lobby/table-list.js";
import { InviteLink } from "../rooms/invite-link.js";
import { loadOffers } from "../tables/loader.js";
import { ComingTournaments, hasTournaments, tournamentList } from "../tournaments/lists.js";
import { button, link } from "../ui/buttons.js";
import { askConfirm, closeDialogs } from "../ui/dialog.js";
import { div, h, named, p } from "../ui/elements.js";
import { useAbortable, useLayoutEffect, useStore } from "../ui/hooks.js";
import { leadsToClub, Notices, useNotices } from "../ui/notices.js";
import { reloadOnChange, tabs } from "../ui/records.js";
import { notify } from "../ui/toasts.js";
import { clubPath, followClub, organises } from "./club.js";
import { loadMembersTab } from "./members.js";
import { loadSeasonTab } from "./season.js";

/** @import { FollowedClub } from "./club.js" */

/** @typedef {(props: {lobby: Schemas["Lobby"]}) => Content} Tab */
/** @typedef {(club: FollowedClub, signal: AbortSignal, seasonId?: string) => Promise<Tab>} LoadTab */

/** By the end of its address. @type {Record<string, [name: string, load: LoadTab]>} */
const TABS = {
  "": ["Tables", loadTablesTab],
  "/season": ["Season", loadSeasonTab],
  "/members": ["Members", loadMembersTab],
  "/nights": ["Past nights", loadNightsTab],
};

/** @type {View} */
export async function clubScreen(signal, id, place, seasonId) {
  const [tabName, loadTab] = TABS[place];
  try {
    const [club, first] = await Promise.all([followClub(id, signal), loadLobby(signal)]);
    return h(Home, { club, first, tabName, Tab: await loadTab(club, signal, seasonId) });
  } catch (error) {
    if (!failedWith(error, "not_found")) throw error;
    return h(Outside, { id });
  }
}

/** @param {{club: FollowedClub, first: Schemas["Lobby"], tabName: string, Tab: Tab}} props */
function Home({ club, first, tabName, Tab }) {
  const [{ id, name, role, members }, refusal] = [useStore(club), useStore(club.refusal)];
  const lobby = useLobby(first);
  // What they do on another device leaves no notice, but it does change their lobby.
  const entry = lobby.clubs.find((each) => each.id === id);
  const isStale = entry?.role !== role || entry.name !== name;
  useAbortable(() => isStale && club.refresh(), [isStale, entry?.role, entry?.name]);
  if (failedWith(refusal, "not_found")) return h(Outside, { id });
  if (refusal) throw refusal;
  /** @type {[string, string][]} */
  const places = Object.entries(TABS).map(([end, [label]]) => [label, clubPath(id) + end]);
  return div(
    "page narrow club",
    div("", p("eyebrow", `Club · ${plural(members, "member")}`), h("h1", {}, named(name))),
    h(Notices, { about: (notice) => notice.club_id === id && leadsToClub(notice) }),
    tabs("Club", places, tabName),
    h(Tab, { lobby }),
  );
}

/**
 * For someone who was removed or has left, whose club has closed, or who was never in it.
 * @param {{id: string}} props
 */
function Outside({ id }) {
  /** @param {Schemas["Notice"]} notice */
  const about = ({ club_id }) => club_id === id;
  const notices = useNotices(about);
  useLayoutEffect(() => (closeDialogs(), scrollTo(0, 0)), []);
  const hasClosed = notices.some(({ type }) => type === "club_closed");
  return div(
    "page message",
    h("h1", {}, hasClosed ? "This club has closed" : "You are not in this club"),
    h(Notices, { about }),
    !notices.length && p("", "Only its members can see it. To join, ask one of them for its link."),
    div("row centre", link("Go to the lobby", "/", "primary")),
  );
}

/** @type {LoadTab} */
async function loadTablesTab(club, signal) {
  const offers = await loadOffers(signal);
  const games = [...offers.values()].map(({ game }) => game);

  async function replaceLink() {
    const question =
      "The old link and its QR code will stop working, and you will get a new one to share. " +
      "Everyone who has joined stays in the club.";
    if (!(await askConfirm("Replace the club's link?", question, "Replace it"))) return;
    club.accept(await api("post", "/v1/clubs/{id}/invite", { path: { id: club.get().id } }));
    notify("The link is replaced. Share the new one.");
  }

  return function TablesTab({ lobby }) {
    const { id, role, invite_code } = useStore(club);
    const tables = lobby.tables.filter(({ club_id }) => club_id === id);
    const coming = {
      tournaments: lobby.tournaments.filter(({ club_id }) => club_id === id),
      games,
      gameName: gameNamer(games),
      empty: "None is scheduled.",
      schedule: organises(role) && `?club=${id}`,
    };
    return [
      div(
        "stack close",
        h(TableList, {
          title: "Open tables",
          tables,
          offers,
          organises: organises(role) ? [id] : [],
          empty: "No table is open.",
        }),
        link("Open a table", `/new-room/${id}`, tables.length ? "" : "primary"),
      ),
      games.some(hasTournaments) && div("stack close", h(ComingTournaments, coming)),
      div(
        "panel stack close",
        h(InviteLink, { path: `/club-invite/${invite_code}`, title: "Invite to the club" }),
        p("hint", "Anyone with this link can join. It works until an organiser replaces it."),
        organises(role) && div("row", button("Replace the link", replaceLink, "small")),
      ),
    ];
  };
}

/** @type {LoadTab} */
async function loadNightsTab(club, signal) {
  const [{ id }, gameName] = [club.get(), await loadGameNamer(signal)];
  const list = await reloadOnChange(
    () =>
      matchList(
        "Past nights",
        (query) => api("get", "/v1/clubs/{id}/nights", { path: { id }, query, signal }),
        gameName,
        "None yet. Each game at the club's tables appears here once it has ended.",
      ),
    // Nothing says that a game has ended, so they are loaded as often as the club is.
    (tell) => club.subscribe(() => tell(true), signal),
  );
  const scheduled = await tournamentList(
    "Scheduled tournaments",
    (query) => api("get", "/v1/clubs/{id}/tournaments", { path: { id }, query, signal }),
    gameName,
    "None yet.",
  );
  return () => [list, h("h2", {}, "Scheduled tournaments"), scheduled];
}
