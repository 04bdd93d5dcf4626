// The latest wallet, for whoever shows it.

import { api } from "./api.js";

const changes = new EventTarget();
/** @type {Schemas["Wallet"] | null} */
let latest = null;

export const wallet = () => latest;

/** @param {Schemas["Wallet"] | null} next */
export function setWallet(next) {
  latest = next;
  changes.dispatchEvent(new Event("change"));
}

export async function loadWallet() {
  const loaded = await api("get", "/v1/wallet");
  setWallet(loaded);
  return loaded;
}

/** A balance that is late is no reason to interrupt play: the next refresh corrects it. */
export const refreshWallet = () => loadWallet().catch(() => null);

/**
 * @param {() => void} listener
 * @param {AbortSignal} [signal]
 */
export const onWalletChange = (listener, signal) =>
  changes.addEventListener("change", listener, { signal });
