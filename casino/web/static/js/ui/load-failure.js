// Stands in for part of a screen that did not load.

import { isRetryable } from "../core/api.js";
import { onReconnect } from "../core/connection.js";
import { button } from "./buttons.js";
import { div, p } from "./elements.js";
import { errorText } from "./error-text.js";
import { useAbortable } from "./hooks.js";

/**
 * It tries again by itself when a lost connection comes back.
 * @param {{error: unknown, reload: () => void, what?: string}} props `what` is such as "The review".
 */
export function LoadFailure({ error, reload, what }) {
  useAbortable((signal) => isRetryable(error) && onReconnect(reload, signal), [error]);
  return [
    p("empty", what && `${what} did not load. `, errorText(error)),
    div("row centre", button("Try again", reload)),
  ];
}
