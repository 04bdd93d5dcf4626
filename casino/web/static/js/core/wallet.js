// The player's coins, gift and games to resume, kept up to date by the stream.

import { casino } from "./api.js";
import { dateTime } from "./format.js";
import { session } from "./session.js";

/** @typedef {Schemas["Wallet"]} Wallet */

/** @type {Set<(entries: Wallet["entries"]) => void>} */
const listeners = new Set();
/** @type {ReturnType<typeof casino.followWallet> | null} */
let following = null;
let holds = 0;
/** @type {(() => void)[]} */
const afterHolds = [];
/** @type {Wallet | null} */
let shown = null;
/** The newest answer, with every entry not yet published. @type {Wallet | null} */
let latest = null;

export const wallet = () => shown;

/** For whoever is signed in now. */
export function followWallet() {
  following?.stop();
  shown = latest = null;
  // The only refusal is of the token, which signs the player out.
  following = session() && casino.followWallet({ onUpdate: accept, onError: () => {} });
}

/**
 * The wallet as of now, for a screen that is opening.
 * @param {AbortSignal} [signal]
 */
export async function loadWallet(signal) {
  const mine = following;
  const loaded = await casino.get("/v1/wallet", { query: { after: latest?.cursor }, signal });
  const known = mine?.current;
  mine?.accept(loaded);
  // No cursor orders two states, so only a new connection can say which of them is the later.
  if (loaded.state !== known?.state) mine?.refresh();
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
    if (!holds) for (const tell of afterHolds.splice(0)) tell();
  }
}

/** @param {() => void} tell Of anything else that could give that result away. */
export const afterReveal = (tell) => void (holds ? afterHolds.push(tell) : tell());

/**
 * @param {(entries: Wallet["entries"]) => void} listener Gets each entry once, oldest first.
 * @param {AbortSignal} [signal]
 */
export function onWalletChange(listener, signal) {
  if (signal?.aborted) return;
  listeners.add(listener);
  signal?.addEventListener("abort", () => listeners.delete(listener));
}

/** @param {Schemas["Activity"]} active Neither an entry nor its seat keeps them from other tables. */
export const isScheduled = ({ kind, tournament_id }) =>
  kind === "tournament" || Boolean(tournament_id);

/** @param {string} game Gives the player's hand, room or ticket in it, if any. */
export const activeIn = (game) =>
  shown?.active.find((each) => each.game === game && !isScheduled(each));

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
