// The games on offer, anything to resume, and alerts about the account.

import { loadMe } from "../account/me.js";
import { codeIsUnsaved, makeCode, showCode, useCodeChanges } from "../account/recovery-code.js";
import { api } from "../core/api.js";
import { preload } from "../core/files.js";
import { closedMessage, loadGames } from "../core/games.js";
import { useGames, useProfile } from "../core/standing.js";
import { stored } from "../core/storage.js";
import { activeIn, loadWallet } from "../core/wallet.js";
import { lastWatched } from "../rooms/invites.js";
import { GIVES_UP_SEAT } from "../rooms/join.js";
import { openNewRoom } from "../rooms/new-room.js";
import { queueForQuickMatch } from "../rooms/quick-match.js";
import { summaryFor, tableFor } from "../tables/loader.js";
import { button, link, textLink } from "../ui/buttons.js";
import { openHowToPlay } from "../ui/how-to-play.js";
import { div, h, named, p } from "../ui/elements.js";
import { breakMessage, suspensionMessage } from "../ui/error-text.js";
import { useMemo, useState, useWallet } from "../ui/hooks.js";
import { useHosted } from "../ui/hosting.js";
import { emblem, pile } from "../ui/pieces.js";
import { notify } from "../ui/toasts.js";
import { loadOrOfferReload } from "./reload.js";
import { GiftOffer } from "./wallet.js";

/** @type {View} */
export async function lobbyScreen(signal) {
  const loadingMe = loadMe();
  const [games, me, hasCoinsToLose] = await Promise.all([
    loadGames(signal),
    loadingMe,
    loadingMe.then((loaded) => wantsCode(loaded) && hasPlayed(signal)),
    loadWallet(signal),
  ]);
  const tables = await Promise.all(games.map(summaryFor));
  return h(Lobby, { first: { games, me }, tables, hasCoinsToLose });
}

/**
 * @param {{first: {games: Game[], me: Me}, tables: TableModule[], hasCoinsToLose: boolean}} props
 */
function Lobby({ first, tables, hasCoinsToLose }) {
  const [games, me] = [useGames(first.games), useProfile() ?? first.me];
  const tiles = first.games.map((game, n) =>
    h(Tile, {
      key: game.id,
      game: games?.find(({ id }) => id === game.id) ?? game,
      table: tables[n],
    }),
  );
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
    h(CodeOffer, { me, hasCoinsToLose }),
    div("games", tiles),
  );
}

/** @param {{game: Game, table: TableModule}} props */
function Tile({ game, table }) {
  useWallet();
  const [active, watched] = [activeIn(game.id), lastWatched(game.id)];
  const { terms, play = "Play" } = table.lobby(game);
  const art = useMemo(() => [pile(1630), emblem(game), pile(236)], []);
  const buttons =
    game.format === "room"
      ? roomButtons(game, table, active)
      : houseLink(game, active ? "Resume hand" : play);
  return h(
    "article",
    { class: "game", "data-game": game.id },
    h("div", {
      class: "game-art cloth",
      "aria-hidden": true,
      style: { "--cloth": table.cloth?.[0], "--cloth-edge": table.cloth?.[1] },
      ref: useHosted(art),
    }),
    div(
      "game-text",
      div(
        "heading",
        h("h2", {}, game.name),
        button("How to play", () => openHowToPlay(game), "quiet small"),
      ),
      p("", game.summary),
      p("hint", terms),
      watched && p("", textLink(`/room/${game.id}/${watched.id}`, "Go back to watching")),
      active?.left && p("hint", GIVES_UP_SEAT),
      !game.enabled && p("closed", closedMessage(game)),
      (game.enabled || active) && div("row fill", buttons),
    ),
  );
}

/**
 * The game's own code then arrives along with the screen's, and not after it.
 * @param {Game} game
 * @param {string} label
 */
const houseLink = (game, label) =>
  h(
    "a",
    { class: "button primary", href: `#/play/${game.id}`, onClick: () => preload(tableFor(game)) },
    label,
  );

/**
 * @param {Game} game
 * @param {TableModule} table
 * @param {Schemas["Activity"]} [active]
 */
const roomButtons = (game, table, active) => [
  active && resume(active),
  game.enabled &&
    (!active || active.left) && [
      button("Create a room", () => createRoom(game, table), active ? "" : "primary"),
      button("Quick Match", () => quickMatch(game)),
    ],
];

/**
 * The room's code arrives while the player chooses the terms.
 * @param {Game} game
 * @param {TableModule} table
 */
function createRoom(game, table) {
  preload(Promise.all([import("../rooms/room.js"), tableFor(game)]));
  openNewRoom(game, table);
}

/**
 * The room's code comes first, so that nobody is seated at a table that they cannot open.
 * @param {Game} game
 */
async function quickMatch(game) {
  preload(tableFor(game));
  if (await loadOrOfferReload(import("../rooms/room.js"))) await queueForQuickMatch(game.id);
}

/** @param {Schemas["Activity"]} active */
function resume({ game, kind, id, playing }) {
  if (kind === "ticket") return link("Resume search", `/quick-match/${game}`, "primary");
  const label = playing ? "Back to your table" : "Back to your room";
  return link(label, `/room/${game}/${id}`, "primary");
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
