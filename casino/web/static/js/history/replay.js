// Steps through a finished hand on the same felt that it was played on, with any review of it.

import { openTable } from "../tables/loader.js";
import { spoken } from "../ui/announce.js";
import { tool } from "../ui/buttons.js";
import { div, h, p, span } from "../ui/elements.js";
import { topDialog } from "../ui/focus.js";
import { useAbortable, useLayoutEffect, useLoad, useMemo, useRef, useState } from "../ui/hooks.js";
import { hosted } from "../ui/hosting.js";
import { resultPanel } from "../ui/table-parts.js";
import { DecisionButtons, Lesson, WayOn } from "./lesson.js";

/**
 * @typedef {object} HandSummary What a replay needs besides its steps.
 * @property {PastHand["result"]} result Null if it counts for nothing.
 * @property {Explanation | null} explanation
 * @property {{seat: number, name: string, kind: string}[]} seats
 * @property {number | null} me
 */

/**
 * @typedef {object} Options
 * @property {number | "first decision"} [opensAt] A step's index.
 * @property {(signal: AbortSignal) => Promise<Schemas["HandReview"]>} [loadReview]
 */

/** @typedef {{game: Game, table: TableModule, replay: Replay, summary: HandSummary} & Options} Props */

/**
 * @param {Game | undefined} game Undefined if it has left the casino.
 * @param {Replay} replay
 * @param {HandSummary} summary
 * @param {AbortSignal} signal
 * @param {Options} [options]
 */
export async function replayView(game, replay, summary, signal, options) {
  if (!game || !replay.steps.length) return noReplay(replay, summary);
  return h(ReplayOf, { game, table: await openTable(game, signal), replay, summary, ...options });
}

/** @type {(replay: Replay, summary: HandSummary) => VNode} */
const noReplay = ({ reason }, { explanation }) =>
  p("empty", explanation && spoken(explanation), " ", reason);

/** @param {Props} props */
export function ReplayOf(props) {
  const { replay, summary } = props;
  if (!replay.steps.length) return noReplay(replay, summary);
  if (replay.complete) return h(Stepper, props);
  const recorded = summary.explanation && `As recorded: ${spoken(summary.explanation)}`;
  return [
    h("p", { class: "verdict failed", role: "alert" }, replay.reason, " ", recorded),
    h(Stepper, { ...props, loadReview: undefined }),
  ];
}

/** @param {Props} props */
function Stepper({ game, table, replay: { steps, complete }, summary, opensAt = 0, loadReview }) {
  const felt = useMemo(() => table.felt(game), []);
  const scenes = useMemo(() => steps.map((step) => sceneAt(step, summary, complete)), []);
  const words = useRef(/** @type {HTMLDivElement | null} */ (null));
  // The replay does not wait for the review, and works without it.
  const loaded = useLoad(async (signal) => loadReview?.(signal), []);
  const decisions = loaded.value?.decisions ?? [];
  const last = steps.length - 1;
  /** @param {number} step */
  const within = (step) => Math.max(0, Math.min(last, step));
  const opening = within(opensAt === "first decision" ? (decisions[0]?.step ?? 0) : opensAt);
  const [chosen, setAt] = useState(/** @type {number | null} */ (null));
  const at = chosen ?? opening;
  /** @param {number} by */
  const move = (by) => setAt((now) => within((now ?? opening) + by));

  /** @param {KeyboardEvent} event */
  function onKey({ key, altKey, metaKey, target }) {
    const isInAForm = target instanceof Element && target.closest("form");
    const isCovered = topDialog()?.contains(words.current) === false;
    if (altKey || metaKey || isInAForm || isCovered) return;
    if (key === "ArrowLeft" || key === "ArrowRight") move(key === "ArrowLeft" ? -1 : 1);
  }

  useLayoutEffect(() => void felt.draw(scenes[at]), [at]);
  // The button that goes on is at the foot of a lesson, and the next is read from its top.
  const [readings, setReadings] = useState(0);
  useLayoutEffect(() => void (readings && words.current?.scrollIntoView()), [readings]);
  useAbortable((signal) => addEventListener("keydown", onKey, { signal }), [opening]);
  const line = [table.caption(scenes[at], scenes[at - 1] ?? null), absence(steps[at], summary.me)]
    .filter(Boolean)
    .join(" ");
  const ending = at === last && complete && summary.explanation;
  const decision = decisions.find(({ step }) => step === at);
  const caption = h(
    "div",
    { class: "replay-caption", role: "status", ref: words },
    line && p("", line),
    decision && h(Lesson, { decision }),
    ending && resultPanel(ending),
  );
  const controls = div(
    "row centre",
    tool("first", "First step", () => setAt(0), { disabled: at === 0 }),
    tool("back", "Previous step", () => move(-1), { disabled: at === 0 }),
    span("counter", `Step ${at + 1} of ${last + 1}`),
    tool("forward", "Next step", () => move(1), { disabled: at === last }),
    tool("last", "Last step", () => setAt(last), { disabled: at === last }),
  );

  /** @param {number} step */
  function readOn(step) {
    setAt(step);
    setReadings((count) => count + 1);
  }

  const jumps =
    decisions.length > 1 &&
    h(DecisionButtons, { decisions, shown: decision, show: ({ step }) => setAt(step) });
  return h(
    "section",
    {
      class: loadReview ? "replay reviewed" : "replay",
      "aria-label": "Replay",
      "data-table": game.id,
    },
    hosted(felt.node),
    // Lessons differ in length, so they go under the controls, which then never move.
    loadReview
      ? div("dock", controls, jumps, caption, h(WayOn, { loaded, at, last, readOn }))
      : div("dock", caption, controls),
  );
}

/**
 * The step does not say whether a computer chose the move, or the seat could only check or fold.
 * @param {Replay["steps"][number]} step
 * @param {number | null} me
 */
const absence = ({ by, seat }, me) =>
  by === "cover" &&
  (seat === me
    ? "This move was made for you while you were absent."
    : "This move was made for them while they were absent.");

/**
 * @param {Replay["steps"][number]} step
 * @param {HandSummary} story
 * @param {boolean} complete If not, the recorded ending does not belong on its table.
 * @returns {Scene}
 */
function sceneAt(
  { table, layout, action, to_act: toAct },
  { result: ending, seats, me },
  complete,
) {
  const people = seats.map(({ seat, name, kind }) => ({
    seat,
    name,
    computer: kind === "computer",
  }));
  const ended = complete && toAct === null;
  const result = ended ? ending : null;
  const voided = ended && !result;
  return { people, me, table, layout, action, result, voided, toAct, clock: null, replayed: true };
}
