// Suits and icons as SVG, so that they look the same whatever fonts a device has.

import { asElement } from "./hosting.js";
import { icon as drawnIcon } from "./icon.js";

/** Filled, on a 100-unit square. @type {Record<string, string>} */
const SHAPES = {
  s: "M50 2C40 22 6 38 6 61c0 22 28 27 40 10-1 12-5 20-13 27h34c-8-7-12-15-13-27 12 17 40 12 40-10C94 38 60 22 50 2z",
  h: "M50 96C40 76 4 56 4 30 4 2 42-2 50 26 58-2 96 2 96 30c0 26-36 46-46 66z",
  d: "M50 0Q67 28 90 50 67 72 50 100 33 72 10 50 33 28 50 0z",
  c: "M36 41a22 22 0 1 1 28 0 22 22 0 1 1-10 29c0 12 5 21 13 28H33c8-7 13-16 13-28a22 22 0 1 1-10-29z",
  K: "M4 22l26 26L50 8l20 40 26-26-10 56H14zM14 84h72v10H14z",
  Q: "M2 36l22 22 2-38 16 32 8-42 8 42 16-32 2 38 22-22-14 42H16zM16 84h68v10H16z",
  J: "M14 78V36h16v14h12V30h16v20h12V36h16v42zM14 84h72v10H14z",
};

/** @typedef {import("./icon.js").IconName} IconName */

/** @param {IconName} name */
export const icon = (name) => asElement(drawnIcon(name));

/**
 * @param {string} name A suit's letter, or a court card's for its crown.
 * @param {string} classes
 */
export const shape = (name, classes) => drawing(classes, 100, SHAPES[name]);

/**
 * @param {string} classes
 * @param {number} size
 * @param {string} outline
 */
function drawing(classes, size, outline) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.setAttribute("class", classes);
  svg.setAttribute("viewBox", `0 0 ${size} ${size}`);
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(svg.namespaceURI, "path")).setAttribute("d", outline);
  return svg;
}
