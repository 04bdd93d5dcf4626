// Reads what people type, and says in one way what is allowed when it will not do.

import { coins, parseAmount } from "./format.js";

/** A bound beyond this is only the largest number that the API can carry. */
const UNBOUNDED = 1e12;

/** What was typed will not do. The message is a whole sentence that says what is allowed. */
export class InputError extends Error {
  /**
   * @param {string} sentence
   * @param {string} [field] The `name` of the form's field that it is about.
   */
  constructor(sentence, field) {
    super(sentence);
    this.field = field;
  }
}

/**
 * @typedef {object} NumberRule
 * @property {string} label As the form shows it.
 * @property {number} [least] 0 unless given.
 * @property {number} [most]
 * @property {boolean} [decimals]
 */

/**
 * Reads such as `1500`, ` 1,500 ` or `1 500`. Throws `InputError`.
 * @param {string} text
 * @param {NumberRule} rule
 */
export function readNumber(text, { label, least = 0, most = Infinity, decimals = false }) {
  const [, sign, digits, fraction] =
    /^([-−+]?)([^.]*)(\.\d+)?$/.exec(text.normalize("NFKC").trim()) ?? [];
  const whole = digits === "" && fraction ? 0 : parseAmount(digits ?? "");
  // In a whole number a point is refused even in `1.000`, by which many people mean a thousand.
  if (whole !== undefined && (decimals || !fraction)) {
    const size = Number(`${whole}${fraction ?? ""}`);
    const value = sign && sign !== "+" ? 0 - size : size;
    if (value >= least && value <= most) return value;
  }
  if (least === most) throw new InputError(`${label} must be ${coins(least)}.`);
  const kind = decimals ? "a number" : "a whole number";
  throw new InputError(`${label} must be ${kind}${rangeInWords(least, most)}.`);
}

/** @type {(least: number, most: number) => string} */
function rangeInWords(least, most) {
  const [hasLeast, hasMost] = [least > -UNBOUNDED, most < UNBOUNDED];
  if (hasLeast && hasMost) return ` from ${coins(least)} to ${coins(most)}`;
  return hasLeast ? `, ${coins(least)} or more` : hasMost ? `, ${coins(most)} or less` : "";
}

/**
 * Makes a sentence about a field from the server's message about it.
 * @param {string} label As the form shows it.
 * @param {string} message Such as `Must be from 1 to 9.` or `With computers, must be 5 at least.`
 */
export function aboutField(label, message) {
  const [, condition = "", rest] = /^([^,.]+, )?must (.+)$/is.exec(message) ?? [];
  return rest ? `${condition}${label} must ${rest}` : `${label}: ${message}`;
}
