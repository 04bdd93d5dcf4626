// What every table has around its felt.

import { settingsTool } from "./dialogs.js";
import { div, h, p } from "./dom.js";
import { icon } from "./icons.js";

/**
 * On a phone this replaces the masthead, to leave room for the table.
 * @param {string} title
 * @param {Child} subtitle
 * @param {...Child} tools
 */
export function tableBar(title, subtitle, ...tools) {
  return div(
    "table-bar",
    h("a", { class: "tool", href: "#/", "aria-label": "Lobby", title: "Lobby" }, icon("back")),
    div("table-title", h("h1", {}, title), p("hint", subtitle)),
    tools,
    div("narrow-only", settingsTool()),
  );
}

/**
 * What is going on, above the buttons.
 * @param {Child} headline
 * @param {Child} [detail]
 * @param {boolean} [won]
 */
export const prompt = (headline, detail, won = false) =>
  div(won ? "prompt won" : "prompt", h("h2", {}, headline), detail && p("", detail));
