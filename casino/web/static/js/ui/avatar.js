// A player's picture. All are in avatars.svg, which the browser fetches once one is on screen.
// A picture always stands beside a name, so screen readers skip it. CSS sizes it by `--avatar`.

import { h } from "./elements.js";
import { asElement } from "./hosting.js";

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

/** @param {{name?: string | null, computer?: boolean}} props An unknown name gets a plain figure. */
export function Avatar({ name, computer }) {
  const drawing = computer ? "computer" : (AVATARS.find((each) => each === name) ?? "plain");
  const backgroundPositionX = `${(100 * DRAWINGS.indexOf(drawing)) / (DRAWINGS.length - 1)}%`;
  return h("span", { class: "avatar", "data-avatar": drawing, style: { backgroundPositionX } });
}

/** @type {(name?: string | null, computer?: boolean) => HTMLElement} For a felt. */
export const avatar = (name, computer) => asElement(h(Avatar, { name, computer }));
