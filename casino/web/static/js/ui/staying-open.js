// Dialogs that hold what an accident must not lose.

/**
 * A stray tap beside it would lose what was typed.
 * @param {HTMLDialogElement} dialog
 */
export function ignoreBackdrop(dialog) {
  /** @param {Event} event */
  const ignore = (event) => event.target === dialog && event.stopImmediatePropagation();
  dialog.addEventListener("click", ignore, { capture: true });
  return dialog;
}

/**
 * For what is shown only once: it goes only when a button of its own closes it with a value.
 * @param {HTMLDialogElement} dialog
 * @param {() => void} showAgain A new screen closes every dialog, as does a second Escape.
 */
export function requireDismissal(dialog, showAgain) {
  ignoreBackdrop(dialog).querySelector(".heading .tool")?.remove();
  dialog.addEventListener("cancel", (event) => event.preventDefault());
  dialog.addEventListener("close", () => dialog.returnValue || showAgain());
}
