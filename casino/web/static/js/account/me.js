// The player's details, as the server has them now.

import { api } from "../core/api.js";
import { updateName } from "../core/session.js";
import { drawHeader } from "../screens/header.js";
import { erasurePending } from "./erased.js";

/** @typedef {Schemas["Profile"]} Me */

/**
 * The name follows a rename, whether it was made here, on another device or by an operator.
 * @param {AbortSignal} [signal]
 */
export async function loadMe(signal) {
  const me = await api("get", "/v1/me", { signal });
  if (erasurePending(me.id).get()) erasurePending(me.id).set(false);
  updateName(me);
  drawHeader();
  return me;
}
