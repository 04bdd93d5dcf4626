// Describes elements, for Preact to draw. A string always becomes text, never markup.

import { h as preactH } from "../../vendor/preact.js";
import { signed } from "../core/format.js";

export { Fragment } from "../../vendor/preact.js";

/** Preact's own, with types that refuse a real node as a child, which Preact would drop. */
export const h = /** @type {Hyperscript} */ (preactH);

/** @type {(tag: "div" | "span" | "p") => (classes: string, ...children: Content[]) => VNode} */
const classed =
  (tag) =>
  (classes, ...children) =>
    h(tag, { class: classes || undefined }, ...children);

export const div = classed("div");
export const span = classed("span");
export const p = classed("p");

/**
 * A player's name, isolated so that right-to-left letters cannot reorder the words around it.
 * @param {string} name
 */
export const named = (name) => h("bdi", { class: "name", title: name }, name);

/**
 * @param {number} amount Won or lost.
 * @param {(amount: number) => string} [figure]
 */
export const net = (amount, figure) =>
  span(`net ${amount > 0 ? "up" : amount < 0 ? "down" : ""}`, signed(amount, figure));

/** @type {(title: string, ...children: Content[]) => VNode} */
export const panel = (title, ...children) =>
  h("section", { class: "panel stack" }, h("h2", {}, title), ...children);

/** @type {(summary: string, ...children: Content[]) => VNode} */
export const collapsible = (summary, ...children) =>
  h("details", {}, h("summary", {}, summary), ...children);
