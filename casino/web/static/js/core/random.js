import { bytesToHex } from "../../vendor/hashes.js";

/** 32 random hex digits: a client seed, or an Idempotency-Key. */
export const randomHex = () => bytesToHex(crypto.getRandomValues(new Uint8Array(16)));
