// A void in words: who, when, why, and what it did to each wallet. Previews use them too.

import { coins, phrase } from "../core/format.js";
import { h, named, net, p } from "../ui/elements.js";
import { factList, table } from "../ui/records.js";
import { zone, zonedTime } from "./time-zone.js";

/** @type {Record<string, string>} */
const FAULTS = {
  rules_failed: "the game's rules failed",
  damaged: "what was stored was damaged",
  deck_mismatch: "the deck did not match its commitment",
  bad_result: "the result did not add up",
};

/**
 * @param {Schemas["AuditHand"]} hand
 * @param {Schemas["VoidStory"]} story
 */
export function voidPanel(hand, story) {
  const { operator, cause } = story;
  const automatic =
    cause === "cancelled"
      ? "The tournament's organiser, who cancelled it while this hand was open."
      : `Nobody. It was automatic: ${FAULTS[cause] ?? phrase(cause)}.`;
  const inMatch = hand.match_id !== null;
  const effect = {
    settled: story.after_settling,
    inMatch,
    // In a room with its own terms, the record does not say whether play went on.
    endsMatch: hand.stakes ? null : inMatch,
    forChips: Boolean(hand.for_chips),
    owed: story.owed,
    writtenOff: story.written_off,
  };
  return h(
    "section",
    { class: "panel stack void-story", "aria-label": "The void" },
    h("h2", {}, story.after_settling ? "Voided after it settled" : "Voided while open"),
    factList([
      ["Ordered by", operator ? named(operator.name) : automatic],
      ["When", `${zonedTime(story.at)} (${zone()})`],
      ["Why", h("bdi", {}, story.reason)],
    ]),
    movements(hand, story),
    p("hint", voidEffectText(effect)),
  );
}

/**
 * @param {Schemas["AuditHand"]} hand
 * @param {Schemas["VoidStory"]} story
 */
function movements({ seats }, { people, house }) {
  const rows = people.map(({ seat, moved, owed, written_off }) => ({
    who: named(seats.find((each) => each.seat === seat)?.name ?? ""),
    moved,
    owed,
    written_off,
  }));
  return movementsTable("What the void moved", rows, house);
}

/**
 * @param {string} label
 * @param {{who: Content, moved: number, owed: number, written_off: number}[]} people
 * @param {number} house
 */
export function movementsTable(label, people, house) {
  const unpaid = people.some((each) => each.owed || each.written_off);
  const ofTheHouse = { who: h("i", {}, "The house"), moved: house, owed: 0, written_off: 0 };
  return table(
    label,
    [
      ["Account", ({ who }) => who],
      ["Moved", ({ moved }) => net(moved), "figure"],
      ["Owed", ({ owed }) => (owed ? coins(owed) : "–"), "figure"],
      ["Written off", ({ written_off }) => (written_off ? coins(written_off) : "–"), "figure"],
    ],
    house || unpaid ? [...people, ofTheHouse] : people,
  );
}

/**
 * What a void did, or with `preview` what it would do.
 * @param {object} what
 * @param {boolean} what.settled
 * @param {boolean} what.inMatch
 * @param {boolean | null} what.endsMatch
 * @param {boolean} what.forChips
 * @param {number} what.owed
 * @param {number} what.writtenOff
 */
export function voidEffectText(
  { settled, inMatch, endsMatch, forChips, owed, writtenOff },
  preview = false,
) {
  const [was, were] = preview ? ["would be", "would be"] : ["was", "were"];
  if (settled && forChips) {
    return `It was played for a tournament's chips, so it ${was} only marked, and no coins ${preview ? "would move" : "moved"}.`;
  }
  if (settled) {
    const is = preview ? was : "is";
    return [
      `Wins ${were} taken back, from wallets and then from stacks, and losses given back.`,
      owed &&
        `${coins(owed)} ${is} owed, to come out of coins in play as they come back. Only what is then missing is written off.`,
      writtenOff && `The ${coins(writtenOff)} that could not be repaid ${is} the house's loss.`,
      !owed && !writtenOff && `Nothing ${was} written off.`,
    ]
      .filter(Boolean)
      .join(" ");
  }
  const [went, ended] = preview ? ["would go", "would end"] : ["went", "ended"];
  const nothing = `Nothing ${was} won or lost.`;
  if (!inMatch) return `${nothing} The stake ${went} back to the wallet.`;
  if (endsMatch === null) return `${nothing} The stacks went back to what they were before it.`;
  if (!endsMatch) return `${nothing} Play ${went} on from the stacks before this hand.`;
  return forChips
    ? `${nothing} The tournament ${ended}, and the prizes not yet reached ${went} by the chips before this hand.`
    : `${nothing} The match ${ended} on the stacks from before this hand.`;
}
