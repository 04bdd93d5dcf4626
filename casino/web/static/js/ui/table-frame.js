// What every table has around its felt.

import { settingsTool } from "./dialogs.js";
import { div, h, p } from "./dom.js";
import { icon } from "./icons.js";

/**
 * On a phone this replaces the page's header, to leave room for the table.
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
    div("narrow-only spare-tool", settingsTool()),
  );
}

/**
 * What is going on, above the buttons.
 * @param {Child} headline
 * @param {Child} [detail]
 */
export const prompt = (headline, detail) =>
  div("prompt", h("h2", {}, headline), detail && p("", detail));

/**
 * A finished hand, in the server's words. It can be scrolled where several pots need the room.
 * @param {Explanation} explanation
 * @param {...Child} more
 */
export function resultPanel({ headline, net, lines }, ...more) {
  const classes = `prompt outcome ${net && net > 0 ? "won" : ""}`;
  return h(
    "div",
    { class: classes, tabindex: 0, role: "group", "aria-label": "Result" },
    h("h2", {}, headline),
    [...lines, ...more].map((line) => line && p("", line)),
  );
}

/** @param {Explanation} explanation */
export const spoken = ({ headline, lines }) => [`${headline}.`, ...lines].join(" ");
