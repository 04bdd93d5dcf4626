// Where Preact meets real elements: a felt and its pieces, and whatever a plugin builds or is given.

import { render, useLayoutEffect, useRef } from "../../vendor/preact.js";
import { h } from "./elements.js";

/**
 * @param {Child} child
 * @returns {Node[]}
 */
export function nodesOf(child) {
  if (Array.isArray(child)) return child.flatMap(nodesOf);
  if (child === null || child === undefined || child === false) return [];
  return [child instanceof Node ? child : new Text(String(child))];
}

/**
 * Gives a `ref` for an element, which then holds these nodes directly, after any children of its own.
 * @param {Child} nodes They are put in again if this is another value, so keep an array's identity.
 */
export function useHosted(nodes) {
  const ref = useRef(/** @type {any} */ (null));
  useLayoutEffect(() => {
    /** @type {HTMLElement | null} */
    const holder = ref.current;
    const added = nodesOf(nodes).flatMap((node) =>
      node instanceof DocumentFragment ? [...node.childNodes] : node,
    );
    holder?.append(...added);
    return () => added.forEach((node) => node.parentNode === holder && holder?.removeChild(node));
  }, [nodes]);
  return ref;
}

/** @param {{nodes: Child}} props */
const Hosted = ({ nodes }) => h("div", { class: "hosted", ref: useHosted(nodes) });

/**
 * Real nodes among Preact's, in a wrapper that takes no part in the layout.
 * @param {Child} nodes
 */
export const hosted = (nodes) => h(Hosted, { nodes });

/**
 * Draws something once, as a real element. It must keep no state and follow no store.
 * @param {VNode} vnode
 */
export function asElement(vnode) {
  const holder = document.createElement("div");
  render(vnode, holder);
  return /** @type {HTMLElement} */ (holder.firstElementChild);
}

/**
 * A real element in which Preact goes on drawing, until the signal aborts.
 * @param {Content} content
 * @param {AbortSignal} signal
 */
export function island(content, signal) {
  const holder = asElement(h("div", { class: "hosted" }));
  if (signal.aborted) return holder;
  render(content, holder);
  signal.addEventListener("abort", () => render(null, holder));
  return holder;
}
