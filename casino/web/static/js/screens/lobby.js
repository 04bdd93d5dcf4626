// The lobby: who is playing what and where, anything to resume, and alerts about the account.

import { loadMe } from "../account/me.js";
import { codeIsUnsaved, makeCode, showCode, useCodeChanges } from "../account/recovery-code.js";
import { api } from "../core/api.js";
import { gameNamer } from "../core/games.js";
import { useGames, useProfile } from "../core/standing.js";
import { stored } from "../core/storage.js";
import { loadWallet } from "../core/wallet.js";
import { GameTile } from "../lobby/game-tile.js";
import { ListedRooms } from "../lobby/listed-rooms.js";
import { MyClubs } from "../lobby/my-clubs.js";
import { companyAt, loadLobby, useLobby } from "../lobby/offers.js";
import { GIVES_UP_SEAT, pathOf } from "../rooms/entering.js";
import { loadOffers } from "../tables/loader.js";
import { ComingTournaments, hasTournaments } from "../tournaments/lists.js";
import { button, link } from "../ui/buttons.js";
import { div, h, named, p } from "../ui/elements.js";
import { breakMessage, suspensionMessage } from "../ui/error-text.js";
import { useMemo, useState, useWallet } from "../ui/hooks.js";
import { notify } from "../ui/toasts.js";
import { GiftOffer } from "./wallet.js";

/** @typedef {import("../lobby/offers.js").Lobby} Lobby */
/** @typedef {import("../lobby/offers.js").Offers} Offers */

/** @type {View} */
export async function lobbyScreen(signal) {
  const loadingMe = loadMe();
  const [offers, lobby, me, hasCoinsToLose] = await Promise.all([
    loadOffers(signal),
    loadLobby(signal),
    loadingMe,
    loadingMe.then((loaded) => wantsCode(loaded) && hasPlayed(signal)),
    loadWallet(signal),
  ]);
  return h(LobbyScreen, { first: { lobby, me }, offers, hasCoinsToLose });
}

/** @param {{first: {lobby: Lobby, me: Me}, offers: Offers, hasCoinsToLose: boolean}} props */
function LobbyScreen({ first, offers, hasCoinsToLose }) {
  const games = useGames(useMemo(() => [...offers.values()].map(({ game }) => game), []));
  const [lobby, me] = [useLobby(first.lobby), useProfile() ?? first.me];
  // An entry is in the list of tournaments.
  const active = useWallet()?.active.filter(({ kind }) => kind !== "tournament") ?? [];
  const best = active.some(({ left }) => !left) ? undefined : bestTable(lobby);

  const tiles = [...offers.values()].map(({ game, table }) => {
    const offered = { game: games?.find(({ id }) => id === game.id) ?? game, table };
    return h(GameTile, { key: `game ${game.id}`, offered, lobby, best });
  });
  const lists = { lobby, offers, best: best && "club_id" in best ? best.id : undefined };
  const parts = [
    ...tiles,
    h(ListedRooms, { key: "listed", ...lists }),
    h(MyClubs, { key: "clubs", ...lists }),
    tournaments(lobby, games ?? [...offers.values()].map(({ game }) => game)),
  ];
  const order = useMemo(() => orderOfParts(first.lobby, offers), []);

  return div(
    "page lobby",
    div(
      "heading",
      div(
        "",
        p("eyebrow", "Welcome, ", named(me.name)),
        h("h1", {}, "Choose your table"),
        p("hint", "Every coin here is play money."),
      ),
      h(GiftOffer, {}),
    ),
    me.suspended && p("closed barred", suspensionMessage(me.suspension_reason ?? "")),
    me.break_until && p("closed barred", breakMessage(me.break_until)),
    active.map((each) => resume(each, offers)),
    h(CodeOffer, { me, hasCoinsToLose }),
    div(
      "games",
      order.map((name) => parts.find((part) => part?.key === name)),
    ),
  );
}

/** @type {(lobby: Lobby, games: Game[]) => VNode | null} */
function tournaments(lobby, games) {
  if (!games.some(hasTournaments)) return null;
  const empty = "Set a time, share one link, and up to 500 play for one set of prizes.";
  const list = { tournaments: lobby.tournaments, games, gameName: gameNamer(games), empty };
  return h(
    "section",
    { key: "tournaments", class: "panel stack close" },
    h(ComingTournaments, { ...list, schedule: "" }),
  );
}

/**
 * Where a newcomer would have the most company: with their club, if they can. With nobody to join,
 * it is the house's lowest stakes.
 * @param {Lobby} lobby
 */
function bestTable({ games, house_tables, tables }) {
  const open = [...house_tables, ...tables].filter(({ game }) =>
    games.some(({ id, enabled }) => id === game && enabled),
  );
  const busy = open.filter(companyAt).sort((a, b) => companyAt(b) - companyAt(a));
  const clubs = busy.find((each) => "club_id" in each && each.club_id);
  return clubs ?? busy.at(0) ?? open.find((each) => "you_may_buy" in each);
}

/**
 * Any tournaments come first, and then the part that has the best table. This is settled on arrival,
 * and then nothing moves.
 * @param {Lobby} lobby
 * @param {Offers} offers
 */
function orderOfParts(lobby, offers) {
  /** @param {string} format */
  const tilesOf = (format) =>
    [...offers.values()].flatMap(({ game }) => (game.format === format ? `game ${game.id}` : []));
  const ownClubs = lobby.clubs.length ? ["clubs"] : [];
  const usual = [
    ...tilesOf("room"),
    ...ownClubs,
    "listed",
    ...tilesOf("house"),
    "clubs",
    "tournaments",
  ];
  const best = bestTable(lobby);
  const list = best && "club_id" in best && (best.club_id ? "clubs" : "listed");
  const first = [
    lobby.tournaments.length > 0 && "tournaments",
    best && (list || `game ${best.game}`),
  ];
  return [...new Set([...first.filter(Boolean), ...usual])];
}

/** @type {(active: Schemas["Activity"], offers: Offers) => VNode} */
function resume(active, offers) {
  const { game, id, kind, playing, left, tournament_id } = active;
  const room = tournament_id
    ? "Take your seat"
    : playing
      ? "Back to your table"
      : "Back to your room";
  const label = kind === "room" ? room : kind === "hand" ? "Resume hand" : "Resume search";
  return h(
    "div",
    { key: id, class: "panel heading resume" },
    h("b", {}, offers.get(game)?.game.name, tournament_id && " tournament"),
    link(label, pathOf(active), "primary"),
    left && p("hint", GIVES_UP_SEAT),
  );
}

/** @param {Me} me */
const declined = (me) => stored(`declined-code.${me.id}`, false);

/** @param {Me} me */
const wantsCode = (me) => me.guest && !me.has_recovery_code && !declined(me).get();

/** @param {AbortSignal} signal They have finished a hand or a match, or have come back for gifts. */
async function hasPlayed(signal) {
  const { items, next } = await api("get", "/v1/wallet/entries", { query: { limit: 4 }, signal });
  return next !== null || items.some(({ reason }) => reason === "payout" || reason === "cash_out");
}

/** @param {{me: Me, hasCoinsToLose: boolean}} props */
function CodeOffer({ me, hasCoinsToLose }) {
  const [isAnswered, setAnswered] = useState(false);
  useCodeChanges();
  const unsaved = codeIsUnsaved(me);
  if (isAnswered || !(unsaved || (hasCoinsToLose && wantsCode(me)))) return null;

  async function accept() {
    const code = await makeCode(me);
    if (!code) return;
    setAnswered(true);
    showCode(code);
  }

  function decline() {
    declined(me).set(true);
    setAnswered(true);
    notify("You can make a recovery code at any time, under Account.");
  }

  return h(
    "aside",
    { class: "panel code-offer", "aria-label": "Recovery code" },
    p(
      "",
      unsaved
        ? "You have not saved your new recovery code."
        : "If this browser forgets you, only a recovery code brings your coins back.",
    ),
    div(
      "row",
      button("Get my code", accept, "small"),
      !unsaved && button("No thanks", decline, "small quiet"),
    ),
  );
}
