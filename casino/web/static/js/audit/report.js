// What the reports share: their filters, their warnings, and drawing again when a filter changes.

import { remembered } from "../core/storage.js";
import { coins } from "../core/words.js";
import { field } from "../ui/controls.js";
import { div, fill, h, named } from "../ui/dom.js";
import { complain } from "../ui/notices.js";
import { desk } from "./desk.js";
import { periodControls } from "./period.js";

/** @typedef {NonNullable<RequestOf<Paths["/v1/audit/shuffles"]["get"]>["query"]>} Filters */

/** So that the next report, or coming back from a player, is about the same hands. */
const lastFilters = remembered("report", /** @type {Filters} */ ({}), "sessionStorage");

/**
 * @param {string} tab
 * @param {(filters: Filters, choice: string) => Promise<Child>} draw
 * @param {string} label Of the one choice that this report adds to the filters.
 * @param {string[][]} options Each a value and its label.
 */
export async function reportDesk(tab, draw, label, options) {
  const results = div("report stack");
  const player = h("input", { type: "search", maxlength: 200, spellcheck: "false" });
  const choice = h(
    "select",
    {},
    options.map(([value, text]) => h("option", { value }, text)),
  );
  const period = periodControls(redraw, lastFilters.get());
  player.value = lastFilters.get().player ?? "";
  let asked = 0;

  async function redraw() {
    const filters = { ...period.query(), player: player.value.trim() };
    const mine = ++asked;
    results.setAttribute("aria-busy", "true");
    try {
      const drawn = await draw(filters, choice.value);
      if (mine !== asked) return;
      lastFilters.set(filters);
      fill(results, drawn);
    } finally {
      if (mine === asked) results.removeAttribute("aria-busy");
    }
  }

  for (const input of [player, choice]) {
    input.addEventListener("change", () => redraw().catch(complain));
  }
  await redraw();
  const own = div("fields", field("Player's name or id", player), field(label, choice));
  return desk(tab, div("panel stack", period.node, own), results);
}

/** @param {string[]} warnings */
export const warningsOf = (warnings) =>
  warnings.map((warning) => h("p", { class: "verdict partial", role: "status" }, warning));

/**
 * @param {string} id
 * @param {string} name
 */
export const playerLink = (id, name) => h("a", { href: `#/audit/players/${id}` }, named(name));

/**
 * @param {number} count
 * @param {string} thing
 */
export const counted = (count, thing) => `${coins(count)} ${thing}${count === 1 ? "" : "s"}`;
