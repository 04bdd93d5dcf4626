// How a check shows what it found.

import { collapsible, div, h, p, span } from "../ui/elements.js";
import { icon } from "../ui/icon.js";
import { factList } from "../ui/records.js";

export const TELL_THE_CASINO =
  "Keep what is under What was checked, and tell whoever runs the casino.";

/** @typedef {[kind: "passed" | "partial" | "failed", headline: string, meaning: string]} Verdict */

/** @param {Verdict} verdict */
export const verdictPanel = ([kind, headline, meaning]) =>
  div(`verdict ${kind}`, h("h3", {}, headline), p("", meaning));

/**
 * @template {string} Name
 * @param {[Name, string][]} claims
 * @param {Record<Name, boolean | null>} findings Null where there was nothing to check against.
 */
export function findingsList(claims, findings) {
  const items = claims.map(([name, claim]) => {
    const holds = findings[name];
    const outcome = holds === null ? "unchecked" : holds ? "passed" : "failed";
    const mark = icon(holds === null ? "minus" : holds ? "tick" : "close");
    return h("li", { class: outcome }, mark, span("", claim, span("unseen", `: ${outcome}`)));
  });
  return h("ul", { class: "findings" }, items);
}

/**
 * @param {[label: string, value: string | null | undefined][]} values
 * @param {string} limit What the check cannot show.
 */
export const evidence = (values, limit) =>
  collapsible(
    "What was checked",
    factList(values.map(([label, text]) => [label, h("code", { class: "lines" }, text ?? "none")])),
    p("hint", limit),
  );
