// Tells a screen reader things.

import { byId } from "./focus.js";

const LINES_KEPT = 30;

/** A new element each time, so that the same words are read again. @param {string} line */
const paragraph = (line) => Object.assign(document.createElement("p"), { textContent: line });

/** @param {string} line For screen readers, after what they are reading. */
export function announce(line) {
  const log = byId("commentary");
  log.append(paragraph(line));
  if (log.childElementCount > LINES_KEPT) log.firstElementChild?.remove();
}

/** @param {string} line For screen readers, at once. */
export function announceNow(line) {
  byId("urgent").replaceChildren(paragraph(line));
}

/** Whoever uses this browser next must not hear the last player's cards. */
export function clearAnnouncements() {
  byId("commentary").replaceChildren();
  byId("urgent").replaceChildren();
}

/** @param {Explanation} explanation */
export const spoken = ({ headline, lines }) => [`${headline}.`, ...lines].join(" ");
