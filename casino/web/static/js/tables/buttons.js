// The kit's buttons. If a table's own code fails in a press, the player still gets to finish the hand.

import { ApiError, NetworkError } from "../core/api.js";
import { button as plainButton, tool as plainTool } from "../ui/controls.js";
import { disableModule } from "./loader.js";

/** @type {typeof plainButton} */
export const button = (label, action, look, props) =>
  plainButton(label, catchingFaults(action), look, props);

/** @type {typeof plainTool} */
export const tool = (name, label, action) => plainTool(name, label, catchingFaults(action));

/** @param {(event: Event) => unknown} action */
const catchingFaults = (action) => (/** @type {Event} */ event) => {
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
