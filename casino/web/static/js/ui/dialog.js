// Dialogs: as part of a screen, or opened by a handler. A new screen closes them all.

import { createPortal, render } from "../../vendor/preact.js";
import { button, tool } from "./buttons.js";
import { ConnectionBanner } from "./connection-banner.js";
import { div, h, p } from "./elements.js";
import { restoreFocus } from "./focus.js";
import { useCallback, useLayoutEffect, useMemo } from "./hooks.js";

/**
 * How the player may dismiss it. `deliberately` ignores a tap beside it, which would lose what was
 * typed. `never` also has no Close, and ignores Escape, though a browser obeys a second one.
 * @typedef {"freely" | "deliberately" | "never"} Dismissal
 */

/**
 * Open for as long as it is drawn. `onClose` must stop drawing it.
 * @param {{title: string, beside?: Content, onClose: () => void, dismiss?: Dismissal, children?: Content}} props
 */
export function Dialog({ title, beside, onClose, dismiss = "freely", children }) {
  // At the end of the body, so that the last is the top one, and no screen's styles reach it.
  const dialog = useMemo(() => document.createElement("dialog"), []);
  // A ref is set before any effect runs, so the children's effects find the dialog open.
  const show = useCallback(() => {
    document.body.append(dialog);
    dialog.showModal();
    return () => {
      dialog.onclose = null;
      dialog.close();
      dialog.remove();
      queueMicrotask(restoreFocus);
    };
  }, []);
  useLayoutEffect(() => {
    dialog.setAttribute("aria-label", title);
    dialog.onclose = () => onClose();
    dialog.oncancel = (event) => void (dismiss === "never" && event.preventDefault());
    // The second half of a double tap lands on the backdrop.
    dialog.onclick = ({ target, detail }) => {
      if (dismiss === "freely" && target === dialog && detail < 2) dialog.close();
    };
  });
  const close = dismiss !== "never" && tool("close", "Close", () => dialog.close());
  return createPortal(
    h(
      "div",
      { class: "dialog", ref: show },
      div("heading", h("h2", {}, title), beside, close),
      h(ConnectionBanner, {}),
      h("div", { class: "notices", role: "status" }),
      children,
    ),
    dialog,
  );
}

/**
 * @template [T=void]
 * @param {string} title
 * @param {Content | ((close: (answer?: T) => void) => Content)} content A function may use hooks.
 * @param {Dismissal} [dismiss]
 * @returns {{close: (answer?: T) => void, closed: Promise<T | undefined>}}
 */
export function openDialog(title, content, dismiss) {
  const root = document.createElement("div");
  /** @type {(answer?: T) => void} */
  let close = () => {};
  /** @type {Promise<T | undefined>} */
  const closed = new Promise((resolve) => {
    close = (answer) => (render(null, root), resolve(answer));
  });
  const Body = () => (typeof content === "function" ? content(close) : content);
  render(h(Dialog, { title, dismiss, onClose: () => close() }, h(Body, {})), root);
  return { close, closed };
}

/**
 * Closing it in any other way is a no.
 * @param {string} title
 * @param {Content} question
 * @param {string} yes
 * @param {string} [no]
 */
export async function askConfirm(title, question, yes, no = "Cancel") {
  const { closed } = openDialog(title, (/** @type {(agreed: boolean) => void} */ close) => [
    p("", question),
    div(
      "row end",
      button(no, () => close(false)),
      button(yes, () => close(true), "primary"),
    ),
  ]);
  return (await closed) ?? false;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}
