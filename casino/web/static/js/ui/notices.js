// Tells the player things: on the screen, and through a screen reader.

import { Refusal, Unreachable } from "../core/api.js";
import { byId, div, h, p, span } from "./dom.js";
import { icon } from "./icons.js";

const NOTICE_SECONDS = { news: 4, trouble: 9 };
const LINES_KEPT = 30;

/**
 * Where the API's `detail` speaks to a programmer, these speak to a player.
 * @type {Partial<Record<Schemas["Problem"]["code"], string>>}
 */
const PLAIN = {
  unauthenticated: "You have been signed out. Sign in again to carry on.",
  stale_turn: "That turn had already ended. The table shows where things stand.",
  stale_commitment: "The deck changed before your choice arrived. Try again.",
  already_seated: "You already have a seat or a place in the queue. Resume it from the lobby.",
  unavailable: "The casino is busy. Try again in a moment.",
  internal_error: "Something went wrong on our side. Try again in a moment.",
};

/**
 * What went wrong, and what to do about it.
 * @param {unknown} error
 */
export function explain(error) {
  if (error instanceof Unreachable) {
    return "The casino cannot be reached. Check your connection, then try again.";
  }
  if (error instanceof Refusal) {
    const { code, detail, errors } = error.problem;
    const faults = Object.entries(errors ?? {}).map(
      ([field, [fault]]) => `The ${field} will not do. ${fault}`,
    );
    return PLAIN[code] ?? (faults.join(" ") || detail);
  }
  console.error(error);
  return "Something went wrong on this page. Reload it: your game is saved.";
}

/** @param {unknown} error */
export function complain(error) {
  if (error instanceof DOMException && error.name === "AbortError") return;
  notify(explain(error), "trouble");
}

/**
 * @param {string} message
 * @param {"news" | "trouble"} [kind]
 */
export function notify(message, kind = "news") {
  const dismiss = () => notice.remove();
  const close = h("button", { class: "tool", "aria-label": "Dismiss", onclick: dismiss });
  close.append(icon("close"));
  const notice = div(`notice ${kind}`, span("", message), close);
  // An open dialog covers the page and makes it inert, so the notice goes inside it.
  const place = document.querySelector("dialog[open] .notices") ?? byId("notices");
  place.replaceChildren(notice);
  setTimeout(dismiss, NOTICE_SECONDS[kind] * 1000);
}

/** @param {string} line Read out in its turn. */
export function announce(line) {
  const log = byId("commentary");
  log.append(p("", line));
  if (log.childElementCount > LINES_KEPT) log.firstElementChild?.remove();
}

/** @param {string} line Read out at once. */
export function interrupt(line) {
  byId("urgent").replaceChildren(p("", line));
}
