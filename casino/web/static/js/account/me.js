// The player's details, as the server has them now.

import { api } from "../core/api.js";
import { noteName } from "../core/session.js";
import { drawMasthead } from "../screens/masthead.js";
import { erasing } from "./erased.js";

/** @typedef {Schemas["Profile"]} Me */

/**
 * The name follows a rename, whether it was made here, on another device or by an operator.
 * @param {AbortSignal} [signal]
 */
export async function loadMe(signal) {
  const me = await api("get", "/v1/me", { signal });
  if (erasing(me.id).get()) erasing(me.id).set(false);
  noteName(me);
  drawMasthead();
  return me;
}
