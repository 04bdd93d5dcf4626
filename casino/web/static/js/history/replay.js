// Steps through a finished hand on the same felt that it was played on.

import { openTable } from "../tables/loader.js";
import { spoken } from "../ui/announce.js";
import { tool } from "../ui/buttons.js";
import { div, h, p, span } from "../ui/elements.js";
import { topDialog } from "../ui/focus.js";
import { useAbortable, useLayoutEffect, useMemo, useState } from "../ui/hooks.js";
import { hosted } from "../ui/hosting.js";
import { resultPanel } from "../ui/table-parts.js";

/**
 * @typedef {object} HandSummary What a replay needs besides its steps.
 * @property {PastHand["result"]} result Null if it counts for nothing.
 * @property {Explanation | null} explanation
 * @property {{seat: number, name: string, kind: string}[]} seats
 * @property {number | null} me
 */

/**
 * @param {Game | undefined} game Undefined if it has left the casino.
 * @param {Replay} replay
 * @param {HandSummary} summary
 * @param {AbortSignal} signal
 */
export async function replayView(game, replay, summary, signal) {
  const { explanation } = summary;
  if (!game || !replay.steps.length) {
    return p("empty", explanation && spoken(explanation), " ", replay.reason);
  }
  const recorded = explanation && `As recorded: ${spoken(explanation)}`;
  return [
    !replay.complete &&
      h("p", { class: "verdict failed", role: "alert" }, replay.reason, " ", recorded),
    h(Stepper, { game, table: await openTable(game, signal), replay, summary }),
  ];
}

/** @param {{game: Game, table: TableModule, replay: Replay, summary: HandSummary}} props */
function Stepper({ game, table, replay: { steps, complete }, summary }) {
  const felt = useMemo(() => table.felt(game), []);
  const scenes = useMemo(() => steps.map((step) => sceneAt(step, summary, complete)), []);
  const [at, setAt] = useState(0);
  const last = steps.length - 1;
  /** @param {number} by */
  const move = (by) => setAt((now) => Math.max(0, Math.min(last, now + by)));

  /** @param {KeyboardEvent} event */
  function onKey({ key, altKey, metaKey, target }) {
    const isInAForm = target instanceof Element && target.closest("form");
    if (altKey || metaKey || isInAForm || topDialog()) return;
    if (key === "ArrowLeft" || key === "ArrowRight") move(key === "ArrowLeft" ? -1 : 1);
  }

  useLayoutEffect(() => void felt.draw(scenes[at]), [at]);
  useAbortable((signal) => addEventListener("keydown", onKey, { signal }), []);
  const line = [table.caption(scenes[at], scenes[at - 1] ?? null), absence(steps[at], summary.me)]
    .filter(Boolean)
    .join(" ");
  const ending = at === last && complete && summary.explanation;
  return h(
    "section",
    { class: "replay", "aria-label": "Replay", "data-table": game.id },
    hosted(felt.node),
    div(
      "dock",
      h(
        "div",
        { class: "replay-caption", role: "status" },
        line && p("", line),
        ending && resultPanel(ending),
      ),
      div(
        "row centre",
        tool("first", "First step", () => setAt(0), { disabled: at === 0 }),
        tool("back", "Previous step", () => move(-1), { disabled: at === 0 }),
        span("counter", `Step ${at + 1} of ${last + 1}`),
        tool("forward", "Next step", () => move(1), { disabled: at === last }),
        tool("last", "Last step", () => setAt(last), { disabled: at === last }),
      ),
    ),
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
  return { people, me, table, layout, action, result, voided, toAct, clock: null };
}
