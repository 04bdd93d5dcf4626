// What a game's review says of one of the player's decisions, and the way from one to another.

import { costInWords } from "../core/format.js";
import { button } from "../ui/buttons.js";
import { Shares } from "../ui/chart.js";
import { div, h, p, span } from "../ui/elements.js";
import { icon } from "../ui/icon.js";

/** @typedef {Schemas["Decision"]} Decision */

/** @type {Record<Decision["verdict"], {word: string, look: string, mark: import("../ui/icon.js").IconName}>} */
const VERDICTS = {
  good: { word: "Good", look: "passed", mark: "tick" },
  unusual: { word: "Unusual", look: "partial", mark: "help" },
  mistake: { word: "Mistake", look: "failed", mark: "close" },
};

/** @param {{decision: Decision}} props */
export function Lesson({ decision }) {
  const { stage, chose, verdict, text, options, exact, cost, price, chances } = decision;
  const { word, look, mark } = VERDICTS[verdict];
  const odds = [
    { label: "Your hand's chances", share: chances, isMarked: true },
    { label: "Needed for the price", share: price },
  ].flatMap(({ share, ...row }) => (share === null ? [] : [{ ...row, share }]));
  const plays = options.map(({ label, share }) => ({
    label: [label, label === chose && span("hint", " (your choice)")],
    share,
    isMarked: label === chose,
  }));
  return div(
    `lesson ${look}`,
    div(
      "heading",
      h("h2", {}, span("tone", icon(mark), `${word}:`), " ", chose),
      div(
        "row",
        cost > 0 && span("badge cost", `Costs ${costInWords(cost, exact)}`),
        span("badge", exact ? "Exact" : "Estimate"),
      ),
    ),
    p("", span("unseen", `${stage}. `), text),
    odds.length > 0 && h(Shares, { title: "Share of the pot", rows: odds }),
    h(Shares, { title: "What good play does here", rows: plays }),
    p(
      "hint",
      `These figures are ${exact ? "exact" : "estimates"}, and use only what you could see.`,
      cost > 0 && " The cost is an average, against the best choice.",
    ),
  );
}

/**
 * A button for each decision, in order.
 * @param {{decisions: Decision[], shown?: Decision, show: (decision: Decision) => void}} props
 */
export function DecisionButtons({ decisions, shown, show }) {
  const buttons = decisions.map((decision, place) => {
    const { word, look, mark } = VERDICTS[decision.verdict];
    return button([icon(mark), decision.stage], () => show(decision), `small ${look}`, {
      "aria-label": `Decision ${place + 1}, ${decision.stage}: ${word}`,
      "aria-current": decision === shown && "step",
    });
  });
  return h("div", { class: "decisions", role: "group", "aria-label": "Your decisions" }, buttons);
}
