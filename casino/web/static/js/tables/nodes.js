// Builds real elements, for felts and the kit. A string always becomes text, never markup.

import { focusOn } from "../ui/focus.js";
import { nodesOf } from "../ui/hosting.js";

/** @typedef {Record<string, string | number | boolean | null | undefined | EventListener>} Props */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Props} [props] Attributes, and listeners such as `onclick`.
 * @param {...Child} children
 */
export function h(tag, props = {}, ...children) {
  const element = document.createElement(tag);
  setProps(element, props);
  element.append(...nodesOf(children));
  return element;
}

/** @type {(element: HTMLElement, props: Props) => void} */
export function setProps(element, props) {
  for (const [name, value] of Object.entries(props)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value || value === 0 || value === "") element.setAttribute(name, String(value));
    else element.removeAttribute(name);
  }
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @returns {(classes: string, ...children: Child[]) => HTMLElementTagNameMap[Tag]}
 */
const classed =
  (tag) =>
  (classes, ...children) =>
    h(tag, { class: classes || null }, children);

export const div = classed("div");
export const span = classed("span");
export const p = classed("p");

/**
 * A player's name, isolated so that right-to-left letters cannot reorder the words around it.
 * @param {string} name
 */
export const named = (name) => h("bdi", { class: "name", title: name }, name);

/**
 * Replaces an element's content, and keeps a keyboard user's place in it.
 * @param {HTMLElement} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  const focused = element.contains(document.activeElement) ? document.activeElement : null;
  element.replaceChildren(...nodesOf(children));
  if (!focused || (focused === document.activeElement && focused !== element)) return;
  const same = [focused, ...element.querySelectorAll("button, a")].find(
    (each) => each !== element && each.isConnected && label(each) === label(focused),
  );
  if (same instanceof HTMLElement) same.focus({ preventScroll: true });
  else focusOn(element);
}

/** @type {WeakMap<HTMLElement, string>} */
const painted = new WeakMap();

/**
 * Fills an element only when `state` has changed, so that news elsewhere never disturbs a
 * half-typed raise or a press in progress.
 * @param {HTMLElement} element
 * @param {unknown} state
 * @param {() => Child} build
 */
export function paint(element, state, build) {
  const key = JSON.stringify([state]);
  if (painted.get(element) === key) return;
  painted.set(element, key);
  fill(element, build());
}

/** @param {Element} control */
const label = (control) => control.getAttribute("aria-label") ?? control.textContent;
