// Buttons and links. A button takes one press at a time, and reports its own failures.

import { goBack } from "../core/router.js";
import { div, h } from "./elements.js";
import { useLayoutEffect, useRef } from "./hooks.js";
import { icon } from "./icon.js";
import { lock } from "./tap-guard.js";
import { clearError, showError } from "./toasts.js";

/** @typedef {(event: Event) => unknown} Press */

/**
 * `aria-busy` and `aria-disabled` are set on the element and never drawn, since they must hold from
 * the moment of a press, and the tap guard shares them.
 * @param {PropsOf<"button"> & {onPress: Press, look?: string}} props
 */
function Button({ onPress, look = "", disabled, ...props }) {
  const ref = useRef(/** @type {HTMLButtonElement | null} */ (null));
  useLayoutEffect(() => void (ref.current && lock(ref.current, Boolean(disabled))));
  return h("button", {
    type: "button",
    class: `button ${look}`,
    ...props,
    ref,
    // A held Enter would otherwise go on from Deal to Bet.
    onKeyDown: (event) => event.repeat && event.key === "Enter" && event.preventDefault(),
    onClick: (event) => runExclusive(event.currentTarget, () => onPress(event), showError),
  });
}

/**
 * @param {Content} label
 * @param {Press} onPress If it gives a promise, the button is busy until that settles.
 * @param {string} [look] `primary`, `quiet`, `danger` or `small`.
 * @param {PropsOf<"button">} [props]
 */
export const button = (label, onPress, look, props) =>
  h(Button, { ...props, onPress, look }, label);

/**
 * A button that is only an icon.
 * @param {import("./icon.js").IconName} name
 * @param {string} label
 * @param {Press} onPress
 * @param {PropsOf<"button">} [props]
 */
export const tool = (name, label, onPress, props) =>
  button(icon(name), onPress, "", { class: "tool", "aria-label": label, title: label, ...props });

/** @type {(label: Content, look?: string) => VNode} */
export const submitButton = (label, look = "primary") =>
  h("button", { class: `button ${look}` }, label);

/** @type {(label: Content, path: string, look?: string) => VNode} */
export const link = (label, path, look = "") =>
  h("a", { class: `button ${look}`, href: `#${path}` }, label);

/** @type {(path: string, ...label: Content[]) => VNode} */
export const textLink = (path, ...label) => h("a", { href: `#${path}` }, ...label);

/**
 * @param {string} fallback Where Back leads if the player came straight here.
 * @param {...Content} children
 */
export const backHeading = (fallback, ...children) =>
  div(
    "heading titled",
    tool("back", "Back", () => goBack(fallback)),
    ...children,
  );

/**
 * Marks the element busy rather than disabled, which would drop the keyboard's focus.
 * @param {HTMLElement} element
 * @param {() => unknown} action
 * @param {(error: unknown) => void} report
 */
export async function runExclusive(element, action, report) {
  if (element.hasAttribute("aria-busy")) return;
  clearError();
  try {
    const pending = action();
    if (!(pending instanceof Promise)) return;
    element.setAttribute("aria-busy", "true");
    await pending;
  } catch (error) {
    report(error);
  } finally {
    element.removeAttribute("aria-busy");
  }
}
