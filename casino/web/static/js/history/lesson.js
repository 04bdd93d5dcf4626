// What a game's review says of one of the player's decisions, and the way from one to another.

import { costInWords } from "../core/format.js";
import { button } from "../ui/buttons.js";
import { Shares } from "../ui/chart.js";
import { div, h, p, span } from "../ui/elements.js";
import { icon } from "../ui/icon.js";
import { LoadFailure } from "../ui/load-failure.js";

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
    { label: "Needed to break even", share: price },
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
    h(Shares, { title: "What strong play does here", rows: plays }),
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
    const label = [icon(mark), span("narrow-only", place + 1), span("wide-only", decision.stage)];
    return button(label, () => show(decision), `small ${look}`, {
      "aria-label": `Decision ${place + 1}, ${decision.stage}: ${word}`,
      "aria-current": decision === shown && "step",
    });
  });
  return h("div", { class: "decisions", role: "group", "aria-label": "Your decisions" }, buttons);
}

/**
 * Leads to the next decision, or says why there is none.
 * @param {object} props
 * @param {{value?: Schemas["HandReview"], error?: unknown, reload: () => void}} props.loaded
 * @param {number} props.at The step on show.
 * @param {number} props.last
 * @param {(step: number) => void} props.readOn
 */
export function WayOn({ loaded: { value, error, reload }, at, last, readOn }) {
  if (error) return h(LoadFailure, { error, reload, what: "The review" });
  if (!value) return p("empty", "Reviewing your decisions…");
  const { decisions, reason } = value;
  if (!decisions.length) return p("empty", reason ?? "You made no decision in this hand.");
  const next = decisions.find(({ step }) => step > at);
  const which = next === decisions[0] ? "First decision" : "Next decision";
  return [
    at < last && button(next ? which : "See how it ended", () => readOn(next?.step ?? last)),
    reason && p("hint", reason),
  ];
}
