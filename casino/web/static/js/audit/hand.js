// One hand's record: its replay with every card, and its money.

import { api } from "../core/api.js";
import { coins, isolated, listed, phrase, signed } from "../core/format.js";
import { gameNamer, loadGames } from "../core/games.js";
import { genericTable } from "../generic/table.js";
import { replayView } from "../history/replay.js";
import { summaryFor } from "../tables/loader.js";
import { backHeading, link, textLink } from "../ui/buttons.js";
import { smallCards } from "../ui/cards.js";
import { copyableId } from "../ui/copy.js";
import { collapsible, div, h, named, net, p, span } from "../ui/elements.js";
import { factList, table } from "../ui/records.js";
import { disputesTable } from "./disputes.js";
import { EvidenceButton } from "./evidence.js";
import { withQuery } from "./filters.js";
import { playerLink } from "./report.js";
import { forAuditor } from "./staff-page.js";
import { zone, zonedTime } from "./time-zone.js";
import { voidPanel } from "./void.js";

/** @typedef {Schemas["AuditHand"]} AuditHand */

/** @type {Record<string, string>} */
const REASONS = {
  buy_in: "Buy-in",
  cash_out: "Cash-out",
  top_up: "Top-up",
  refund: "Buy-in returned",
};

const IN_CHIPS = "These figures are a tournament's chips, not coins.";
const CASH_GAME_NOTE = "Chips bought or cashed out while a cash game runs are in each statement. ";
const ONLY_PRIZES = "A tournament moves coins only as buy-ins and prizes.";
const WHEN_PAID =
  "Chips change hands at the table, and reach a wallet when its player cashes out or the match ends.";

export const auditedHandScreen = forAuditor(async (staff, id) => {
  // The hand first, since the list of disputes has another answer for an id that is unknown.
  const { title, about, story, record } = await loadAuditedHand(staff, id);
  return div(
    "page replay-page audit",
    backHeading(
      "/audit",
      div("", h("h1", {}, title), about),
      link("All hands", "/audit", "wide-only"),
    ),
    story,
    div("stack close", h("h2", {}, "Disputes"), await disputesTable(staff, { hand: id })),
    record,
  );
});

/**
 * The parts of a screen about a hand. Its `story` is any void, its replay and its money.
 * @param {Staff} staff
 * @param {string} id
 */
export async function loadAuditedHand(staff, id) {
  const [hand, replay, games] = await Promise.all([
    api("get", "/v1/audit/hands/{id}", { ...staff, path: { id } }),
    api("get", "/v1/audit/hands/{id}/replay", { ...staff, path: { id } }),
    loadGames(staff.signal),
  ]);
  const game = games.find((each) => each.id === hand.game);
  const stakes =
    hand.stakes && (game ? await summaryFor(game) : genericTable).stakesInWords(hand.stakes);
  const story = [
    hand.void_story && voidPanel(hand, hand.void_story),
    await replayView(
      game,
      replay,
      { result: hand.result, explanation: explanationOf(hand), seats: hand.seats, me: null },
      staff.signal,
    ),
    div(
      "columns",
      div(
        "stack",
        h("h2", {}, "Players"),
        playersTable(hand),
        hand.for_chips && p("hint", IN_CHIPS),
        blindsInWords(hand),
      ),
      div(
        "stack",
        handLedger(hand),
        hand.tournament_id
          ? tournamentLedger(hand, hand.tournament_id)
          : hand.match_id && matchLedger(hand, hand.match_id),
      ),
    ),
  ];
  const when = `${zonedTime(hand.at)} (${zone()})`;
  return {
    title: [gameNamer(games)(hand.game), hand.hand_number && `, hand ${hand.hand_number}`],
    about: p("hint", `${when} · ${phrase(hand.status)}`, stakes && ` · ${stakes}`),
    isVoid: hand.status === "voided",
    story,
    record: div(
      "panel stack",
      h("h2", {}, "The record"),
      h(EvidenceButton, { staff, id }),
      recordDetails(hand),
    ),
  };
}

/**
 * @param {AuditHand} hand
 * @returns {Explanation}
 */
function explanationOf({ explanation, later_void }) {
  if (!later_void) return explanation;
  const lines = ["It counts for nothing. As it was played:", ...explanation.lines];
  return { headline: "Hand voided", net: null, lines };
}

/** @param {AuditHand} hand */
function playersTable({ seats, later_void }) {
  /** @param {Schemas["AuditSeat"]} each */
  const who = ({ player_id, name }) =>
    player_id ? playerLink(player_id, name) : [named(name), span("hint", "Computer")];
  /** @type {import("../ui/records.js").Column<Schemas["AuditSeat"]>[]} */
  const columns = [
    ["Player", who],
    ["Before", (each) => coins(each.stack_before), "figure"],
  ];
  if (later_void) columns.push(["As played", (each) => signed(each.net_as_played), "figure"]);
  return table("Players", [...columns, ["Net", (each) => net(each.net), "figure"]], seats);
}

/** @param {AuditHand} hand Gives nothing unless the room, and not the game, placed the button. */
function blindsInWords({ match_id, options, seats }) {
  const placed = /** @type {Json} */ ((match_id && options) || {});
  const { button_seat, small_blind_seat, big_blind_seat, posting_seats = [] } = placed;
  if (button_seat === undefined) return null;
  /** @param {number} seat Undefined if it was not dealt in. */
  const who = (seat) => {
    const name = seats.find((each) => each.seat === seat)?.name;
    return name && isolated(name);
  };
  /** @param {number} seat */
  const vacant = (seat) => `seat ${seat + 1}, where nobody was dealt in`;
  const sentences = [
    who(button_seat)
      ? `${who(button_seat)} had the button.`
      : `The button was dead: it rested on ${vacant(button_seat)}.`,
    who(small_blind_seat)
      ? `${who(small_blind_seat)} had the small blind.`
      : `The small blind was dead: it was due from ${vacant(small_blind_seat)}.`,
    `${who(big_blind_seat)} had the big blind.`,
    posting_seats.length > 0 &&
      `${listed(posting_seats.map(who))} posted a big blind to play at once, instead of waiting for it.`,
  ];
  return p("blinds", sentences.filter(Boolean).join(" "));
}

/** @param {AuditHand} hand */
const handLedger = (hand) => [
  h("h2", {}, "This hand's ledger entries"),
  hand.hand_transactions.length
    ? ledgerTable("This hand's ledger entries", hand, hand.hand_transactions)
    : p("hint", "None. ", hand.for_chips ? ONLY_PRIZES : WHEN_PAID),
];

/**
 * @param {AuditHand} hand
 * @param {string} q The match's id.
 */
const matchLedger = (hand, q) => [
  h("h2", {}, "Its match's ledger entries"),
  p(
    "hint",
    "These are for the whole match, not for this hand. ",
    hand.stakes && !hand.for_chips && CASH_GAME_NOTE,
    textLink(withQuery("/audit", { q }), "All hands of the match"),
  ),
  ledgerTable("Its match's ledger entries", hand, hand.match_transactions),
];

/**
 * @param {AuditHand} hand
 * @param {string} q The tournament's id.
 */
const tournamentLedger = (hand, q) => [
  h("h2", {}, "Its players' buy-ins and prizes"),
  p(
    "hint",
    hand.match_transactions.length
      ? "These are for the whole tournament, but only of those dealt into this hand. "
      : "None, as the tournament is free. ",
    textLink(withQuery("/audit", { q }), "All hands of the tournament"),
    " · ",
    textLink(withQuery("/audit", { q: hand.match_id ?? q }), "Only this table's"),
  ),
  hand.match_transactions.length > 0 &&
    ledgerTable("Its players' buy-ins and prizes", hand, hand.match_transactions),
];

/**
 * @param {string} label
 * @param {AuditHand} hand
 * @param {AuditHand["transactions"]} transactions
 */
function ledgerTable(label, { names }, transactions) {
  const entries = transactions.flatMap(({ reason, entries: lines }) =>
    lines
      // A cash-out repeats a player, with 0, to put a void in their statement.
      .filter(
        ({ account, amount }, place) =>
          amount || !lines.slice(0, place).some((line) => line.account === account),
      )
      .map((line) => ({ reason, ...line })),
  );
  /** @param {string} account */
  const owner = (account) =>
    names.find(({ id }) => account === `player:${id}`)?.name ??
    (account === "house:losses" ? "Written off" : phrase(account.split(":")[0]));
  return table(
    label,
    [
      ["Reason", ({ reason }) => REASONS[reason] ?? phrase(reason), "brief"],
      ["Account", ({ account }) => [named(owner(account)), span("hint", h("code", {}, account))]],
      ["Coins", ({ amount }) => net(amount), "figure"],
    ],
    entries,
  );
}

/** @param {AuditHand} hand */
function recordDetails({
  id,
  match_id,
  tournament_id,
  sequence,
  hash,
  deal,
  rules_version,
  seats,
}) {
  const seeds = deal.client_seeds.map(({ seat, seed }) => {
    const name = seats.find((each) => each.seat === seat)?.name ?? `Seat ${seat + 1}`;
    return div("", `${isolated(name)}: `, h("code", {}, seed));
  });
  return [
    copyableId("Hand id", id),
    match_id && copyableId("Match id", match_id),
    tournament_id && copyableId("Tournament id", tournament_id),
    factList([
      ["Rules version", rules_version],
      [`Hash of record ${sequence}`, h("code", {}, hash)],
      ["Commitment", h("code", {}, deal.commitment)],
      ["Secret", h("code", {}, deal.secret)],
      ["Players' seeds", seeds.length ? seeds : "None"],
    ]),
    collapsible("The deck, in the order of dealing", smallCards(deal.deck)),
  ];
}
