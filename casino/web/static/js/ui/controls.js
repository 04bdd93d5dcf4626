// Buttons, forms and dialogs. They take one press at a time, and report their own failures.

import { signed } from "../core/format.js";
import { goBack } from "../core/router.js";
import { div, fill, h, p, restoreFocus, span } from "./dom.js";
import { icon } from "./icons.js";
import { errorText, showError } from "./notices.js";
import { runExclusive } from "./buttons.js";
import { ConnectionBanner } from "./connection-banner.js";
import { h as describe } from "./elements.js";
import { asElement } from "./hosting.js";
import { lock } from "./tap-guard.js";

/** @import { Props } from "./dom.js" */

/**
 * @param {Child} label
 * @param {(event: Event) => unknown} action
 * @param {string} [look] `primary`, `quiet`, `danger` or `small`.
 * @param {Props} [props]
 */
export function button(label, action, look = "", { disabled, ...props } = {}) {
  const element = h("button", { type: "button", class: `button ${look}`, ...props }, label);
  lock(element, Boolean(disabled));
  // A held Enter would otherwise go on from Deal to Bet.
  element.addEventListener(
    "keydown",
    (event) => event.repeat && event.key === "Enter" && event.preventDefault(),
  );
  element.addEventListener("click", (event) =>
    runExclusive(element, () => action(event), showError),
  );
  return element;
}

/**
 * A button that is only an icon.
 * @param {import("./icons.js").IconName} name
 * @param {string} label
 * @param {(event: Event) => unknown} action
 */
export const tool = (name, label, action) =>
  button(icon(name), action, "", { class: "tool", "aria-label": label, title: label });

/**
 * @param {Child} label
 * @param {string} path
 * @param {string} [look]
 */
export const link = (label, path, look = "") =>
  h("a", { class: `button ${look}`, href: `#${path}` }, label);

/** @type {(path: string, ...label: Child[]) => HTMLElement} */
export const textLink = (path, ...label) => h("a", { href: `#${path}` }, label);

/**
 * @param {string} fallback Where Back leads if the player came straight here.
 * @param {...Child} children
 */
export const backHeading = (fallback, ...children) =>
  div(
    "heading titled",
    tool("back", "Back", () => goBack(fallback)),
    children,
  );

/**
 * @param {string} label
 * @param {HTMLElement} input
 * @param {string} [hint]
 */
export const field = (label, input, hint) =>
  div("field", h("label", {}, span("label", label), input), hint && p("hint", hint));

/**
 * @param {() => unknown} submit
 * @param {...Child} children
 */
export function form(submit, ...children) {
  const errorLine = h("p", { class: "form-trouble", role: "alert" });
  const element = h("form", { class: "form" }, children, errorLine);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    fill(errorLine);
    runExclusive(element, submit, (error) => fill(errorLine, errorText(error)));
  });
  return element;
}

/**
 * @param {string} label
 * @param {string} hint
 * @param {boolean} on
 * @param {(on: boolean) => void} change
 */
export function toggle(label, hint, on, change) {
  const input = h("input", { type: "checkbox", role: "switch", checked: on });
  input.addEventListener("change", () => change(input.checked));
  return h("label", { class: "toggle" }, span("", h("b", {}, label), span("hint", hint)), input);
}

/** @param {Child} label */
export const submitButton = (label) => h("button", { class: "button primary" }, label);

/**
 * One of a few, as radio buttons.
 * @template {string | number} T
 * @param {string} legend
 * @param {[T, string][]} options
 * @param {T} current
 * @param {(value: T) => void} choose
 */
export function choices(legend, options, current, choose) {
  const radios = options.map(([value, label]) => {
    const props = { type: "radio", name: legend, checked: value === current };
    return h("label", {}, h("input", { ...props, onchange: () => choose(value) }), span("", label));
  });
  return h("fieldset", {}, h("legend", { class: "label" }, legend), div("choices", radios));
}

/**
 * @param {string} title
 * @param {...Child} children
 */
export function openDialog(title, ...children) {
  const dialog = h("dialog", { "aria-label": title });
  const close = tool("close", "Close", () => dialog.close());
  dialog.append(
    div(
      "dialog",
      div("heading", h("h2", {}, title), close),
      asElement(describe(ConnectionBanner, {})),
      h("div", { class: "notices", role: "status" }),
      children,
    ),
  );
  dialog.addEventListener("close", () => (dialog.remove(), restoreFocus()));
  // The second half of a double tap lands on the backdrop.
  dialog.addEventListener("click", ({ target, detail }) => {
    if (target === dialog && detail < 2) dialog.close();
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * @param {string} title
 * @param {Child} question
 * @param {string} yes
 * @returns {Promise<boolean>}
 */
export function askConfirm(title, question, yes) {
  const answers = div(
    "row end",
    button("Cancel", () => dialog.close()),
    button(yes, () => dialog.close("yes"), "primary"),
  );
  const dialog = openDialog(title, p("", question), answers);
  return closedWithYes(dialog);
}

/**
 * Closing it in any other way is a no.
 * @param {HTMLDialogElement} dialog
 * @returns {Promise<boolean>}
 */
export function closedWithYes(dialog) {
  return new Promise((answer) => {
    dialog.addEventListener("close", () => answer(dialog.returnValue === "yes"));
  });
}

/**
 * @param {number} amount Won or lost.
 * @param {(amount: number) => string} [figure]
 */
export const net = (amount, figure) =>
  span(`net ${amount > 0 ? "up" : amount < 0 ? "down" : ""}`, signed(amount, figure));

/**
 * A stray tap beside the dialog would lose what was typed.
 * @param {HTMLDialogElement} dialog
 */
export function ignoreBackdrop(dialog) {
  /** @param {Event} event */
  const ignore = (event) => event.target === dialog && event.stopImmediatePropagation();
  dialog.addEventListener("click", ignore, { capture: true });
  return dialog;
}

/**
 * For what is shown only once: only `close` with a value dismisses it.
 * @param {HTMLDialogElement} dialog
 * @param {() => void} showAgain A new screen closes every dialog, as does a second Escape.
 */
export function requireDismissal(dialog, showAgain) {
  ignoreBackdrop(dialog).querySelector(".heading .tool")?.remove();
  dialog.addEventListener("cancel", (event) => event.preventDefault());
  dialog.addEventListener("close", () => dialog.returnValue || showAgain());
}
