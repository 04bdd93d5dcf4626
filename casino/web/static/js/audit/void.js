// A void's whole story: who, when, why, and what it did to each wallet.

import { coins, phrase } from "../core/words.js";
import { net } from "../ui/controls.js";
import { h, named, p } from "../ui/dom.js";
import { facts, table } from "../ui/lists.js";
import { when, zone } from "./zone.js";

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
  const automatic = `Nobody. It was automatic: ${FAULTS[cause] ?? phrase(cause)}.`;
  return h(
    "section",
    { class: "panel stack void-story", "aria-label": "The void" },
    h("h2", {}, story.after_settling ? "Voided after it settled" : "Voided while open"),
    facts([
      ["Ordered by", operator ? named(operator.name) : automatic],
      ["When", `${when(story.at)} (${zone()})`],
      ["Why", h("bdi", {}, story.reason)],
    ]),
    movements(hand, story),
    p("hint", summary(hand, story)),
  );
}

/**
 * @param {Schemas["AuditHand"]} hand
 * @param {Schemas["VoidStory"]} story
 */
function movements({ seats }, { people, house, written_off }) {
  const rows = people.map(({ seat, moved, written_off: unpaid }) => ({
    who: named(seats.find((each) => each.seat === seat)?.name ?? ""),
    moved,
    unpaid,
  }));
  if (house || written_off) rows.push({ who: h("i", {}, "The house"), moved: house, unpaid: 0 });
  return table(
    "What the void moved",
    [
      ["Account", ({ who }) => who],
      ["Moved", ({ moved }) => net(moved), "figure"],
      ["Written off", ({ unpaid }) => (unpaid ? coins(unpaid) : "–"), "figure"],
    ],
    rows,
  );
}

/**
 * @param {Schemas["AuditHand"]} hand
 * @param {Schemas["VoidStory"]} story
 */
function summary({ match_id }, { after_settling, written_off }) {
  if (!after_settling) {
    return match_id
      ? "Nothing was won or lost. The match ended on the stacks from before this hand."
      : "Nothing was won or lost. The stake went back to the wallet.";
  }
  const unpaid = `The ${coins(written_off)} that could not be repaid is booked as the house's loss.`;
  return `Wins were taken back and losses given back. ${written_off ? unpaid : "Nothing was written off."}`;
}
