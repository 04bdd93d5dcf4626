// "Check this deal": runs the proof and says what it does, and does not, show.

import { dateTime } from "../core/format.js";
import { screenSignal } from "../core/router.js";
import { tableFor } from "../tables/loader.js";
import { openDialog } from "../ui/dialog.js";
import { p } from "../ui/elements.js";
import { PROOF_VERSION, verifyDeal } from "./deal-proof.js";
import { evidence, findingsList, TELL_THE_CASINO, verdictPanel } from "./findings.js";
import { checkReceipt } from "./receipt.js";
import { savedDealOf } from "./saved-deals.js";

/** @typedef {import("./deal-proof.js").Findings & import("./receipt.js").LogFindings} Findings */
/** @typedef {import("./receipt.js").LogCheck} LogCheck */

/** @type {[keyof Findings, string][]} */
const CLAIMS = [
  ["commitment", "The deck is the one promised to this browser before the deal"],
  ["seed", "This browser's own seed went into the shuffle"],
  ["deck", "All 52 sealed cards add up to the promise"],
  ["cards", "Each opened card was sealed where the shuffle found it"],
  ["order", "Each card you saw was dealt in its proper turn"],
  ["signature", "The casino has signed its log"],
  ["receipt", "This hand and its result are in that log"],
  ["history", "The log drops or changes nothing that this browser has seen of it"],
];

/** The first that applies names the failure. @type {[keyof Findings, string][]} */
const CAUSES = [
  ["signature", "The log is not signed by the casino's key."],
  ["history", "The casino cannot prove that its history is still what this browser saw."],
  ["receipt", "The casino's log does not have this hand as you saw it."],
];

const SEALED = "The deck was sealed in advance and not swapped, but";
const REPORT_IT = "give the hand's id, below, to whoever runs the casino.";

const NO_PROOF = "The casino gives no proof of this hand's deal, so its deck cannot be checked.";

const NO_COMMITMENT =
  "This browser has no note of this hand's commitment from before the deal. The proof agrees " +
  "with itself, but that cannot show when the deck was fixed.";

const NO_SEED = `${SEALED} this browser has no note of sending a seed for this hand.`;

const LATE_SEED =
  `${SEALED} this browser's seed is not in the shuffle. It tried to send one, and never heard ` +
  "that it had arrived in time.";

const OTHER_SEED =
  "The casino accepted this browser's seed, but the proof has a different one from your seat. " +
  `That is right only if your account sent a later one. If it did not, ${REPORT_IT}`;

const DROPPED_SEED =
  "The casino accepted this browser's seed, but the proof has none from your seat. That is right " +
  `only if you gave up your seat before the deal. If you did not, ${REPORT_IT}`;

const NEW_KEY = "The casino signs with a new key. Ask whoever runs it whether they changed it.";

const CUT_OFF =
  "The casino went back to a backup, and its signed log says so. Some of what this browser had " +
  "seen of the log is gone: hands played after that backup no longer count.";

const REDRAWN =
  "The casino went back to a backup, and its signed log says so. It then drew this deck again, so " +
  "this is not the one that was promised to this browser.";

const STACKED =
  "This is a sandbox, and this hand's cards were chosen, not shuffled. Its other hands have proofs.";

/** @param {PastHand} hand Outside a sandbox, a hand lacks a proof only if a fault destroyed it. */
const isStacked = ({ proof, table }) =>
  !proof && table !== null && document.getElementById("sandbox") !== null;

/**
 * @param {PastHand} hand
 * @param {Game} [game]
 */
export async function checkDeal(hand, game) {
  const screen = screenSignal();
  const logCheck = await checkReceipt(hand);
  const seen = game && hand.table ? (await tableFor(game)).cardsDealt(hand, game) : null;
  if (!screen.aborted) openDialog("Check this deal", report(hand, seen, logCheck));
}

/**
 * @param {PastHand} hand
 * @param {Dealt[] | null} seen
 * @param {LogCheck} logged
 */
function report(hand, seen, { findings: ofLog, now, before, restores, since, cutOff, lost }) {
  const { proof } = hand;
  if (proof && proof.version !== PROOF_VERSION) {
    return p("", "This proof is newer than this page. Reload the page, then check again.");
  }
  const saved = savedDealOf(hand);
  const none = { commitment: null, seed: null, deck: null, cards: null, order: null };
  const findings = { ...(proof ? verifyDeal(proof, saved, hand.you, seen) : none), ...ofLog };
  // A restore may redraw a promised deck. Only rooms promise one ahead of the deal.
  const redrawn =
    findings.commitment === false &&
    hand.match_id !== null &&
    restores.some(({ at }) => (saved?.at ?? "") < at && at <= hand.opened_at);
  if (redrawn) [findings.commitment, findings.seed] = [null, null];
  // In a room, a later seed replaces an earlier one, and a seat that is given up loses its seed.
  const replaced = findings.seed === false && hand.match_id !== null;
  if (replaced) findings.seed = null;
  const seeded = proof?.client_seeds.some(({ seat }) => seat === hand.you);
  const newKey = now && before && hasNewKey(before.key, now.key, since.length > 0);
  const gap =
    (!proof && NO_PROOF) ||
    (cutOff && (newKey ? `${CUT_OFF} ${NEW_KEY}` : CUT_OFF)) ||
    (newKey && NEW_KEY) ||
    (redrawn && REDRAWN) ||
    (replaced && (seeded ? OTHER_SEED : DROPPED_SEED)) ||
    whyPartial(findings, Boolean(saved?.offered));
  /** @type {[string, string][]} */
  const ofRestore = lost ? [["Checkpoint lost in a restore", lost.checkpoint]] : [];
  return [
    verdictPanel(verdict(findings, gap, isStacked(hand))),
    restores.map(({ at }) => p("hint", `Restored from a backup: ${dateTime(at)}.`)),
    findingsList(CLAIMS, findings),
    evidence(
      [
        ["Commitment kept here", saved?.commitment],
        ["Seed kept here", saved?.seed ?? saved?.offered],
        ["Commitment in the proof", proof?.commitment],
        ["Hand", hand.id],
        ["The casino's key", now?.key],
        ["Checkpoint", now?.checkpoint],
        ["Checkpoint seen before", before?.checkpoint],
        ...ofRestore,
      ],
      "A proof opens only the cards you saw. It cannot show that nobody saw the others.",
    ),
  ];
}

/**
 * A restore changes the key's name but not the key, so then the name is ignored.
 * @param {string} before
 * @param {string} now
 * @param {boolean} restored
 */
function hasNewKey(before, now, restored) {
  const [one, other] = [before, now].map((key) => (restored ? key.split("+").slice(2) : [key]));
  return one.join("+") !== other.join("+");
}

/**
 * @param {Findings} findings
 * @param {string | false} gap Why it is not all checked.
 * @param {boolean} stacked
 * @returns {import("./findings.js").Verdict}
 */
function verdict(findings, gap, stacked) {
  if (Object.values(findings).includes(false)) {
    const cause = CAUSES.find(([name]) => findings[name] === false)?.[1];
    return [
      "failed",
      "This deal fails the check",
      `${cause ?? "The proof does not hold."} ${TELL_THE_CASINO}`,
    ];
  }
  if (stacked) return ["partial", "A stacked hand has no proof", STACKED];
  if (gap) return ["partial", "Only partly checked", gap];
  const meaning =
    "The deck was sealed before your seed shuffled it, no card you saw was swapped, and the " +
    "casino has signed for the result.";
  return ["passed", "This deal checks out", meaning];
}

/**
 * Says only what this browser knows. It cannot tell why it missed a commitment or sent no seed.
 * @param {Findings} findings
 * @param {boolean} offered
 */
function whyPartial({ commitment, seed, order, history }, offered) {
  if (history === null) return "The casino's log could not be reached. Check again later.";
  if (commitment === null) return NO_COMMITMENT;
  if (seed === null) return offered ? LATE_SEED : NO_SEED;
  return (
    order === null &&
    `${SEALED} this page cannot tell in what order this hand's cards were to be dealt.`
  );
}
