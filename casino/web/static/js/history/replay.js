// Steps through a finished hand on the same felt that it was played on.

import { cardNames, phrase } from "../core/words.js";
import { lastMove } from "../holdem/commentary.js";
import { holdemFelt } from "../holdem/felt.js";
import { studFelt, studScene } from "../stud/felt.js";
import { tool } from "../ui/controls.js";
import { div, fill, h, p, span } from "../ui/dom.js";
import { outcome, spoken } from "../ui/table.js";

/**
 * @typedef {object} Story A hand, as much of it as its steps do not tell.
 * @property {PastHand["result"]} result Null if it counts for nothing.
 * @property {Explanation | null} explanation
 * @property {import("../holdem/scene.js").Person[]} people
 * @property {number | null} me
 */

/** @typedef {{node: HTMLElement, show: (step: number) => string}} Projector `show` gives a caption. */

/**
 * @param {Replay} replay
 * @param {Story} story
 * @param {AbortSignal} signal
 */
export function replayer(replay, story, signal) {
  const projector = projectorFor(replay, story);
  const { explanation } = story;
  if (!projector) {
    return p("empty", explanation && spoken(explanation), " This page cannot draw its table.");
  }
  if (!replay.steps.length) return p("empty", "A fault left nothing of this hand to replay.");
  const { node, show } = projector;
  const last = replay.steps.length - 1;
  const caption = h("div", { class: "replay-caption", role: "status" });
  const counter = span("counter");
  const back = [
    tool("first", "First step", () => goTo(0)),
    tool("back", "Previous step", () => goTo(at - 1)),
  ];
  const on = [
    tool("forward", "Next step", () => goTo(at + 1)),
    tool("last", "Last step", () => goTo(last)),
  ];
  let at = 0;

  /** @param {number} step */
  function goTo(step) {
    at = Math.max(0, Math.min(last, step));
    const line = show(at);
    fill(caption, line && p("", line), at === last && explanation && outcome(explanation));
    fill(counter, `Step ${at + 1} of ${last + 1}`);
    for (const each of back) each.setAttribute("aria-disabled", String(at === 0));
    for (const each of on) each.setAttribute("aria-disabled", String(at === last));
  }

  /** @param {KeyboardEvent} event */
  function onKey({ key, altKey, metaKey }) {
    if (altKey || metaKey || document.querySelector("dialog[open]")) return;
    if (key === "ArrowLeft" || key === "ArrowRight") goTo(at + (key === "ArrowLeft" ? -1 : 1));
  }

  addEventListener("keydown", onKey, { signal });
  goTo(0);
  return h(
    "section",
    { class: "replay", "aria-label": "Replay" },
    node,
    div("dock", caption, div("row centre", back, counter, on)),
  );
}

/**
 * @param {Replay} replay
 * @param {Story} story
 */
function projectorFor(replay, story) {
  if (replay.game === "holdem") return holdemProjector(replay, story);
  if (replay.game === "caribbean-stud") return studProjector(replay, story);
  return null;
}

/**
 * @param {Schemas["HoldemReplay"]} replay
 * @param {Story} story
 * @returns {Projector}
 */
function holdemProjector({ steps }, { result: known, people, me }) {
  const felt = holdemFelt();
  const ending = /** @type {Schemas["HoldemResult"] | null} */ (known);

  /** @param {number} at */
  function show(at) {
    const { table, to_act: toAct, by } = steps[at];
    const result = toAct === null ? ending : null;
    const scene = {
      people,
      me,
      table,
      result,
      voided: toAct === null && !result,
      toAct,
      clock: null,
    };
    felt.draw(scene);
    const dealt = table.board.slice(steps[at - 1]?.table.board.length ?? 0);
    const lines = [
      lastMove(scene) ?? "The blinds are posted and the cards are dealt.",
      by === "cover" && "A computer was covering the seat.",
      toAct !== null && dealt.length > 0 && `${phrase(table.street)}: ${cardNames(dealt)}.`,
    ];
    return lines.filter(Boolean).join(" ");
  }

  return { node: felt.node, show };
}

/**
 * @param {Schemas["CaribbeanStudReplay"]} replay
 * @param {Story} story
 * @returns {Projector}
 */
function studProjector({ steps }, { result: known }) {
  const felt = studFelt();
  const ending = /** @type {Schemas["CaribbeanStudResult"] | null} */ (known);

  /** @param {number} at */
  function show(at) {
    const { table, to_act } = steps[at];
    const result = to_act === null ? ending : null;
    felt.draw(studScene(table, result, 0), "Dealer");
    return at ? "" : "The ante is placed and the cards are dealt.";
  }

  return { node: felt.node, show };
}
