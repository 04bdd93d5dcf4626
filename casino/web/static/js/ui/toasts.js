// The page's own short answer to what the player has just done, one at a time.

import { createPortal } from "../../vendor/preact.js";
import { casino, failedWith } from "../core/api.js";
import { notices } from "../core/notices.js";
import { createStore } from "../core/store.js";
import { childAborter } from "../core/util.js";
import { onWalletChange, wallet } from "../core/wallet.js";
import { div, h, span } from "./elements.js";
import { errorText } from "./error-text.js";
import { topDialog } from "./focus.js";
import { useStore } from "./hooks.js";
import { icon } from "./icon.js";

const NEWS_SECONDS = 6;

/** @typedef {{message: string, kind: string, lifetime: AbortController, place?: Element | null}} Up */
const current = createStore(/** @type {Up | null} */ (null));

/** @param {unknown} error */
export function showError(error) {
  if (error instanceof DOMException && error.name === "AbortError") return;
  const lifetime = notify(errorText(error), "trouble");
  if (failedWith(error, "insufficient_coins")) untilWalletChanges(lifetime);
  if (failedWith(error, "suspended")) untilReinstated(lifetime);
  if (failedWith(error, "game_disabled")) untilAGameOpens(lifetime);
}

/** @param {AbortController} lifetime */
function untilReinstated(lifetime) {
  const earlier = notices.get().map(({ id }) => id);
  const isLifted = () =>
    notices.get().some(({ id, type }) => type === "reinstated" && !earlier.includes(id));
  notices.subscribe(() => isLifted() && lifetime.abort(), lifetime.signal);
}

/** @param {AbortController} lifetime */
function untilAGameOpens(lifetime) {
  let closed = 0;
  casino.followGames({
    onUpdate({ games }) {
      const { length } = games.filter(({ enabled }) => !enabled);
      if (!length || length < closed) lifetime.abort();
      closed = length;
    },
    onError: () => {},
    signal: lifetime.signal,
  });
}

/** @param {AbortController} lifetime Of a message about having too few coins. */
export function untilWalletChanges(lifetime) {
  const means = () => `${wallet()?.balance}/${wallet()?.gift_due}`;
  const before = means();
  onWalletChange(() => means() !== before && lifetime.abort(), lifetime.signal);
}

/**
 * Shows a message, in place of the last. A "trouble" one stays until the next press or screen, since
 * what failed has still not been done.
 * @param {string} message
 * @param {"news" | "trouble"} [kind]
 * @param {AbortSignal} [cause] Aborts when what it says is no longer so.
 * @returns {AbortController} Abort it to remove the message.
 */
export function notify(message, kind = "news", cause) {
  clearToast();
  const lifetime = childAborter(cause);
  if (lifetime.signal.aborted) return lifetime;
  const { signal } = lifetime;
  const show = () => {
    // An open dialog covers the page and makes it inert, so the message goes inside it.
    const dialog = topDialog();
    current.set({ message, kind, lifetime, place: dialog?.querySelector(".notices") });
    // If the dialog closes, move it to the page, or it would go unread.
    dialog?.addEventListener("close", show, { signal });
  };
  show();
  signal.addEventListener("abort", () => current.set(null));
  if (kind === "news") setTimeout(() => lifetime.abort(), NEWS_SECONDS * 1000);
  return lifetime;
}

export function Toast() {
  const up = useStore(current);
  if (!up) return null;
  const close = { class: "tool", "aria-label": "Dismiss", onClick: () => up.lifetime.abort() };
  const toast = div(`notice ${up.kind}`, span("", up.message), h("button", close, icon("close")));
  return up.place ? createPortal(toast, up.place) : toast;
}

export function clearError() {
  if (current.get()?.kind === "trouble") clearToast();
}

/** Whoever uses this browser next must not read the last player's news. */
export const clearToast = () => current.get()?.lifetime.abort();
