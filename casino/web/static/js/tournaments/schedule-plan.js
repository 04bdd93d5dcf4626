// What a night would be like on the terms so far: its length, its levels and its prizes.

import { gameApi } from "../core/api.js";
import { coins, parseAmount, plural } from "../core/format.js";
import { sleep } from "../core/util.js";
import { div, h, p, span } from "../ui/elements.js";
import { useFormSoFar } from "../ui/forms.js";
import { useLoad } from "../ui/hooks.js";
import { table as records } from "../ui/records.js";
import { prizeList } from "./standing.js";

/** @import { Draft } from "../rooms/terms-form.js" */
/** @typedef {Schemas["TournamentPlan"]} Plan */
/** @typedef {Schemas["TournamentPreset"]} Preset */

/** What the draft holds that makes no difference to a plan. */
const NOT_PLANNED = ["name", "start", "starts_at", "repeats", "table_size"];
const TYPING_SECONDS = 0.3;
const ROUND_TO_MINUTES = 5;
const TIME = new Intl.DateTimeFormat("en", { timeStyle: "short" });
const DAY_AND_TIME = new Intl.DateTimeFormat("en", {
  weekday: "short",
  hour: "numeric",
  minute: "2-digit",
});

/**
 * Asks again after each change to the form around it. The last answers stay meanwhile.
 * @param {string} game
 * @param {(values: Json) => Json} readTerms
 * @param {Draft} draft
 */
export function usePlan(game, readTerms, draft) {
  const form = useFormSoFar();
  const planned = Object.entries(draft).filter(([name]) => !NOT_PLANNED.includes(name));
  const plan = useLoad(
    async (signal) => {
      await sleep(TYPING_SECONDS, signal);
      const values = form.read("entrants", "terms");
      const body = { entrants: values.entrants, terms: readTerms(values) };
      return gameApi(game, "post", "/tournament-plans", { body, signal });
    },
    [JSON.stringify(planned)],
  );
  const presets = useLoad(
    async (signal) => {
      await sleep(TYPING_SECONDS, signal);
      const query = form.read("entrants");
      return (await gameApi(game, "get", "/tournament-presets", { query, signal })).items;
    },
    [draft.entrants],
  );
  const trouble = plan.error ? form.explain(plan.error) : undefined;
  return { plan: trouble ? undefined : plan.value, presets: presets.value, trouble };
}

/** @param {number} minutes An estimate is not good to the minute. */
const rounded = (minutes) => Math.ceil(minutes / ROUND_TO_MINUTES) * ROUND_TO_MINUTES;

/** @param {number} minutes Gives such as `2 h 5 min`. */
function duration(minutes) {
  const parts = [
    minutes >= 60 && `${Math.floor(minutes / 60)} h`,
    (minutes % 60 || !minutes) && `${minutes % 60} min`,
  ];
  return parts.filter(Boolean).join(" ");
}

/** @type {(start: Date, minutes: number) => string} With its day, if that is a later one. */
function timeAfter(start, minutes) {
  const then = new Date(+start + minutes * 60_000);
  return (then.toDateString() === start.toDateString() ? TIME : DAY_AND_TIME).format(then);
}

/**
 * A preset sets only the terms in which the presets differ, and is chosen while those are its own.
 * @param {Preset[]} presets
 * @param {Plan | undefined} plan
 * @param {Draft} draft
 * @param {(changes: Draft) => void} change
 */
export function presetChoices(presets, plan, draft, change) {
  const all = presets.map(({ terms }) => /** @type {Json} */ (terms));
  const own = Object.keys(all[0]).filter((name) =>
    all.some((terms) => Number.isInteger(terms[name]) && terms[name] !== all[0][name]),
  );
  const cards = presets.map(({ id, name, minutes, terms }, n) => {
    const isKept = own.every(
      (term) => parseAmount(`${draft[term] ?? all[n][term]}`) === all[n][term],
    );
    const checked = id === draft.preset && isKept;
    const onChange = () =>
      change({ preset: id, ...Object.fromEntries(own.map((term) => [term, undefined])) });
    const breaks = terms.break_every ? ", with breaks" : "";
    const card = span(
      "",
      h("b", {}, name),
      h("b", {}, duration(rounded(checked && plan ? plan.minutes : minutes))),
      h(
        "small",
        {},
        `${terms.level_minutes}-minute levels, ${coins(terms.chips ?? 0)} chips${breaks}`,
      ),
    );
    return h(
      "label",
      { key: id },
      h("input", { type: "radio", name: "preset", checked, onChange }),
      card,
    );
  });
  return h("fieldset", {}, h("legend", { class: "label" }, "Pace"), div("choices paces", cards));
}

/**
 * @param {{plan?: Plan, trouble?: string}} planned
 * @param {Date} [start]
 */
export function estimate({ plan, trouble }, start) {
  /** @type {(look: string, ...words: Content[]) => VNode} */
  const line = (look, ...words) => h("p", { class: `estimate ${look}`, role: "status" }, ...words);
  if (trouble) return line("none", span("hint", `No estimate. ${trouble}`));
  if (!plan) return line("", span("hint", "Working out its length…"));
  const [minutes, { buy_in }] = [rounded(plan.minutes), plan.terms];
  return line(
    "",
    h("b", {}, `About ${duration(minutes)}`),
    start && span("hint", `Until about ${timeAfter(start, minutes)}`),
    // It can be scheduled from here without scrolling down to the buy-in.
    span("hint", buy_in ? `Buy-in ${coins(buy_in)}` : "Free to enter"),
  );
}

/**
 * @param {Plan} plan
 * @param {TableModule} table
 * @param {Date} [start]
 */
export function levelsAndPrizes({ levels, prizes, terms }, table, start) {
  /** @param {Plan["levels"][number]} level */
  const stakes = (level) => [
    table.stakesInWords(level.stakes),
    level.break_follows &&
      level !== levels.at(-1) &&
      span("hint", `Then a break of ${plural(terms.break_minutes ?? 0, "minute")}`),
  ];
  /** @param {Plan["levels"][number]} level */
  const from = ({ starts_after }) =>
    start ? timeAfter(start, starts_after) : duration(starts_after);
  const pool = prizes.reduce((sum, prize) => sum + prize, 0);
  return div(
    "stack close",
    h("h2", {}, "Prizes"),
    prizeList({ prizes, pool, entries: pool / terms.buy_in, prizes_fixed: true, terms }),
    h("h2", {}, "Levels"),
    records(
      "Levels",
      [
        ["Level", ({ number }) => number],
        ["Stakes", stakes],
        [start ? "From" : "After", from, "figure"],
      ],
      levels,
    ),
    p("hint", "It is likely to end in the last of these. If not, the stakes go on rising."),
  );
}
