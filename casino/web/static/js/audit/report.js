// What the reports share: their filters, and the panels that say what each can and cannot find.

import { currentPath, screenSignal } from "../core/router.js";
import { stored } from "../core/storage.js";
import { textLink } from "../ui/buttons.js";
import { div, h, named } from "../ui/elements.js";
import { useLayoutEffect } from "../ui/hooks.js";
import { filteredScreen, filterSelect, saveFiltersInUrl, urlFilters } from "./filters.js";
import { PeriodControls, periodIn } from "./period.js";
import { PlayerBox } from "./player-box.js";
import { auditPage, signedInStaff } from "./staff-page.js";

/** @typedef {NonNullable<RequestOf<Paths["/v1/audit/shuffles"]["get"]>["query"]>} Filters */

/** So that the next report is about the same hands. */
const lastFilters = stored("report", /** @type {Filters} */ ({}), "sessionStorage");

/**
 * Its address always ends in its filters, or at least its zone. So a bare one is from a tab, and
 * takes the last report's.
 * @param {string} tab
 * @param {(filters: Filters, choice: string) => Promise<Content>} draw
 * @param {string} [label] Of the report's own drop-down, if it has one.
 * @param {string[][]} [options] Each a value and its label.
 * @param {string} [name] Of that drop-down, in the address.
 */
export function reportPage(tab, draw, label, options = [], name = "show") {
  const staff = signedInStaff(screenSignal());
  if (currentPath() === `/audit/${tab.toLowerCase()}`) saveFiltersInUrl(lastFilters.get());
  const [given, usual] = [urlFilters(), options[0]?.[0]];
  const chosen = options.find(([value]) => value === given[name])?.[0] ?? usual;
  const initial = { ...periodIn(given), player: given.player ?? "", choice: chosen };

  /** @param {typeof initial} all */
  const find = async ({ choice, ...filters }) => div("report stack", await draw(filters, choice));

  /** @param {typeof initial} all */
  function save({ choice, ...filters }) {
    saveFiltersInUrl({ ...filters, [name]: choice === usual ? "" : choice });
    // With no period to go with, a link's zone gives way to the reader's own.
    lastFilters.set(
      filters.day || filters.from || filters.to ? filters : { player: filters.player },
    );
  }

  return filteredScreen(initial, find, ({ filters, change, refusals, results }) => {
    useLayoutEffect(() => void (staff.signal.aborted || save(filters)), [filters]);
    /** @param {string} player */
    const onChange = (player) => change({ player });
    const player = h(PlayerBox, { staff, value: filters.player, onChange, refusals });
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
