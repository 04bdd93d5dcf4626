// The kit's controls: as real elements, and in `ui` for Preact to draw.
// If a game's handler or component throws, the generic table takes over the hand.

import { render, useErrorBoundary } from "../../vendor/preact.js";
import { ApiError, NetworkError } from "../core/api.js";
import * as buttons from "../ui/buttons.js";
import * as elements from "../ui/elements.js";
import { useRef, useState } from "../ui/hooks.js";
import { asElement, hosted, island, nodesOf } from "../ui/hosting.js";
import { drawnChip } from "../ui/pieces.js";
import * as parts from "../ui/table-parts.js";
import { disableModule } from "./loader.js";
import { div, h, p, setProps } from "./nodes.js";

/** @import { Press } from "../ui/buttons.js" */

/** @type {(action: Press) => Press} */
const catchingFaults = (action) => (event) => {
  try {
    const pending = action(event);
    return pending instanceof Promise ? pending.catch(onFault) : pending;
  } catch (error) {
    return onFault(error);
  }
};

/** @param {unknown} error */
function onFault(error) {
  const aborted = error instanceof DOMException && error.name === "AbortError";
  if (aborted || error instanceof ApiError || error instanceof NetworkError) throw error;
  disableModule(error);
}

/** @param {{children?: Content}} props */
function Guarded({ children }) {
  const [error] = useErrorBoundary((fault) => disableModule(fault));
  return error ? null : children;
}

export const ui = Object.freeze({
  h: elements.h,
  Fragment: elements.Fragment,
  div: elements.div,
  span: elements.span,
  p: elements.p,
  useRef,
  useState,
  /** @type {typeof buttons.button} */
  button: (label, action, look, props) =>
    buttons.button(label, catchingFaults(action), look, props),
  prompt: parts.prompt,
  chip: drawnChip,
  hosted,
  /** @type {(content: Content, element: HTMLElement) => void} */
  render: (content, element) => render(elements.h(Guarded, {}, content), element),
  /** @type {typeof island} */
  island: (content, signal) => island(elements.h(Guarded, {}, content), signal),
});

/**
 * @param {Child} label
 * @param {Press} action
 * @param {string} [look] `primary`, `quiet`, `danger` or `small`.
 * @param {import("./nodes.js").Props} [props]
 */
export function button(label, action, look, { disabled, ...props } = {}) {
  const element = asElement(ui.button(null, action, look, { disabled: Boolean(disabled) }));
  // Nothing reuses a real button for another, so new words need no guard.
  setProps(element, { "data-steady": true, ...props });
  element.append(...nodesOf(label));
  return element;
}

/** @type {(name: import("../ui/icon.js").IconName, label: string, action: Press) => HTMLElement} */
export const tool = (name, label, action) =>
  asElement(buttons.tool(name, label, catchingFaults(action)));

/** @type {(headline: Child, detail?: Child) => HTMLElement} */
export const prompt = (headline, detail) =>
  div("prompt", h("h2", {}, headline), detail && p("", detail));

/** @param {Parameters<typeof elements.net>} values */
export const net = (...values) => asElement(elements.net(...values));
