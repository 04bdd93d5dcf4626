// Why a player may not play, and until when.

import { dateTime } from "./format.js";

/** @param {string} until */
export const breakMessage = (until) =>
  `You are on a break until ${dateTime(until)}, and can start no hand or match before then.`;

/** @param {string} reason The operator's words. */
export const suspensionMessage = (reason) =>
  `You are suspended, and cannot play until an operator lifts it. Their reason: ${reason}`;
