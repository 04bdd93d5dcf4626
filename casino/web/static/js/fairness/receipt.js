// A hand's receipt, and whether the casino's history is still the one that this browser saw.

import { api, fetchText, mayPass } from "../core/api.js";
import { myId } from "../core/session.js";
import { remembered } from "../core/storage.js";
import { canonical, includes, isPrefix, openCheckpoint } from "./log.js";
import { holds } from "./verify.js";

/** @typedef {{checkpoint: string, key: string}} Signed */

/**
 * @typedef {object} LogFindings Each is null when it could not be checked.
 * @property {boolean | null} signature The checkpoint is signed by the casino's key.
 * @property {boolean | null} receipt The hand's commitment and result are in it.
 * @property {boolean | null} history It extends the last one that this browser saw.
 */

/** By player, so that another casino at the same address starts afresh. */
const lastSeen = () => remembered(`checkpoint.${myId()}`, /** @type {Signed | null} */ (null));

/**
 * @param {PastHand} hand
 * @returns {Promise<{findings: LogFindings, now?: Signed, before?: Signed | null}>}
 */
export async function checkReceipt(hand) {
  /** @type {LogFindings} */
  const findings = { signature: null, receipt: null, history: null };
  const memory = lastSeen();
  // Read first, so that the receipt cannot be older than it, whatever another tab does.
  const before = memory.get();
  /** @type {Signed | undefined} */
  let now;
  try {
    const [receipt, key] = await Promise.all([
      api("get", "/v1/me/hands/{id}/receipt", { path: { id: hand.id } }),
      fetchText("/v1/log/key"),
    ]);
    now = { checkpoint: receipt.checkpoint, key };
    const tree = treeOf(now);
    findings.signature = tree !== null;
    if (!tree) return { findings, now, before };
    findings.receipt = holds(() => isOf(hand, receipt.leaf) && includes(tree, receipt));
    findings.history = await follows(before && treeOf(before), tree);
    // After a fork the earlier one stays, as the evidence.
    if (findings.history) memory.set(now);
  } catch (error) {
    // Only being out of reach is an excuse. A refusal to give a proof is a failed one.
    if (!mayPass(error)) findings[now ? "history" : "receipt"] = false;
  }
  return { findings, now, before };
}

/** @param {Signed} signed */
function treeOf({ checkpoint, key }) {
  try {
    return openCheckpoint(checkpoint, key);
  } catch {
    return null;
  }
}

/**
 * @param {PastHand} hand
 * @param {Schemas["HandLeaf"]} leaf
 */
const isOf = ({ id, commitment, proof, result }, leaf) =>
  leaf.hand_id === id &&
  leaf.commitment === commitment &&
  leaf.commitment === (proof?.commitment ?? commitment) &&
  canonical(leaf.result) === canonical(result);

/**
 * @param {import("./log.js").Tree | null} earlier
 * @param {import("./log.js").Tree} later
 */
async function follows(earlier, later) {
  if (!earlier) return true;
  if (earlier.size > later.size) return false;
  const query = { from: earlier.size, to: later.size };
  const { hashes } = await api("get", "/v1/log/consistency", { query });
  return holds(() => isPrefix(earlier, later, hashes));
}
