// Small helpers: random keys, logging an error, aborting and sleeping.

import { bytesToHex } from "../../vendor/hashes.js";

export const DAY_MS = 86_400_000;

/** 32 random hex digits: a client seed, or an Idempotency-Key. */
export const randomHex = () => bytesToHex(crypto.getRandomValues(new Uint8Array(16)));

/** @param {() => void} step If it throws, the error is logged and the caller carries on. */
export function logErrors(step) {
  try {
    step();
  } catch (error) {
    reportError(error);
  }
}

/**
 * A controller that also aborts when `parent` does. Safari 16 has no `AbortSignal.any`.
 * @param {AbortSignal} [parent]
 */
export function childAborter(parent) {
  const child = new AbortController();
  if (parent?.aborted) child.abort();
  parent?.addEventListener("abort", () => child.abort(), { signal: child.signal });
  return child;
}

/**
 * @param {number} seconds
 * @param {AbortSignal} [signal] Ends it early.
 * @returns {Promise<void>}
 */
export function sleep(seconds, signal) {
  const waking = childAborter(signal);
  const timer = setTimeout(() => waking.abort(), seconds * 1000);
  return new Promise((wake) => {
    const finish = () => (clearTimeout(timer), wake());
    if (waking.signal.aborted) finish();
    else waking.signal.addEventListener("abort", finish);
  });
}
