// The tab's title: the screen's heading, or word that it is the player's turn.

const NAME = "Casino Tables";

/** Each lasts as long as a turn. @type {Set<AbortSignal>} */
const turns = new Set();

function update() {
  const heading = document.querySelector("main h1")?.textContent;
  const title = [turns.size ? "Your turn" : heading, NAME].filter(Boolean).join(" · ");
  if (document.title !== title) document.title = title;
}

/** @param {HTMLElement} screen */
export function followHeading(screen) {
  const changes = { childList: true, characterData: true, subtree: true };
  new MutationObserver(update).observe(screen, changes);
}

/**
 * It waits for no timer and no frame, which a hidden tab would hold back.
 * @param {AbortSignal} over Aborts when the turn ends.
 */
export function showTurnInTitle(over) {
  if (over.aborted) return;
  turns.add(over);
  over.addEventListener("abort", () => (turns.delete(over), update()));
  update();
}
