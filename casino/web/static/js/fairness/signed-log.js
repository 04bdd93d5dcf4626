// Checks the signed log's checkpoints and proofs. docs/reference/signed-log.md states them.

import { verify } from "../../vendor/ed25519.js";
import { bytesToHex, concatBytes, sha256, utf8ToBytes } from "../../vendor/hashes.js";

/** @typedef {{size: number, root: Uint8Array}} Tree */

/**
 * The tree that a checkpoint describes, if `key` signed it. Throws if either is malformed.
 * @param {string} checkpoint
 * @param {string} key As `NAME+KEYID+BASE64`.
 * @returns {Tree | null}
 */
export function openCheckpoint(checkpoint, key) {
  const [, name, encoded] = /^([^+]+)\+[0-9a-f]{8}\+(.+)$/.exec(key.trim()) ?? [];
  const typed = fromBase64(encoded);
  const id = sha256(concatBytes(utf8ToBytes(`${name}\n`), typed)).slice(0, 4);
  const end = checkpoint.lastIndexOf("\n\n") + 1;
  const text = checkpoint.slice(0, end);
  const signed = checkpoint
    .slice(end + 1)
    .split("\n")
    .filter((line) => line.startsWith(`\u2014 ${name} `))
    .map((line) => fromBase64(line.split(" ")[2]))
    .filter((raw) => sameBytes(raw.slice(0, 4), id))
    .some((raw) => verify(raw.slice(4), utf8ToBytes(text), typed.slice(1), { zip215: false }));
  const [origin, size, root] = text.split("\n");
  const wellFormed = typed[0] === 1 && origin === name && /^(0|[1-9]\d{0,14})$/.test(size);
  return signed && wellFormed ? { size: Number(size), root: fromBase64(root) } : null;
}

/**
 * @param {Tree} tree
 * @param {{index: number, leaf: object, hashes: string[]}} proved
 */
export function hasLeaf({ size, root }, { index, leaf, hashes }) {
  const proof = hashes.map(fromBase64);
  const hashed = sha256(concatBytes(Uint8Array.of(0), utf8ToBytes(canonical(leaf))));

  /** @type {(at: number, leaves: number) => Uint8Array} */
  const climb = (at, leaves) => {
    if (leaves === 1) return hashed;
    const [left, sibling] = [split(leaves), popHash(proof)];
    if (at < left) return hashPair(climb(at, left), sibling);
    return hashPair(sibling, climb(at - left, leaves - left));
  };
  const inRange = Number.isInteger(index) && index >= 0 && index < size;
  return inRange && sameBytes(climb(index, size), root) && !proof.length;
}

/**
 * Whether a whole record, of any type but `hand`, is in the tree.
 * @param {Tree} tree
 * @param {Schemas["ProvedRestore"]} proved
 */
export function hasRecord(tree, { record: { sequence, type, version, previous, body }, hashes }) {
  const record = canonical({ sequence, type, version, previous, body });
  const leaf = { hash: bytesToHex(sha256(utf8ToBytes(record))) };
  return hasLeaf(tree, { index: sequence - 1, leaf, hashes });
}

/**
 * @param {Tree} earlier
 * @param {Tree} later At least as large.
 * @param {string[]} hashes
 */
export function isPrefix(earlier, later, hashes) {
  const proof = hashes.map(fromBase64);

  /** The roots of a subtree as it was and as it is.
   * @type {(old: number, leaves: number, leftmost: boolean) => Uint8Array[]} */
  const climb = (old, leaves, leftmost) => {
    if (old === leaves) return Array(2).fill(leftmost ? earlier.root : popHash(proof));
    const [left, sibling] = [split(leaves), popHash(proof)];
    if (old > left)
      return climb(old - left, leaves - left, false).map((it) => hashPair(sibling, it));
    const [was, is] = climb(old, left, leftmost);
    return [was, hashPair(is, sibling)];
  };
  if (earlier.size === 0) return true;
  const [was, is] = climb(earlier.size, later.size, true);
  return sameBytes(was, earlier.root) && sameBytes(is, later.root) && !proof.length;
}

/**
 * RFC 8785 JSON, for whole numbers and ASCII keys.
 * @param {any} value
 * @returns {string}
 */
export function canonical(value) {
  if (Array.isArray(value)) return `[${value.map(canonical).join(",")}]`;
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  const members = Object.keys(value)
    .sort()
    .map((name) => `${JSON.stringify(name)}:${canonical(value[name])}`);
  return `{${members.join(",")}}`;
}

/** @param {number} leaves Gives the largest power of two below it. */
const split = (leaves) => 2 ** ((leaves - 1).toString(2).length - 1);

/** @param {Uint8Array[]} proof It runs from the leaf up, so the top of the tree takes its end. */
function popHash(proof) {
  const hash = proof.pop();
  if (hash?.length !== 32) throw new RangeError("The proof is too short.");
  return hash;
}

/** @type {(left: Uint8Array, right: Uint8Array) => Uint8Array} */
const hashPair = (left, right) => sha256(concatBytes(Uint8Array.of(1), left, right));

/** @type {(one: Uint8Array, other: Uint8Array) => boolean} */
const sameBytes = (one, other) => bytesToHex(one) === bytesToHex(other);

/** @param {string} text */
const fromBase64 = (text) => Uint8Array.from(atob(text), (each) => each.charCodeAt(0));
