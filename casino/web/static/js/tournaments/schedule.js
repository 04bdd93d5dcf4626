// Scheduling a tournament: a few taps on a preset, or any of its terms.

import { api, gameApi } from "../core/api.js";
import { closedMessage, loadGame } from "../core/games.js";
import { navigate, screenSignal } from "../core/router.js";
import { session } from "../core/session.js";
import { stored } from "../core/storage.js";
import { termFields, useDraft } from "../rooms/terms-form.js";
import { SCHEDULED_PRIZES } from "../rooms/terms.js";
import { summaryFor } from "../tables/loader.js";
import { backHeading, submitButton } from "../ui/buttons.js";
import { choices, toggle } from "../ui/choices.js";
import { serverNow } from "../ui/countdown.js";
import { collapsible, div, h, named, p } from "../ui/elements.js";
import { Field, Form, NumberField } from "../ui/forms.js";
import { tournamentPath } from "./paths.js";
import { estimate, levelsAndPrizes, presetChoices, usePlan } from "./schedule-plan.js";

/** @import { Draft } from "../rooms/terms-form.js" */

/**
 * @typedef {object} Setting
 * @property {Game} game
 * @property {TableModule} table
 * @property {Schemas["TournamentPreset"][]} presets For the usual number of entrants.
 * @property {Schemas["Club"]} [club]
 */

const LONGEST_NAME = 60;
const [USUAL_ENTRANTS, MOST_ENTRANTS] = [25, 500];
const USUAL_HOUR = 19;
const ZONE = new Intl.DateTimeFormat().resolvedOptions().timeZone;
const WEEKLY = new Intl.DateTimeFormat("en", {
  weekday: "long",
  hour: "numeric",
  minute: "2-digit",
});

const BUY_IN = { buy_in: "In coins. With 0 it is free." };
const FOLDED_AWAY = {
  level_minutes: "",
  chips: "For each entry. They are not coins.",
  late_levels: "Until the end of this level. With 0 there is none.",
  re_entries: "For each player, while late entry is open.",
  break_every: "So many levels. With 0 there are none.",
  break_minutes: "",
  turn_seconds: "",
  time_bank_seconds: "Seconds, for turns that run over.",
};

/** @type {View} */
export async function scheduleScreen(signal, id, clubId) {
  const [game, club] = await Promise.all([
    loadGame(id, signal),
    clubId ? api("get", "/v1/clubs/{id}", { path: { id: clubId }, signal }) : undefined,
  ]);
  const about = club ? [named(club.name), ` · ${game.name}`] : game.name;
  const title = div("", p("eyebrow", about), h("h1", {}, "Schedule a tournament"));
  /** @param {Content} body */
  const page = (body) =>
    div("page narrow schedule", backHeading(club ? `/club/${club.id}` : "/", title), body);

  if (!game.tournament_terms_schema) return page(p("closed", `${game.name} has no tournaments.`));
  if (!game.enabled) return page(p("closed", closedMessage(game)));
  if (club?.role === "member") {
    return page(p("closed", "Only the club's organisers can schedule its tournaments."));
  }
  const query = { entrants: USUAL_ENTRANTS };
  const [table, { items: presets }] = await Promise.all([
    summaryFor(game),
    gameApi(id, "get", "/tournament-presets", { query, signal }),
  ]);
  return page(h(ScheduleForm, { game, table, presets, club }));
}

/** @param {Setting} setting */
function ScheduleForm(setting) {
  const { game, presets, club } = setting;
  const key = `new-tournament.${session()?.player.id}.${game.id}.${club?.id ?? ""}`;
  const saved = stored(key, {}, "sessionStorage");
  const [typed, change] = useDraft(saved);
  /** @type {Draft} */
  const draft = { ...firstDraft(setting), ...typed };
  const preset = presets.find(({ id }) => id === draft.preset) ?? presets[0];
  const schemas = /** @type {Json} */ (game.tournament_terms_schema?.properties);
  const fields = termFields(schemas, preset.terms, draft, change);

  /** @param {Json} values */
  async function submit(values) {
    const visit = screenSignal();
    const body = {
      name: values.name,
      ...(draft.start === "timed" && { starts_at: values.starts_at, repeats: draft.repeats }),
      tz: ZONE,
      club_id: club?.id,
      table_size: draft.table_size,
      terms: fields.read(values),
    };
    const { id } = await gameApi(game.id, "post", "/tournaments", { body });
    saved.set({});
    if (!visit.aborted) navigate(tournamentPath({ game: game.id, id }), { replace: true });
  }

  return h(Form, { submit }, h(Questions, { ...setting, draft, change, fields }));
}

/** @param {Setting} setting */
const firstDraft = ({ game, presets }) => ({
  name: `${game.name} night`,
  start: "timed",
  starts_at: nextEvening(),
  repeats: false,
  entrants: String(USUAL_ENTRANTS),
  preset: presets[Math.floor(presets.length / 2)].id,
  table_size: game.seats?.most,
});

/** At least an hour away, as a date and time box holds it. */
function nextEvening() {
  const day = new Date(serverNow());
  if (day.getHours() >= USUAL_HOUR - 1) day.setDate(day.getDate() + 1);
  return `${day.toLocaleDateString("sv")}T${USUAL_HOUR}:00`;
}

/**
 * @param {Setting & {draft: Draft, change: (changes: Draft) => void,
 *   fields: ReturnType<typeof termFields>}} props
 */
function Questions({ game, table, presets, draft, change, fields }) {
  const planned = usePlan(game.id, fields.read, draft);
  const isTimed = draft.start === "timed";
  const start = isTimed && Date.parse(draft.starts_at) ? new Date(draft.starts_at) : undefined;

  /** @type {(name: string, label: string) => import("../ui/forms.js").InputProps} */
  const box = (name, label) => ({
    name,
    label,
    value: draft[name],
    onInput: ({ currentTarget }) => change({ [name]: currentTarget.value }),
  });

  /** @type {[string, string][]} */
  const starts = [
    ["timed", "At a set time"],
    ["by hand", "When I say"],
  ];
  const when = [
    h(Field, {
      ...box("starts_at", "Date and time"),
      type: "datetime-local",
      hint: `In your time zone, ${ZONE.replaceAll("_", " ")}. Players see it in theirs.`,
      aliases: ["tz"],
      check: (text) => !text && "Choose both a date and a time.",
    }),
    toggle(
      "Repeat every week",
      `${start ? `Every ${WEEKLY.format(start)}` : "At the same time"}, with the same invite.`,
      draft.repeats,
      (repeats) => change({ repeats }),
    ),
  ];

  /** @type {[number, string][]} */
  const sizes = Array.from({ length: (game.seats?.most ?? 2) - 1 }, (_, n) => [n + 2, `${n + 2}`]);
  const seats = choices("Seats at a table", sizes, draft.table_size, (table_size) =>
    change({ table_size }),
  );
  const expected = h(NumberField, {
    ...box("entrants", "Players expected"),
    hint: `For the estimate. Up to ${MOST_ENTRANTS} can enter.`,
    least: 2,
    most: MOST_ENTRANTS,
  });

  return [
    div(
      "panel stack",
      h(Field, { ...box("name", "Name"), required: true, maxLength: LONGEST_NAME, dir: "auto" }),
      choices("Start", starts, draft.start, (how) => change({ start: how })),
      isTimed ? when : p("hint", "You start it yourself, within a week, once two have entered."),
    ),
    div(
      "panel stack",
      div("terms-grid", expected, fields.numbers(BUY_IN)),
      presetChoices(planned.presets ?? presets, planned.plan, draft, change),
      div("seat-count", seats),
    ),
    div(
      "panel",
      collapsible(
        "All the terms",
        div(
          "stack",
          div("terms-grid", fields.numbers(FOLDED_AWAY)),
          fields.prizes(`${SCHEDULED_PRIZES}.`),
          ...fields.stakes,
          planned.plan && levelsAndPrizes(planned.plan, table, start),
        ),
      ),
    ),
    div("next schedule-foot", estimate(planned, start), submitButton("Schedule it")),
  ];
}
