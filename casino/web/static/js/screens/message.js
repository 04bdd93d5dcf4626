// A screen that says one thing, and offers a way forward.

import { NetworkError } from "../core/api.js";
import { onReconnect } from "../core/connection.js";
import { showScreen } from "../core/router.js";
import { button, link } from "../ui/buttons.js";
import { cardFan } from "../ui/cards.js";
import { div, h, p } from "../ui/elements.js";
import { errorText } from "../ui/error-text.js";

/** @type {(title: Content, text: Content, ...buttons: Content[]) => VNode} */
export const messageScreen = (title, text, ...buttons) =>
  div(
    "page message",
    cardFan([null, null]),
    h("h1", {}, title),
    p("", text),
    div("row centre", ...buttons),
  );

export const notFoundScreen = () =>
  messageScreen(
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
  return messageScreen(
    "That did not load",
    errorText(error),
    button("Try again", showScreen, "primary"),
    link("Go to the lobby", "/"),
  );
}
