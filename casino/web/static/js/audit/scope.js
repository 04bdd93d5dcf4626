// No report calls play clean: each says what it looked for, and what it would have missed.

import { div, h } from "../ui/dom.js";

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
