// Small helpers: random keys, logging an error, aborting and sleeping.

import { bytesToHex } from "../../vendor/hashes.js";

export { childAborter, sleep } from "../../vendor/casino-client.js";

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
