// Why a player may not play, and until when.

import { moment } from "./words.js";

/** @param {string} until */
export const onBreak = (until) =>
  `You are on a break until ${moment(until)}, and can start no hand or match before then.`;

/** @param {string} reason The operator's words. */
export const suspended = (reason) =>
  `You are suspended, and cannot play until an operator lifts it. Their reason: ${reason}`;
