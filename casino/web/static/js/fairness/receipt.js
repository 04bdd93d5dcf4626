// A hand's receipt, and whether the casino's history is still the one that this browser saw.

import { api, isRetryable } from "../core/api.js";
import { myId } from "../core/session.js";
import { stored } from "../core/storage.js";
import { isTrue } from "./deal-proof.js";
import { canonical, hasLeaf, hasRecord, isPrefix, openCheckpoint } from "./signed-log.js";

/** @typedef {{checkpoint: string, key: string}} Signed */
/** @typedef {Schemas["RestoredBody"]} Restore */

/**
 * @typedef {object} LogFindings Each is null when it could not be checked.
 * @property {boolean | null} signature The checkpoint is signed by the casino's key.
 * @property {boolean | null} receipt The hand's commitment and result are in it.
 * @property {boolean | null} history It extends the last one that this browser saw.
 */

/** By player, so that another casino at the same address starts afresh. */
const lastSeen = () => stored(`checkpoint.${myId()}`, /** @type {Signed | null} */ (null));

/** The last checkpoint that a restore cut off. It is the evidence of what was lost. */
const lastLost = () => stored(`lost.${myId()}`, /** @type {Signed | null} */ (null));

/**
 * @typedef {object} LogCheck
 * @property {LogFindings} findings
 * @property {Signed} [now]
 * @property {Signed | null} before
 * @property {Restore[]} restores Those that the signed log proves, oldest first.
 * @property {Restore[]} since Those of them that came after `before`.
 * @property {boolean} cutOff They dropped some of what `before` covers.
 * @property {Signed | null} lost
 */

/** @param {PastHand} hand */
export async function checkReceipt(hand) {
  /** @type {LogFindings} */
  const findings = { signature: null, receipt: null, history: null };
  const seen = lastSeen();
  // Read first, so that the receipt cannot be older than it, whatever another tab does.
  const before = seen.get();
  /** @type {LogCheck} */
  const check = { findings, before, restores: [], since: [], cutOff: false, lost: null };
  try {
    const [receipt, key] = await Promise.all([
      api("get", "/v1/me/hands/{id}/receipt", { path: { id: hand.id } }),
      api("get", "/v1/log/key"),
    ]);
    const now = { checkpoint: receipt.checkpoint, key };
    const [tree, earlier] = [treeOf(now), before && treeOf(before)];
    check.now = now;
    findings.signature = tree !== null;
    if (!tree) return check;
    findings.receipt = isTrue(() => leafMatches(hand, receipt.leaf) && hasLeaf(tree, receipt));
    check.restores = await restoresIn(tree, key);
    check.since = before ? restoresAfter(before, check.restores) : [];
    const consistent = await isConsistent(earlier, tree);
    check.cutOff = !consistent && !!before && !!earlier && mayBeLost(before, earlier, check.since);
    findings.history = check.cutOff ? null : consistent;
    if (check.cutOff) lastLost().set(before);
    // After a fork the earlier one stays, as the evidence.
    if (consistent || check.cutOff) seen.set(now);
  } catch (error) {
    // An unreachable server leaves it unchecked. One that refuses a proof fails the check.
    if (!isRetryable(error)) findings[check.now ? "history" : "receipt"] = false;
  }
  return { ...check, lost: lastLost().get() };
}

/**
 * A restore counts only if it is in the same log as the receipt, where everyone else can see it.
 * Throws if the casino claims one that is not.
 * @param {import("./signed-log.js").Tree | null} tree Null where there is no receipt.
 * @param {string} key
 */
export async function restoresIn(tree, key) {
  const { checkpoint, restores } = await api("get", "/v1/log/restores");
  if (!restores.length) return [];
  const later = treeOf({ checkpoint, key });
  const proved = later && restores.every((each) => hasRecord(later, each));
  if (!proved || !(await isConsistent(tree, later))) throw new RangeError("It is not in the log.");
  return restores.map((each) => each.record.body);
}

/** @param {Signed} signed */
const originOf = ({ checkpoint }) => checkpoint.split("\n")[0];

/**
 * @param {Signed} signed
 * @param {Restore[]} restores
 */
function restoresAfter(signed, restores) {
  const origin = originOf(signed);
  return restores.slice(restores.findLastIndex(({ id }) => origin.endsWith(`/restored-${id}`)) + 1);
}

/**
 * Whether a restore explains the mismatch. It cannot, for records that it claims to have kept.
 * @param {Signed} signed
 * @param {import("./signed-log.js").Tree} tree
 * @param {Restore[]} since
 */
function mayBeLost(signed, { size }, since) {
  const ended = since.at(-1)?.ended.find(({ origin }) => origin === originOf(signed));
  return since.length > 0 && size > (ended?.records_kept ?? 0);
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
const leafMatches = ({ id, commitment, proof, result }, leaf) =>
  leaf.hand_id === id &&
  leaf.commitment === commitment &&
  leaf.commitment === (proof?.commitment ?? commitment) &&
  canonical(leaf.result) === canonical(result);

/**
 * @param {import("./signed-log.js").Tree | null} earlier
 * @param {import("./signed-log.js").Tree} later
 */
async function isConsistent(earlier, later) {
  if (!earlier) return true;
  if (earlier.size > later.size) return false;
  const query = { from: earlier.size, to: later.size };
  const { hashes } = await api("get", "/v1/log/consistency", { query });
  return isTrue(() => isPrefix(earlier, later, hashes));
}
