// What every table has around its felt.

import { settingsTool } from "./settings-dialog.js";
import { div, h, p } from "./elements.js";
import { icon } from "./icon.js";

/**
 * On a phone this replaces the page's header, to leave room for the table.
 * @param {string} title
 * @param {Content} subtitle
 * @param {...Content} tools
 */
export function tableBar(title, subtitle, ...tools) {
  return div(
    "table-bar",
    h("a", { class: "tool", href: "#/", "aria-label": "Lobby", title: "Lobby" }, icon("back")),
    div("table-title", h("h1", {}, title), p("hint", subtitle)),
    ...tools,
    div("narrow-only spare-tool", settingsTool()),
  );
}

/**
 * What is going on, above the buttons.
 * @param {Content} headline
 * @param {Content} [detail]
 */
export const prompt = (headline, detail) =>
  div("prompt", h("h2", {}, headline), detail && p("", detail));

/**
 * A finished hand, in the server's words. It can be scrolled where several pots need the room.
 * @param {Explanation} explanation
 * @param {...Content} more
 */
export function resultPanel({ headline, net, lines }, ...more) {
  const classes = `prompt outcome ${net && net > 0 ? "won" : ""}`;
  return h(
    "div",
    { class: classes, tabIndex: 0, role: "group", "aria-label": "Result" },
    h("h2", {}, headline),
    [...lines, ...more].map((line) => line && p("", line)),
  );
}
