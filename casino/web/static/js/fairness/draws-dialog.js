// "Check the seat draws": works out each of a scheduled tournament's again, as
// docs/reference/fair-deals.md says.

import { utf8ToBytes } from "../../vendor/hashes.js";
import { gameApi } from "../core/api.js";
import { plural } from "../core/format.js";
import { screenSignal } from "../core/router.js";
import { openDialog } from "../ui/dialog.js";
import { bytes, hash, isTrue } from "./deal-proof.js";
import { evidence, findingsList, TELL_THE_CASINO, verdictPanel } from "./findings.js";
import { savedDrawsOf } from "./saved-draws.js";
import { wasRestoredSince } from "./seat-draw-dialog.js";

/** @typedef {Schemas["SeatDrawing"]} Draw */
/** @typedef {Record<"promised" | "chain" | "seats", boolean | null>} Findings */

/** @type {[keyof Findings, string][]} */
const CLAIMS = [
  ["promised", "Every promise that this browser saw before a draw was kept"],
  ["chain", "Each later secret fits the promise made at the draw before it"],
  ["seats", "Each draw's seats follow from its secret"],
];

const CAME_LATE =
  "This browser did not see the tournament before its start, so it cannot show when the first " +
  "secret was fixed.";

const RESTORED =
  "A draw that was promised to this browser was never made. The casino has since gone back to a " +
  "backup, as its signed log says, and that undoes the draws after it.";

/** @param {TournamentEntry} tournament */
export async function checkDraws({ game, id }) {
  const signal = screenSignal();
  // Read first, so that none of them is newer than the draws.
  const saved = savedDrawsOf(id);
  const { items } = await gameApi(game, "get", "/tournaments/{id}/draws", { path: { id }, signal });
  const opened = items.map(commitmentTo);
  const known = [...opened, items.at(-1)?.next_commitment];
  const broken = saved.find(({ commitment }) => !known.includes(commitment));
  const restored = broken && (await wasRestoredSince(broken.at));
  const anyOpened = saved.some(({ commitment }) => opened.includes(commitment));
  /** @type {Findings} */
  const findings = {
    promised: restored ? null : broken ? false : anyOpened || null,
    chain: items.slice(1).every((_, at) => opened[at + 1] === items[at].next_commitment),
    seats: items.every((draw) => isTrue(() => isSeatedAsDrawn(draw))),
  };
  const sawFirst = saved.some(({ commitment }) => commitment === opened[0]);
  const gap = restored ? RESTORED : !sawFirst && CAME_LATE;
  if (signal.aborted) return;
  openDialog("Check the seat draws", [
    verdictPanel(verdict(findings, gap, items.length)),
    findingsList(CLAIMS, findings),
    evidence(
      [
        ["Commitments kept here", saved.map(({ commitment }) => commitment).join("\n") || null],
        ["Secrets", items.map(({ secret }) => secret).join("\n")],
        ["Tournament", id],
      ],
      "Players add no seed to these draws, so it cannot show that the casino did not foresee them.",
    ),
  ]);
}

/** @param {Draw} draw */
function commitmentTo({ secret }) {
  try {
    return hash(bytes(secret, 32));
  } catch {
    return "";
  }
}

/**
 * In the order of their lots, each player gets the first seat of one of the emptiest tables.
 * @param {Draw} draw
 */
function isSeatedAsDrawn({ secret, seats, free_seats }) {
  /** @param {string} label */
  const lot = (label) => hash(bytes(secret, 32), utf8ToBytes(label));
  /** @type {(a: {lot: string}, b: {lot: string}) => number} */
  const byLot = (a, b) => (a.lot < b.lot ? -1 : 1);
  const tables = Object.entries(free_seats).map(([room, free]) =>
    free.map((seat) => ({ room, seat, lot: lot(`${room}:${seat}`) })).sort(byLot),
  );
  const players = seats.map((each) => ({ ...each, lot: lot(each.player_id) })).sort(byLot);
  return players.every(({ room_id, seat }) => {
    const most = Math.max(...tables.map(({ length }) => length));
    const [emptiest] = tables.filter((it) => it.length === most).sort((a, b) => byLot(a[0], b[0]));
    const drawn = emptiest.shift();
    return drawn?.room === room_id && drawn.seat === seat;
  });
}

/**
 * @param {Findings} findings
 * @param {string | false} gap Why it is not all checked.
 * @param {number} draws
 * @returns {import("./findings.js").Verdict}
 */
function verdict(findings, gap, draws) {
  if (Object.values(findings).includes(false)) {
    return ["failed", "The seat draws fail the check", TELL_THE_CASINO];
  }
  if (gap) return ["partial", "Only partly checked", gap];
  const meaning = `${plural(draws, "draw")} so far. Each secret was fixed beforehand, and the seats follow from it.`;
  return ["passed", "The seat draws check out", meaning];
}
