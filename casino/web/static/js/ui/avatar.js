// A player's picture. All are in avatars.svg, which the browser fetches once one is on screen.
// A picture always stands beside a name, so screen readers skip it. CSS sizes it by `--avatar`.

import { h } from "./dom.js";

/** Those that a player may choose. */
export const AVATARS = /** @type {const} */ ([
  "fox",
  "owl",
  "cat",
  "bear",
  "rabbit",
  "frog",
  "panda",
  "penguin",
  "lion",
  "koala",
  "pig",
  "whale",
  "bee",
  "turtle",
  "octopus",
  "dog",
]);

/** From left to right in the file. @type {string[]} */
const DRAWINGS = [...AVATARS, "computer", "plain"];

/**
 * @param {string | null | undefined} name Any that has no drawing gets a plain figure.
 * @param {boolean} [computer]
 */
function drawingOf(name, computer) {
  const drawing = computer ? "computer" : (AVATARS.find((each) => each === name) ?? "plain");
  return { drawing, position: `${(100 * DRAWINGS.indexOf(drawing)) / (DRAWINGS.length - 1)}%` };
}

/**
 * For a felt.
 * @param {string | null | undefined} name
 * @param {boolean} [computer]
 */
export function avatar(name, computer) {
  const { drawing, position } = drawingOf(name, computer);
  const picture = h("span", { class: "avatar", "data-avatar": drawing });
  picture.style.backgroundPositionX = position;
  return picture;
}
