// One hand's record: its replay with every card, and its money.

import { api } from "../core/api.js";
import { go } from "../core/router.js";
import { coins, moment, phrase } from "../core/words.js";
import { gameNames } from "../history/games.js";
import { replayer } from "../history/replay.js";
import { button, link, net } from "../ui/controls.js";
import { div, h, named, p, span } from "../ui/dom.js";
import { facts, table } from "../ui/lists.js";
import { smallCards } from "../ui/pieces.js";
import { forStaff } from "./desk.js";
import { lastSearch } from "./search.js";

/** @typedef {Schemas["AuditHand"]} AuditHand */

export const auditedHandScreen = forStaff(async (staff, id) => {
  const [hand, replay, gameName] = await Promise.all([
    api("get", "/v1/audit/hands/{id}", { ...staff, path: { id } }),
    api("get", "/v1/audit/hands/{id}/replay", { ...staff, path: { id } }),
    gameNames(staff.signal),
  ]);
  const people = hand.players.map((each) => ({
    seat: each.seat,
    name: nameOf(hand, each),
    computer: each.kind === "computer",
  }));
  const voided = hand.later_void?.reason ?? hand.void?.detail;
  return div(
    "page replay-page",
    div(
      "heading",
      div(
        "",
        h("h1", {}, gameName(hand.game), hand.hand_number && `, hand ${hand.hand_number}`),
        p("hint", `${moment(hand.at)} · ${phrase(hand.status)} · Record ${hand.sequence}`),
      ),
      link("All hands", "/audit"),
    ),
    voided &&
      p("closed", `Voided ${hand.later_void ? "after it settled" : "while open"}: ${voided}`),
    replayer(
      replay,
      { result: hand.result, explanation: told(hand), people, me: null },
      staff.signal,
    ),
    div(
      "columns",
      div("stack", h("h2", {}, "Players"), players(hand)),
      div("stack", h("h2", {}, "Ledger entries"), ledger(hand)),
    ),
    div("panel stack", h("h2", {}, "The record"), record(hand)),
  );
});

/**
 * @param {AuditHand} hand
 * @returns {Explanation}
 */
function told({ explanation, later_void }) {
  if (!later_void) return explanation;
  const undone = "What was won in it was taken back, and what was lost was given back.";
  const lines = [`${undone} As it was played:`, ...explanation.lines];
  return { headline: "Hand voided", net: null, lines };
}

/**
 * @param {AuditHand} hand
 * @param {AuditHand["players"][number]} player
 */
const nameOf = ({ names }, { player_id, seat }) =>
  names.find(({ id }) => id === player_id)?.name ?? `Computer ${seat + 1}`;

/**
 * An id that leads to the hands that share it.
 * @param {"player" | "match"} filter
 * @param {string} id
 */
function filterBy(filter, id) {
  const search = () => {
    lastSearch.set({ [filter]: id });
    go("/audit");
  };
  const title = `Find this ${filter}'s hands`;
  return button(h("code", {}, id), search, "", { class: "id-link", title });
}

/** @param {AuditHand} hand */
const players = (hand) =>
  table(
    "Players",
    [
      [
        "Player",
        (each) => [
          named(nameOf(hand, each)),
          span("hint", each.player_id ? filterBy("player", each.player_id) : "Computer"),
        ],
      ],
      ["Before", (each) => coins(each.stack_before), "figure"],
      ["Net", (each) => net(each.stack_after - each.stack_before), "figure"],
    ],
    hand.players,
  );

/** @param {AuditHand} hand */
function ledger({ transactions, names }) {
  const entries = transactions.flatMap(({ reason, entries: lines }) =>
    lines.map((line) => ({ reason, ...line })),
  );
  /** @param {string} account */
  const owner = (account) =>
    names.find(({ id }) => account === `player:${id}`)?.name ?? phrase(account.split(":")[0]);
  return table(
    "Ledger entries",
    [
      ["Reason", ({ reason }) => phrase(reason)],
      ["Account", ({ account }) => [named(owner(account)), span("hint", h("code", {}, account))]],
      ["Coins", ({ amount }) => net(amount), "figure"],
    ],
    entries,
  );
}

/** @param {AuditHand} hand */
function record({ id, match_id, hash, deal, rules_version }) {
  const seeds = deal.client_seeds.map(({ seat, seed }) =>
    h("code", {}, `Seat ${seat + 1}: ${seed} `),
  );
  return [
    facts([
      ["Hand", h("code", {}, id)],
      ["Match", match_id ? filterBy("match", match_id) : "None"],
      ["Rules version", rules_version],
      ["Record's hash", h("code", {}, hash)],
      ["Commitment", h("code", {}, deal.commitment)],
      ["Secret", h("code", {}, deal.secret)],
      ["Players' seeds", seeds.length ? seeds : "None"],
    ]),
    h("details", {}, h("summary", {}, "The deck, in the order of dealing"), smallCards(deal.deck)),
  ];
}
