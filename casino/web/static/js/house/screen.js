// Playing any house game: one move at a time, and in step with the player's other devices.

import { failedWith, gameApi, NetworkError } from "../core/api.js";
import { loadGame } from "../core/games.js";
import { myId } from "../core/session.js";
import { stored } from "../core/storage.js";
import {
  activeIn,
  giftMessage,
  holdWallet,
  loadWallet,
  onWalletChange,
  wallet,
} from "../core/wallet.js";
import { saveDeal, seedFor } from "../fairness/saved-deals.js";
import { genericHouse } from "../generic/house.js";
import { walletLink } from "../screens/header.js";
import { notFoundScreen } from "../screens/message.js";
import { giftOffer } from "../screens/wallet.js";
import { openTable } from "../tables/loader.js";
import { link, tool } from "../ui/controls.js";
import { openHowToPlay } from "../ui/dialogs.js";
import { div, focusOn, h, paint } from "../ui/dom.js";
import { tapToSkip } from "../ui/motion.js";
import { announce, notify, untilWalletChanges } from "../ui/notices.js";
import { sound } from "../ui/sound.js";
import { prompt, resultPanel, spoken, tableBar } from "../ui/table-frame.js";

const LOWERED = "You cannot afford that, so it is now the most that you can.";

/** @param {string} game The table as this tab left it, for Back and a reload. */
const savedTable = (game) =>
  stored(`house.${game}.${myId()}`, { options: {}, hand: "" }, "sessionStorage");

/** @type {View} */
export async function houseScreen(signal, gameId) {
  const [game] = await Promise.all([loadGame(gameId, signal), loadWallet(signal)]);
  if (game.format !== "house") return notFoundScreen();
  const id = activeIn(game.id)?.id ?? savedTable(game.id).get().hand;
  /** @param {unknown} error */
  const forget = (error) => (failedWith(error, "not_found") ? null : Promise.reject(error));
  const [module, hand] = await Promise.all([
    openTable(game, signal),
    id ? loadHand(game.id, id, { signal }).catch(forget) : null,
  ]);
  return houseView(game, module, hand, signal);
}

/**
 * @param {Game} game
 * @param {TableModule} module
 * @param {HouseHand | null} hand The one on the table; null while the wagers are being chosen.
 * @param {AbortSignal} signal
 */
function houseView(game, module, hand, signal) {
  const [saved, gift] = [savedTable(game.id), giftOffer(signal)];
  const dock = h("section", { class: "dock", "aria-label": "Your move" });
  const balance = div("narrow-only");
  /** @type {string | null | undefined} */
  let commitment;
  let note = "";
  let busy = false;
  /** A move got no answer, so an unexpected change may not be another device's. */
  let unanswered = false;
  /** The wallet says that the hand on the table has ended or been voided since it was read. */
  let maybeStale = false;

  /** @type {House} */
  const house = {
    game,
    dock,
    get hand() {
      return hand;
    },
    get note() {
      return note;
    },
    get wallet() {
      return { balance: wallet()?.balance ?? Infinity, gift_due: wallet()?.gift_due ?? false };
    },
    options: saved.get().options,
    clear,
    deal: dealHand,
    act: (action) => sendMove(action, async () => hand && act(hand, action)),
    advise,
    broke: () => [
      prompt("You cannot afford a hand", giftMessage()),
      div("moves", link("Go to the lobby", "/"), gift),
    ],
    finished: (...buttons) => [
      hand?.explanation &&
        resultPanel({ ...hand.explanation, lines: [note, ...hand.explanation.lines] }),
      div("moves", link("Review", `/history/hands/${hand?.id}`), buttons),
    ],
  };
  const table = module.house?.(house) ?? genericHouse(house, module.felt(game));

  function draw() {
    paint(balance, [wallet()?.balance, wallet()?.gift_due], walletLink);
    if (busy) return;
    dock.dataset.means = hand?.turn ?? hand?.id ?? "";
    table.draw();
    saved.set({ options: house.options, hand: hand?.id ?? "" });
  }

  function clear() {
    if (busy || hand?.status === "open") return;
    hand = null;
    draw();
  }

  /**
   * @param {Action | null} action Null for a deal.
   * @param {() => Promise<MoveResult | null>} send
   */
  async function sendMove(action, send) {
    // There are several buttons, but only one may be sent.
    if (busy) return;
    busy = true;
    table.lock?.();
    let afterDraw;
    try {
      afterDraw = await holdWallet(async () => {
        const moved = await send();
        if (!moved) return;
        const show = async () => table.show?.(moved.hand, action);
        const last = moved.elsewhere ? undefined : await show().catch(reportError);
        setHand(moved);
        return last;
      });
      unanswered = false;
    } catch (error) {
      unanswered ||= error instanceof NetworkError;
      throw error;
    } finally {
      busy = false;
      draw();
    }
    focusOn(dock);
    if (hand?.explanation) sound((hand.explanation.net ?? 0) > 0 ? "win" : "lose");
    afterDraw?.();
    syncHand([]);
  }

  async function dealHand() {
    try {
      await sendMove(null, () => deal(game.id, house.options, commitment));
    } catch (error) {
      if (!failedWith(error, "insufficient_coins")) throw error;
      await loadWallet(signal);
      const largest = error.problem.largest_affordable ?? {};
      const some = Object.values(largest).some(Boolean);
      if (!some && !table.lowered) throw error;
      Object.assign(house.options, largest);
      clear();
      if (some) untilWalletChanges(notify(table.lowered?.(largest) ?? LOWERED, "trouble"));
    }
  }

  /** @type {House["advise"]} */
  async function advise(inWords) {
    const open = hand;
    const given = open && (await loadAdvice(open));
    if (!given || hand !== open || busy) return;
    note = inWords(given);
    announce(note);
    draw();
  }

  /** @param {MoveResult} moved */
  function setHand({ hand: next, elsewhere }) {
    [hand, commitment, maybeStale] = [next, next.next_commitment, false];
    const surprise = elsewhere && !unanswered && next.status !== "voided";
    note = surprise ? (table.elsewhere?.(next) ?? "You played on another device.") : "";
    const said = table.spoken?.(next) ?? (next.explanation ? spoken(next.explanation) : "");
    if (!signal.aborted) announce(`${note} ${said}`.trim());
  }

  /**
   * The wallet may lag behind this tab's moves, so what it reports is checked against the hand.
   * @param {Schemas["WalletEntry"][]} entries
   */
  async function syncHand(entries) {
    maybeStale ||= entries.some(
      ({ reason, hand_id }) =>
        hand_id === hand?.id && (reason === "void" || (reason === "payout" && !hand?.explanation)),
    );
    draw();
    const [before, open] = [hand, activeIn(game.id)?.id];
    const id = open && open !== hand?.id ? open : maybeStale && hand?.id;
    if (busy || !id) return;
    const found = await loadHand(game.id, id, { signal, once: true }).catch(() => null);
    if (!found || busy || hand !== before) return;
    maybeStale = false;
    if (found.id === hand?.id ? found.status === hand.status : found.status !== "open") return;
    setHand({ hand: found, elsewhere: true });
    draw();
  }

  if (hand) setHand({ hand, elsewhere: false });
  draw();
  tapToSkip(table.stage, signal);
  onWalletChange(syncHand, signal);
  const help = tool("help", "How to play", () => openHowToPlay(game));
  return h(
    "div",
    { class: "play house", "data-table": game.id },
    tableBar(game.name, "Play money", balance, help),
    table.stage,
    div("side", table.side),
    dock,
  );
}

// The requests of a house hand. Each says whether another device got there first.

/** @typedef {{hand: HouseHand, elsewhere: boolean}} MoveResult */

/**
 * @param {string} game
 * @param {string} id
 * @param {CallOptions} [sending]
 */
const loadHand = (game, id, sending) =>
  gameApi(game, "get", "/hands/{id}", { ...sending, path: { id } });

/** @param {HouseHand} hand */
const loadAdvice = ({ game, id }) => gameApi(game, "get", "/hands/{id}/advice", { path: { id } });

/**
 * @param {string} game
 * @param {Json} options
 * @param {string | null} [known] The last hand's `next_commitment`.
 * @returns {Promise<MoveResult>}
 */
async function deal(game, options, known) {
  const commitment = known ?? (await gameApi(game, "get", "/next-deal")).next_commitment;
  // Made only once the deck is fixed, and never reused for another deck.
  const seed = seedFor(commitment);
  try {
    const body = { ...options, commitment, client_seed: seed };
    const hand = await gameApi(game, "post", "/hands", { body });
    saveDeal(hand.id, { commitment, seed });
    return { hand, elsewhere: false };
  } catch (error) {
    if (known && failedWith(error, "stale_commitment")) return deal(game, options);
    const open = failedWith(error, "hand_in_progress") && error.problem.hand_id;
    if (open) return { hand: await loadHand(game, open), elsewhere: true };
    throw error;
  }
}

/**
 * @param {HouseHand} open
 * @param {Action} action
 * @returns {Promise<MoveResult>}
 */
async function act({ game, id, turn }, action) {
  try {
    const body = { ...action, turn };
    const hand = await gameApi(game, "post", "/hands/{id}/actions", { path: { id }, body });
    return { hand, elsewhere: false };
  } catch (error) {
    if (!failedWith(error, "stale_turn")) throw error;
    return { hand: await loadHand(game, id), elsewhere: true };
  }
}
