// A short message over the page, one at a time.

import { render } from "../../vendor/preact.js";
import { failedWith, isRetryable } from "../core/api.js";
import { onReconnect } from "../core/connection.js";
import { childAborter } from "../core/util.js";
import { onWalletChange, wallet } from "../core/wallet.js";
import { div, h, span } from "./elements.js";
import { errorText } from "./error-text.js";
import { byId, topDialog } from "./focus.js";
import { icon } from "./icon.js";

const NOTICE_SECONDS = { news: 6, trouble: 12 };

/** The one that is up. @type {{kind: string, lifetime: AbortController} | null} */
let current = null;

/** @param {unknown} error */
export function showError(error) {
  if (error instanceof DOMException && error.name === "AbortError") return;
  const lifetime = notify(errorText(error), "trouble");
  if (isRetryable(error)) onReconnect(() => lifetime.abort(), lifetime.signal);
  if (failedWith(error, "insufficient_coins")) untilWalletChanges(lifetime);
}

/** @param {AbortController} lifetime Of a notice about having too few coins. */
export function untilWalletChanges(lifetime) {
  const means = () => `${wallet()?.balance}/${wallet()?.gift_due}`;
  const before = means();
  onWalletChange(() => means() !== before && lifetime.abort(), lifetime.signal);
}

/**
 * Shows a notice, in place of the last. A "trouble" one ends with the next press or screen.
 * @param {string} message
 * @param {"news" | "trouble"} [kind]
 * @param {AbortSignal} [cause] Aborts when what it says is no longer so.
 * @returns {AbortController} Abort it to remove the notice.
 */
export function notify(message, kind = "news", cause) {
  current?.lifetime.abort();
  const lifetime = childAborter(cause);
  if (lifetime.signal.aborted) return lifetime;
  const dismiss = () => lifetime.abort();
  const close = h(
    "button",
    { class: "tool", "aria-label": "Dismiss", onClick: dismiss },
    icon("close"),
  );
  /** @type {Element} */
  let place;
  const show = () => {
    // An open dialog covers the page and makes it inert, so the notice goes inside it.
    const dialog = topDialog();
    place = dialog?.querySelector(".notices") ?? byId("notices");
    render(div(`notice ${kind}`, span("", message), close), place);
    // If the dialog closes, move the news to the page, or it would go unread.
    if (kind === "news") dialog?.addEventListener("close", show, { signal: lifetime.signal });
  };
  show();
  lifetime.signal.addEventListener("abort", () => render(null, place));
  setTimeout(dismiss, NOTICE_SECONDS[kind] * 1000);
  current = { kind, lifetime };
  return lifetime;
}

export function clearError() {
  if (current?.kind === "trouble") current.lifetime.abort();
}

/** Whoever uses this browser next must not read the last player's news. */
export const clearToast = () => current?.lifetime.abort();
