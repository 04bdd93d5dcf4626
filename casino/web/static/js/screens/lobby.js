// The games on offer, anything to resume, and alerts about the account.

import { loadMe } from "../account/me.js";
import { codeIsUnsaved, makeCode, showCode } from "../account/recovery-code.js";
import { api } from "../core/api.js";
import { preload } from "../core/files.js";
import { closedMessage, loadGames } from "../core/games.js";
import { session } from "../core/session.js";
import { stored } from "../core/storage.js";
import { activeIn, loadWallet, onWalletChange, wallet } from "../core/wallet.js";
import { lastWatched } from "../rooms/invites.js";
import { GIVES_UP_SEAT } from "../rooms/join.js";
import { openNewRoom } from "../rooms/new-room.js";
import { queueForQuickMatch } from "../rooms/quick-match.js";
import { summaryFor, tableFor } from "../tables/loader.js";
import { button, link, textLink } from "../ui/controls.js";
import { openHowToPlay } from "../ui/dialogs.js";
import { div, h, named, p, paint, restoreFocus } from "../ui/dom.js";
import { breakMessage, notify, suspensionMessage } from "../ui/notices.js";
import { emblem, pile } from "../ui/pieces.js";
import { loadOrOfferReload } from "./reload.js";
import { giftOffer } from "./wallet.js";

/** @type {View} */
export async function lobbyScreen(signal) {
  const [games, alerts] = await Promise.all([
    loadGames(signal),
    accountAlerts(signal),
    loadWallet(signal),
  ]);
  const tables = await Promise.all(games.map(summaryFor));
  const tiles = div("games");

  function draw() {
    paint(tiles, wallet()?.active, () =>
      games.map((game, n) => tile(game, tables[n], activeIn(game.id))),
    );
  }

  onWalletChange(draw, signal);
  draw();
  return div(
    "page lobby",
    div(
      "heading",
      div(
        "",
        p("eyebrow", "Welcome, ", named(session()?.player.name ?? "")),
        h("h1", {}, "Choose your table"),
        p("hint", "Every coin here is play money."),
      ),
      giftOffer(signal),
    ),
    alerts,
    tiles,
  );
}

/**
 * @param {Game} game
 * @param {TableModule} table
 * @param {Schemas["Activity"]} [active]
 */
function tile(game, table, active) {
  const { terms, play = "Play" } = table.lobby(game);
  const art = h("div", { class: "game-art cloth", "aria-hidden": "true" });
  art.append(pile(1630), emblem(game), pile(236));
  for (const [n, name] of ["--cloth", "--cloth-edge"].entries()) {
    art.style.setProperty(name, table.cloth?.[n] ?? "");
  }
  const watched = lastWatched(game.id);
  const buttons =
    game.format === "room"
      ? roomButtons(game, table, active)
      : houseLink(game, active ? "Resume hand" : play);
  return h(
    "article",
    { class: "game", "data-game": game.id },
    art,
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
function houseLink(game, label) {
  const play = link(label, `/play/${game.id}`, "primary");
  play.addEventListener("click", () => preload(tableFor(game)));
  return play;
}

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

/**
 * @param {AbortSignal} signal
 * @returns {Promise<Child>}
 */
async function accountAlerts(signal) {
  const me = await loadMe(signal);
  const offered = codeIsUnsaved(me) || (await needsRecoveryCode(me, signal));
  return [
    me.suspended && p("closed barred", suspensionMessage(me.suspension_reason ?? "")),
    me.break_until && p("closed barred", breakMessage(me.break_until)),
    offered && codeOffer(me),
  ];
}

/**
 * A guest with no code, who has finished a hand or a match or has come back for gifts.
 * @param {Me} me
 * @param {AbortSignal} signal
 */
async function needsRecoveryCode(me, signal) {
  if (!me.guest || me.has_recovery_code || declined(me).get()) return false;
  const { items, next } = await api("get", "/v1/wallet/entries", { query: { limit: 4 }, signal });
  return next !== null || items.some(({ reason }) => reason === "payout" || reason === "cash_out");
}

/** @param {Me} me */
function codeOffer(me) {
  const unsaved = codeIsUnsaved(me);

  async function accept() {
    const code = await makeCode(me);
    if (!code) return;
    node.remove();
    showCode(code);
  }

  function decline() {
    declined(me).set(true);
    node.remove();
    restoreFocus();
    notify("You can make a recovery code at any time, under Account.");
  }

  const node = h(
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
  return node;
}
