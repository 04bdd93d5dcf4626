// Steps through a finished hand on the same felt that it was played on.

import { openTable } from "../tables/loader.js";
import { tool } from "../ui/controls.js";
import { div, fill, h, p, span, topDialog } from "../ui/dom.js";
import { resultPanel, spoken } from "../ui/table-frame.js";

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
  const table = await openTable(game, signal);
  const felt = table.felt(game);
  const scenes = replay.steps.map((step) => sceneAt(step, summary, replay.complete));
  const last = replay.steps.length - 1;
  const caption = h("div", { class: "replay-caption", role: "status" });
  const counter = span("counter");
  const back = [
    tool("first", "First step", () => goTo(0)),
    tool("back", "Previous step", () => goTo(at - 1)),
  ];
  const forward = [
    tool("forward", "Next step", () => goTo(at + 1)),
    tool("last", "Last step", () => goTo(last)),
  ];
  let at = 0;

  /** @param {number} step */
  function goTo(step) {
    at = Math.max(0, Math.min(last, step));
    felt.draw(scenes[at]);
    const covered = replay.steps[at].by === "cover" && "A computer was covering the seat.";
    const line = [table.caption(scenes[at], scenes[at - 1] ?? null), covered]
      .filter(Boolean)
      .join(" ");
    const ending = at === last && replay.complete && explanation && resultPanel(explanation);
    fill(caption, line && p("", line), ending);
    fill(counter, `Step ${at + 1} of ${last + 1}`);
    for (const each of back) each.setAttribute("aria-disabled", String(at === 0));
    for (const each of forward) each.setAttribute("aria-disabled", String(at === last));
  }

  /** @param {KeyboardEvent} event */
  function onKey({ key, altKey, metaKey }) {
    if (altKey || metaKey || topDialog()) return;
    if (key === "ArrowLeft" || key === "ArrowRight") goTo(at + (key === "ArrowLeft" ? -1 : 1));
  }

  addEventListener("keydown", onKey, { signal });
  goTo(0);
  const stepper = h(
    "section",
    { class: "replay", "aria-label": "Replay", "data-table": game.id },
    felt.node,
    div("dock", caption, div("row centre", back, counter, forward)),
  );
  if (replay.complete) return stepper;
  const recorded = explanation && `As recorded: ${spoken(explanation)}`;
  return [
    h("p", { class: "verdict failed", role: "alert" }, replay.reason, " ", recorded),
    stepper,
  ];
}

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
