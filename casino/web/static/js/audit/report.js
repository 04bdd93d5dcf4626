// What the reports share: their filters, and the panels that say what each can and cannot find.

import { stored } from "../core/storage.js";
import { textLink } from "../ui/buttons.js";
import { div, h, named } from "../ui/elements.js";
import { filterBox, filteredScreen, filterSelect } from "./filters.js";
import { PeriodControls, periodIn } from "./period.js";
import { auditPage } from "./staff-page.js";

/** @typedef {NonNullable<RequestOf<Paths["/v1/audit/shuffles"]["get"]>["query"]>} Filters */

/** So that the next report, or coming back from a player, is about the same hands. */
const lastFilters = stored("report", /** @type {Filters} */ ({}), "sessionStorage");

/**
 * @param {string} tab
 * @param {(filters: Filters, choice: string) => Promise<Content>} draw
 * @param {string} [label] Of the report's own drop-down, if it has one.
 * @param {string[][]} [options] Each a value and its label.
 */
export function reportPage(tab, draw, label, options = []) {
  const last = lastFilters.get();
  const initial = { ...periodIn(last), player: last.player ?? "", choice: options[0]?.[0] };

  /** @param {typeof initial} chosen */
  async function find({ choice, ...filters }) {
    lastFilters.set(filters);
    return div("report stack", await draw(filters, choice));
  }

  return filteredScreen(initial, find, ({ filters, change, refusals, results }) => {
    const player = filterBox(
      "Player's name or id",
      {
        name: "player",
        type: "search",
        spellcheck: false,
        defaultValue: initial.player,
        onChange: (event) => change({ player: event.currentTarget.value.trim() }),
      },
      refusals,
    );
    const own =
      label && filterSelect(label, options, filters.choice, (choice) => change({ choice }));
    const period = h(PeriodControls, { initial, onChange: change, refusals });
    return auditPage(tab, div("panel stack", period, div("fields", player, own)), results);
  });
}

/**
 * @param {string} id
 * @param {string} name
 */
export const playerLink = (id, name) => textLink(`/audit/players/${id}`, named(name));

/** @param {{looked_for: string[], would_miss: string[]}} report */
export const reportScope = (report) =>
  div(
    "columns scope",
    scopePanel("What this looked for", report.looked_for),
    scopePanel("What it would have missed", report.would_miss),
  );

/**
 * @param {string} title
 * @param {string[]} sentences
 */
const scopePanel = (title, sentences) =>
  div(
    "panel stack",
    h("h3", {}, title),
    sentences.map((each) => h("p", {}, each)),
  );
