// Finding a player; and one player's account, with what can be done about it and their hands.

import { shortFirstPage, withQuery } from "../audit/filters.js";
import { grantsTable } from "../audit/grants.js";
import { handColumns } from "../audit/hand-list.js";
import { playerBadges } from "../audit/player-box.js";
import { PlayerSearch, urlQuery } from "../audit/search-box.js";
import { api } from "../core/api.js";
import { coins, dateTime, isolated } from "../core/format.js";
import { loadGameNamer } from "../core/games.js";
import { navigate } from "../core/router.js";
import { walletFacts } from "../screens/wallet.js";
import { copyableId } from "../ui/copy.js";
import { div, h, named, p } from "../ui/elements.js";
import { factList, pagedTable } from "../ui/records.js";
import { accountButtons } from "./account-actions.js";
import {
  consolePage,
  detailPage,
  forOperator,
  linkRow,
  notesSection,
  playerLink,
  rowList,
  section,
} from "./page.js";
import { refreshing } from "./refreshing.js";

export const playersScreen = forOperator(async (staff) => {
  const q = urlQuery();
  /** @param {Schemas["AuditPlayer"]} player */
  const describe = (player) => [playerLink(player), playerBadges(player)];
  const [players] = await Promise.all([
    pagedTable(
      "Players",
      (cursor) => api("get", "/v1/audit/players", { ...staff, query: { q, cursor } }),
      [
        ["Player", describe, "opens"],
        ["Balance", ({ balance }) => coins(balance), "figure"],
      ],
      q
        ? `No name contains “${isolated(q)}”, and no player has that id.`
        : "Nobody has signed up yet.",
    ),
    // Only to check the token: an auditor's can search too, but should be refused here.
    api("get", "/v1/operator/rooms", { ...staff, query: { limit: 1 } }),
  ]);
  /** @param {{id: string}} player */
  const choose = ({ id }) => navigate(`/operator/players/${id}`);
  /** @param {string} text Opens a lone match, and lists any others. */
  async function find(text) {
    const query = { q: text, limit: 2 };
    const { items } = await api("get", "/v1/audit/players", { ...staff, query });
    if (text && items.length === 1) choose(items[0]);
    else navigate(withQuery("/operator/players", { q: text }));
  }
  const label = "Part of a name, or a player id";
  const box = h(PlayerSearch, { staff, label, find, choose, defaultValue: q });
  return consolePage("Players", div("panel", box), players);
});

/** @typedef {Schemas["Account"]} Account */

export const playerScreen = forOperator(async (staff, id) => {
  const gameName = await loadGameNamer(staff.signal);
  let logVersion = "";
  /** @type {Content} */
  let finished;
  /** @type {Content} */
  let grants;

  /** @param {CallOptions} sending */
  async function load(sending) {
    const account = await api("get", "/v1/operator/players/{id}", { ...sending, path: { id } });
    // Searching the log is not cheap, so it is done again only once their coins have moved.
    const version = `${account.balance} ${account.committed} ${account.owed} ${account.name}`;
    if (version !== logVersion) {
      finished = await pagedTable(
        "Finished hands",
        (cursor) =>
          api("get", "/v1/audit/hands", {
            ...staff,
            query: { player: id, ...shortFirstPage(cursor) },
          }),
        handColumns(gameName, id, "/operator"),
        "They have finished no hand.",
      );
      grants = await grantsTable(staff, { player: id });
      logVersion = version;
    }
    return account;
  }

  /** @param {Schemas["Activity"]} each */
  const row = (each) => activity(each, gameName(each.game));
  return refreshing(staff, load, (account, refresh) =>
    detailPage(
      "/operator/players",
      div(
        "",
        h("h1", {}, named(account.name)),
        p("hint", `Signed up ${dateTime(account.created_at)}`),
      ),
      div(
        "panel totals",
        factList(walletFacts("Balance", account)),
        p("hint", signInSummary(account)),
      ),
      div("actions", accountButtons(staff, account, refresh)),
      div("stack close standing", statusNotes(account)),
      section("Playing now", rowList("Playing now", account.active, row, "They are at no table.")),
      notesSection(account.notes),
      section("Grants", grants),
      section("Finished hands", finished),
      copyableId("Player id", id),
    ),
  );
});

/** @param {Account} account */
function signInSummary({ erased, guest, has_recovery_code }) {
  if (erased) return "Nobody can sign in to it.";
  const code = has_recovery_code ? "a recovery code" : "no recovery code";
  return guest ? `A guest, with ${code}.` : `Has a password, and ${code}.`;
}

/** @param {Account} account */
const statusNotes = ({ erased, suspension_reason: why, break_until, operator_code_until }) => [
  erased && p("verdict partial", "This account is erased. Its hands stay, without its name."),
  why !== null && div("verdict failed", h("h2", {}, "Suspended"), h("bdi", { class: "said" }, why)),
  break_until &&
    p("verdict partial", `On a break until ${dateTime(break_until)}. Nobody can shorten it.`),
  operator_code_until &&
    p(
      "verdict partial",
      `An operator's code is out, unused, until ${dateTime(operator_code_until)}.`,
    ),
];

/**
 * @param {Schemas["Activity"]} activity
 * @param {string} game
 */
function activity({ kind, id, left, playing }, game) {
  if (kind === "hand") return linkRow(`/operator/hands/${id}`, game, "An open hand");
  if (kind === "ticket") return div("switch", h("b", {}, game), p("hint", "Searching for a table"));
  if (kind === "tournament")
    return div("switch", h("b", {}, game), p("hint", "Entered in a tournament"));
  const doing = left
    ? "Has left, with chips in play"
    : playing
      ? "At a table"
      : "Waiting in a room";
  return linkRow(`/operator/rooms/${id}`, game, doing);
}
