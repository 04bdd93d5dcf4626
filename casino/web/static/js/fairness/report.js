// "Check this deal": runs the proof and says what it does, and does not, show.

import { openDialog } from "../ui/controls.js";
import { div, h, p, span } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { facts } from "../ui/lists.js";
import { keptFor } from "./kept.js";
import { cardsSeen } from "./order.js";
import { PROOF_VERSION, verify } from "./verify.js";

/** @import { Findings } from "./verify.js" */

/** @type {[keyof Findings, string][]} */
const CLAIMS = [
  ["commitment", "The deck is the one promised to this browser before the deal"],
  ["seed", "This browser's own seed went into the shuffle"],
  ["deck", "All 52 sealed cards add up to the promise"],
  ["cards", "Each opened card was sealed where the shuffle found it"],
  ["order", "Each card you saw was dealt in its proper turn"],
];

const REPLACED =
  "Another device's seed was used in place of this browser's, as happens when you choose Ready or " +
  "Next hand there afterwards. Check the deal on that device. If you used no other, give the " +
  "hand's id, below, to whoever runs the casino.";

/** @param {PastHand} hand */
export function checkDeal(hand) {
  openDialog("Check this deal", report(hand));
}

/** @param {PastHand} hand */
function report(hand) {
  const { proof } = hand;
  if (!proof) return p("", "A fault destroyed this hand's deck, so there is no proof to check.");
  if (proof.version !== PROOF_VERSION) {
    return p("", "This proof is newer than this page. Reload the page, then check again.");
  }
  const kept = keptFor(hand);
  const findings = verify(proof, kept, hand.you, cardsSeen(hand));
  // In a room, a player's later Ready or Next hand replaces their seed, from whichever device.
  const replaced = findings.seed === false && hand.match_id !== null;
  if (replaced) findings.seed = null;
  const [kind, headline, meaning] = verdict(findings, replaced);
  return [
    div(`verdict ${kind}`, h("h3", {}, headline), p("", meaning)),
    h(
      "ul",
      { class: "findings" },
      CLAIMS.map(([name, claim]) => finding(claim, findings[name])),
    ),
    h(
      "details",
      {},
      h("summary", {}, "What was checked"),
      facts([
        ["Commitment kept here", h("code", {}, kept?.commitment ?? "none")],
        ["Seed kept here", h("code", {}, kept?.seed ?? "none")],
        ["Commitment in the proof", h("code", {}, proof.commitment)],
        ["Hand", h("code", {}, hand.id)],
      ]),
      p("hint", "A proof opens only the cards you saw. It cannot show that nobody saw the others."),
    ),
  ];
}

/**
 * @param {Findings} findings
 * @param {boolean} replaced
 */
function verdict(findings, replaced) {
  if (Object.values(findings).includes(false)) {
    const advice =
      "The proof does not hold. Give the hand's id, below, to whoever runs the casino.";
    return ["failed", "This deal fails the check", advice];
  }
  const gap = replaced ? REPLACED : gapIn(findings);
  if (gap) return ["partial", "Only partly checked", gap];
  const meaning =
    "The deck was sealed before your seed shuffled it, and no card you saw was swapped.";
  return ["passed", "This deal checks out", meaning];
}

/** @param {Findings} findings */
function gapIn({ commitment, seed, order }) {
  if (commitment === null) {
    return (
      "This browser kept no commitment or seed for this hand: it was played on another device, or " +
      "it opened a Quick Match. The proof agrees with itself, but that cannot show when the deck " +
      "was fixed."
    );
  }
  if (seed === null) {
    return (
      "The deck was sealed in advance and not swapped, but this browser sent no seed for this " +
      "hand, so it had no part in the shuffle."
    );
  }
  return order === null && "This page cannot match this hand's cards to the order of dealing.";
}

/**
 * @param {string} claim
 * @param {boolean | null} holds
 */
function finding(claim, holds) {
  const outcome = holds === null ? "unchecked" : holds ? "passed" : "failed";
  const mark = icon(holds === null ? "minus" : holds ? "tick" : "close");
  return h("li", { class: outcome }, mark, span("", claim, span("unseen", `: ${outcome}`)));
}
