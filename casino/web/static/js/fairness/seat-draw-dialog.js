// "Check the seat draw": works a tournament's seats out again, as docs/reference/fair-deals.md says.

import { concatBytes } from "../../vendor/hashes.js";
import { api, isRetryable } from "../core/api.js";
import { screenSignal } from "../core/router.js";
import { openDialog } from "../ui/dialog.js";
import { bytes, hash, isTrue, mixOf, shuffled } from "./deal-proof.js";
import { evidence, findingsList, TELL_THE_CASINO, verdictPanel } from "./findings.js";
import { restoresIn } from "./receipt.js";
import { savedDrawOf } from "./saved-deals.js";

/** @typedef {Schemas["SeatDraw"]} Draw */
/** @typedef {NonNullable<Room["match"]>} Match */
/** @typedef {Record<"commitment" | "seed" | "lobby" | "secret" | "seats", boolean | null>} Findings */

/** @type {[keyof Findings, string][]} */
const CLAIMS = [
  ["commitment", "The draw is the one promised to this browser in the lobby"],
  ["seed", "This browser's own seed went into the draw"],
  ["lobby", "It began from the lobby as this browser last saw it"],
  ["secret", "The secret fits the promise"],
  ["seats", "Everyone has the seat that the draw gives them"],
];

const NO_COMMITMENT =
  "This browser has no note of this draw's commitment from the lobby. The draw agrees with " +
  "itself, but that cannot show when its secret was fixed.";

const RESTORED =
  "This is not the draw that was promised to this browser. The casino has since gone back to a " +
  "backup, as its signed log says, and that replaces a secret that is still waiting.";

const OTHER_LOBBY =
  "The draw began from a different lobby from the one that this browser last saw. That is right " +
  "only if someone came or went afterwards.";

const NO_SEED =
  "The secret was fixed in advance and the seats follow from it, but this browser has no note of " +
  "a seed of its own that is in the draw.";

const LEFT_OUT =
  "The casino accepted this browser's seed, but it is not in the draw. That is right only if " +
  "your account sent a later one, or you gave up your seat before the start.";

/**
 * @param {Draw} draw
 * @param {Match} match
 * @param {Room["seats"]} seats
 */
export async function checkSeatDraw(draw, match, seats) {
  const screen = screenSignal();
  const saved = savedDrawOf(match.id, draw.commitment);
  const [noted, seed] = [saved?.seatDraw, saved?.seed ?? saved?.offered];
  const differs = noted && noted.commitment !== draw.commitment;
  const restored = differs && (await wasRestoredSince(saved?.at ?? ""));
  /** @type {Findings} */
  const findings = {
    commitment: noted && !restored ? !differs : null,
    // Neither of these is a broken promise, since this browser may have missed a later change.
    seed: draw.client_seeds.some((each) => each.seed === seed) || null,
    lobby: String(noted?.lobby) === String(draw.lobby) || null,
    secret: isTrue(() => hash(bytes(draw.secret, 32)) === draw.commitment),
    seats: isTrue(() => isSeatedAsDrawn(draw, match, seats)),
  };
  const gap =
    (!noted && NO_COMMITMENT) ||
    (restored && RESTORED) ||
    (!findings.lobby && OTHER_LOBBY) ||
    (!findings.seed && (saved?.seed ? LEFT_OUT : NO_SEED));
  if (screen.aborted) return;
  openDialog("Check the seat draw", [
    verdictPanel(verdict(findings, gap)),
    findingsList(CLAIMS, findings),
    evidence(
      [
        ["Commitment kept here", noted?.commitment],
        ["Seed kept here", seed],
        ["Commitment in the draw", draw.commitment],
        ["Secret", draw.secret],
        ["Tournament", match.id],
      ],
      "It cannot show that nobody who sent a seed already knew the secret.",
    ),
  ]);
}

/** @param {string} time */
export async function wasRestoredSince(time) {
  try {
    const restores = await restoresIn(null, await api("get", "/v1/log/key"));
    return restores.some(({ at }) => time < at);
  } catch (error) {
    if (isRetryable(error)) throw error;
    return false;
  }
}

/**
 * Someone who was knocked out and has gone still counts for a seat, though the room no longer
 * says who they were.
 * @param {Draw} draw
 * @param {Match} match
 * @param {Room["seats"]} seats
 */
function isSeatedAsDrawn({ commitment, secret, client_seeds, lobby }, match, seats) {
  const start = concatBytes(bytes(secret, 32), mixOf(commitment, client_seeds));
  const drawn = shuffled(lobby.length, start).map((place) => lobby[place]);
  const taken = (match.standings ?? seats)
    .filter(({ seat, kind }) => kind !== "empty" || match.knocked_out?.some((o) => o.seat === seat))
    .toSorted((a, b) => a.seat - b.seat);
  return (
    taken.length === drawn.length &&
    taken.every(({ kind, player }, at) => kind === "empty" || (player?.id ?? null) === drawn[at])
  );
}

/**
 * @param {Findings} findings
 * @param {string | false} gap Why it is not all checked.
 * @returns {import("./findings.js").Verdict}
 */
function verdict(findings, gap) {
  if (Object.values(findings).includes(false)) {
    return ["failed", "The seat draw fails the check", TELL_THE_CASINO];
  }
  if (gap) return ["partial", "Only partly checked", gap];
  const meaning = "The secret was fixed before your seed, and the seats follow from the two.";
  return ["passed", "The seat draw checks out", meaning];
}
