// A screen that says one thing, and offers a way forward.

import { NetworkError } from "../core/api.js";
import { onReconnect } from "../core/connection.js";
import { showScreen } from "../core/router.js";
import { button, link } from "../ui/controls.js";
import { div, h, p } from "../ui/dom.js";
import { errorText } from "../ui/notices.js";
import { card } from "../ui/pieces.js";

/**
 * @param {string} title
 * @param {Child} text
 * @param {...Child} buttons
 */
export function message(title, text, ...buttons) {
  const backs = h("div", { class: "fan", "aria-hidden": "true" }, card(null), card(null));
  return div("page message", backs, h("h1", {}, title), p("", text), div("row centre", buttons));
}

export const notFoundScreen = () =>
  message(
    "Nothing here",
    "This address leads nowhere, or to something that is not yours.",
    link("Go to the lobby", "/", "primary"),
  );

/**
 * It tries again by itself when the connection comes back.
 * @param {unknown} error
 * @param {AbortSignal} signal
 */
export function errorScreen(error, signal) {
  if (error instanceof NetworkError) onReconnect(showScreen, signal);
  return message(
    "That did not load",
    errorText(error),
    button("Try again", showScreen, "primary"),
    link("Go to the lobby", "/"),
  );
}
