// Tells the player things: on the screen, and through a screen reader.

import { ApiError, failedWith, isRetryable, NetworkError } from "../core/api.js";
import { connectionState, onConnectionChange, onReconnect } from "../core/connection.js";
import { dateTime } from "../core/format.js";
import { childAborter } from "../core/util.js";
import { giftMessage, onWalletChange, wallet } from "../core/wallet.js";
import { byId, div, h, p, paint, restoreFocus, span, topDialog } from "./dom.js";
import { icon } from "./icons.js";

const NOTICE_SECONDS = { news: 6, trouble: 12 };
const LINES_KEPT = 30;
const CONNECTION_TEXT = { sending: "Sending…", loading: "Loading…", lost: "Reconnecting…" };

/**
 * For the error codes whose `detail` is written for programmers.
 * @type {Partial<Record<Schemas["Problem"]["code"], string>> & Record<string, string>}
 */
const MESSAGES = {
  unauthenticated: "You have been signed out. Sign in again to carry on.",
  stale_turn: "That turn had already ended. The table shows where things stand.",
  stale_commitment: "The deck changed before your choice arrived. Try again.",
  already_seated: "You already have a seat or a place in the queue. Resume it from the lobby.",
  creator_only: "Only the host can do that.",
  not_in_lobby: "That can be done only between matches.",
  not_found: "That is no longer there.",
  hand_finished: "That hand is already over.",
  unavailable: "The casino is busy. Try again in a moment.",
  internal_error: "Something went wrong on our side. Try again in a moment.",
};

/** The notice that is up. @type {{kind: string, lifetime: AbortController} | null} */
let current = null;

/**
 * What went wrong, and what to do about it.
 * @param {unknown} error
 */
export function errorText(error) {
  if (error instanceof NetworkError) {
    return "The casino cannot be reached. Check your connection, then try again.";
  }
  if (error instanceof ApiError) {
    const { code, detail, errors, seats, break_until, reason } = error.problem;
    if (code === "on_break" && break_until) return breakMessage(break_until);
    if (code === "suspended" && reason) return suspensionMessage(reason);
    if (code === "insufficient_coins" && !seats) return `${detail} ${giftMessage()}`;
    const faults = Object.entries(errors ?? {}).map(
      ([field, [fault]]) => `The ${field} will not do. ${fault}`,
    );
    return MESSAGES[code] ?? (faults.join(" ") || detail);
  }
  console.error(error);
  return "Something went wrong on this page. Reload it: your game is saved.";
}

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
  const close = h("button", { class: "tool", "aria-label": "Dismiss", onclick: dismiss });
  close.append(icon("close"));
  const notice = div(`notice ${kind}`, span("", message), close);
  const show = () => {
    // An open dialog covers the page and makes it inert, so the notice goes inside it.
    const dialog = topDialog();
    (dialog?.querySelector(".notices") ?? byId("notices")).replaceChildren(notice);
    // If the dialog closes, move the news to the page, or it would go unread.
    if (kind === "news") dialog?.addEventListener("close", show, { signal: lifetime.signal });
  };
  show();
  lifetime.signal.addEventListener("abort", () => {
    const hadFocus = notice.contains(document.activeElement);
    notice.remove();
    if (hadFocus) restoreFocus();
  });
  setTimeout(dismiss, NOTICE_SECONDS[kind] * 1000);
  current = { kind, lifetime };
  return lifetime;
}

export function clearError() {
  if (current?.kind === "trouble") current.lifetime.abort();
}

/** Whoever uses this browser next must not read, or hear, the last player's cards. */
export function clearMessages() {
  current?.lifetime.abort();
  byId("commentary").replaceChildren();
  byId("urgent").replaceChildren();
}

/** A dialog's own places for the connection's state and for notices. */
export const statusLines = () => [
  drawConnection(h("p", { class: "connection", role: "status" })),
  h("div", { class: "notices", role: "status" }),
];

/** @param {string} line For screen readers, after what they are reading. */
export function announce(line) {
  const log = byId("commentary");
  log.append(p("", line));
  if (log.childElementCount > LINES_KEPT) log.firstElementChild?.remove();
}

/** @param {string} line For screen readers, at once. */
export function announceNow(line) {
  byId("urgent").replaceChildren(p("", line));
}

/** @param {HTMLElement} banner */
function drawConnection(banner) {
  const state = connectionState();
  paint(banner, state, () => state && span(state, CONNECTION_TEXT[state]));
  return banner;
}

onConnectionChange(() => {
  for (const banner of document.querySelectorAll(".connection")) {
    if (banner instanceof HTMLElement) drawConnection(banner);
  }
});

/** @param {string} until */
export const breakMessage = (until) =>
  `You are on a break until ${dateTime(until)}, and can start no hand or match before then.`;

/** @param {string} reason */
export const suspensionMessage = (reason) =>
  `You are suspended, and cannot play until an operator lifts it. Their reason: ${reason}`;
