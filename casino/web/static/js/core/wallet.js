// The player's coins, gift and games to resume, kept up to date by polling the wallet.

import { api } from "./api.js";
import { dateTime } from "./format.js";
import { startPolling } from "./polling.js";
import { session } from "./session.js";

const WAIT_SECONDS = 20;

/** @typedef {Schemas["Wallet"]} Wallet */

/** @type {Set<(entries: Wallet["entries"]) => void>} */
const listeners = new Set();
let polling = new AbortController();
let pollNow = () => {};
let holds = 0;
/** @type {Wallet | null} */
let shown = null;
/** The newest answer, with every entry not yet published. @type {Wallet | null} */
let latest = null;

export const wallet = () => shown;

/** For whoever is signed in now. */
export function pollWallet() {
  polling.abort();
  polling = new AbortController();
  shown = latest = null;
  if (!session()) return;
  pollNow = startPolling(
    {
      request(wait, sending) {
        const query = { after: latest?.cursor, state: latest?.state, wait };
        return api("get", "/v1/wallet", { ...sending, query });
      },
      onAnswer: accept,
      onError: () => {},
      wait: () => (latest ? WAIT_SECONDS : 0),
      background: true,
    },
    polling.signal,
  );
}

/** Polls at once. At a table, the wallet is otherwise polled only every few seconds. */
export const refreshWallet = () => pollNow();

/**
 * The wallet as of now, for a screen that is opening.
 * @param {AbortSignal} [signal]
 */
export async function loadWallet(signal) {
  const [mine, after] = [polling, latest?.cursor];
  const loaded = await api("get", "/v1/wallet", { query: { after }, signal });
  // If a poll has answered meanwhile, it has delivered these entries already.
  if (mine === polling && after === latest?.cursor) {
    accept(loaded);
    pollNow();
  }
  return shown ?? loaded;
}

/**
 * Keeps the balance from giving a result away while the cards are still being turned.
 * @template T
 * @param {() => Promise<T>} reveal
 */
export async function holdWallet(reveal) {
  holds++;
  try {
    return await reveal();
  } finally {
    holds--;
    publish();
  }
}

/**
 * @param {(entries: Wallet["entries"]) => void} listener Gets each entry once, oldest first.
 * @param {AbortSignal} [signal]
 */
export function onWalletChange(listener, signal) {
  if (signal?.aborted) return;
  listeners.add(listener);
  signal?.addEventListener("abort", () => listeners.delete(listener));
}

/** @param {string} game Gives the player's hand, room or ticket in it, if any. */
export const activeIn = (game) => shown?.active.find((each) => each.game === game);

/** Where more coins will come from, for someone who is short. */
export function giftMessage() {
  if (!shown) return "";
  if (shown.gift_due) return "Your daily gift is ready to claim.";
  return `Your next gift comes on ${dateTime(shown.next_gift_at)}.`;
}

/** @param {Wallet} answer */
function accept(answer) {
  const unpublished = latest && latest !== shown ? latest.entries : [];
  latest = { ...answer, entries: [...unpublished, ...answer.entries] };
  publish();
}

function publish() {
  if (holds || !latest || latest === shown) return;
  shown = latest;
  for (const listener of [...listeners]) listener(shown.entries);
}
