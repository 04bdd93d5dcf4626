// What the reports share: their filters, and the panels that say what each can and cannot find.

import { stored } from "../core/storage.js";
import { field, textLink } from "../ui/controls.js";
import { div, h, named } from "../ui/dom.js";
import { showError } from "../ui/notices.js";
import { filteredView } from "./filters.js";
import { periodControls } from "./period.js";
import { auditPage } from "./staff-page.js";

/** @typedef {NonNullable<RequestOf<Paths["/v1/audit/shuffles"]["get"]>["query"]>} Filters */

/** So that the next report, or coming back from a player, is about the same hands. */
const lastFilters = stored("report", /** @type {Filters} */ ({}), "sessionStorage");

/**
 * @param {string} tab
 * @param {(filters: Filters, choice: string) => Promise<Child>} draw
 * @param {string} label Of the report's own drop-down.
 * @param {string[][]} options Each a value and its label.
 */
export async function reportPage(tab, draw, label, options) {
  const player = h("input", { type: "search", maxlength: 200, spellcheck: "false" });
  const choice = h(
    "select",
    {},
    options.map(([value, text]) => h("option", { value }, text)),
  );
  const period = periodControls(() => found.refresh(), lastFilters.get());
  const ownFields = div("fields", field("Player's name or id", player), field(label, choice));
  async function build() {
    const filters = { ...period.query(), player: player.value.trim() };
    lastFilters.set(filters);
    return div("report stack", await draw(filters, choice.value));
  }
  const found = filteredView(build, { ...period.inputs, player });
  player.value = lastFilters.get().player ?? "";

  for (const input of [player, choice]) {
    input.addEventListener("change", () => found.refresh().catch(showError));
  }
  await found.refresh();
  return auditPage(tab, div("panel stack", period.node, ownFields), found.node);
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
