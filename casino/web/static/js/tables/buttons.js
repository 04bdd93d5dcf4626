// The kit's buttons. If a table's own code fails in a press, the player still gets to finish the hand.

import { Refusal, Unreachable } from "../core/api.js";
import { button as anyButton, tool as anyTool } from "../ui/controls.js";
import { blame } from "./modules.js";

/** @type {typeof anyButton} */
export const button = (label, action, look, props) =>
  anyButton(label, watched(action), look, props);

/** @type {typeof anyTool} */
export const tool = (name, label, action) => anyTool(name, label, watched(action));

/** @param {(event: Event) => unknown} action */
const watched = (action) => (/** @type {Event} */ event) => {
  try {
    const pending = action(event);
    return pending instanceof Promise ? pending.catch(failed) : pending;
  } catch (error) {
    return failed(error);
  }
};

/** @param {unknown} error */
function failed(error) {
  const aborted = error instanceof DOMException && error.name === "AbortError";
  if (aborted || error instanceof Refusal || error instanceof Unreachable) throw error;
  blame(error);
}
