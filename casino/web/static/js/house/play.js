// Playing any house game: one move at a time, and in step with the player's other devices.

import { failedWith, NetworkError } from "../core/api.js";
import { myId } from "../core/session.js";
import { refreshProfile } from "../core/standing.js";
import { stored } from "../core/storage.js";
import { createStore } from "../core/store.js";
import {
  activeIn,
  giftMessage,
  holdWallet,
  loadWallet,
  onWalletChange,
  wallet,
} from "../core/wallet.js";
import { genericHouse } from "../generic/house.js";
import { reviewPath } from "../history/paths.js";
import { GiftOffer } from "../screens/wallet.js";
import { div as realDiv } from "../tables/nodes.js";
import { announce, spoken } from "../ui/announce.js";
import { link } from "../ui/buttons.js";
import { div, Fragment, h } from "../ui/elements.js";
import { focusOn } from "../ui/focus.js";
import { asElement, island } from "../ui/hosting.js";
import { sound } from "../ui/sound.js";
import { prompt, resultPanel } from "../ui/table-parts.js";
import { notify, untilWalletChanges } from "../ui/toasts.js";
import { act, deal, loadAdvice, loadHand } from "./requests.js";

/** @import { MoveResult } from "./requests.js" */

const LOWERED = "You cannot afford that, so it is now the most that you can.";
const BARS = /** @type {const} */ (["game_disabled", "suspended", "on_break"]);
const MOVED_ON = "Play had moved on. This is how it stands now.";

/** @param {string} game The table as this tab left it, for Back and a reload. */
export const savedTable = (game) =>
  stored(`house.${game}.${myId()}`, { options: {}, hand: "" }, "sessionStorage");

/**
 * Gives the game's table, the dock that it draws in, and whether it has a hand on it.
 * @param {Game} game
 * @param {TableModule} module
 * @param {HouseHand | null} hand The one on the table; null while the wagers are being chosen.
 * @param {AbortSignal} signal
 */
export function startPlay(game, module, hand, signal) {
  const saved = savedTable(game.id);
  const hasHand = createStore(Boolean(hand));
  const dock = asElement(h("section", { class: "dock", "aria-label": "Your move" }));
  /** @type {string | null | undefined} */
  let commitment;
  let note = "";
  let busy = false;
  /** A move got no answer, so an unexpected change may be that move's doing. */
  let unanswered = false;
  /** The wallet says that the hand on the table has ended or been voided since it was read. */
  let maybeStale = false;
  /** @type {HTMLElement | undefined} */
  let gift;

  const brokeWords = () => prompt("You cannot afford a hand", giftMessage());
  const toLobby = () => link("Go to the lobby", "/");
  const review = () => link("Review", reviewPath(hand?.id ?? "", game));
  const result = () =>
    hand?.explanation &&
    resultPanel({ ...hand.explanation, lines: [note, ...hand.explanation.lines] });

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
      asElement(brokeWords()),
      realDiv("moves", asElement(toLobby()), (gift ??= island(h(GiftOffer, {}), signal))),
    ],
    finished(...buttons) {
      const panel = result();
      return [panel && asElement(panel), realDiv("moves", asElement(review()), buttons)];
    },
    ui: {
      broke: () =>
        h(Fragment, { key: "broke" }, brokeWords(), div("moves", toLobby(), h(GiftOffer, {}))),
      finished: (...buttons) =>
        h(Fragment, { key: hand?.id }, result(), div("moves", review(), ...buttons)),
    },
  };
  const table = module.house?.(house) ?? genericHouse(house, module.felt(game));

  function draw() {
    if (busy) return;
    dock.dataset.means = hand?.turn ?? hand?.id ?? "";
    table.draw();
    hasHand.set(Boolean(hand));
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
      if (!BARS.some((code) => failedWith(error, code))) throw error;
      return await showBar(error);
    } finally {
      busy = false;
      draw();
    }
    focusOn(dock);
    if (hand?.explanation) sound((hand.explanation.net ?? 0) > 0 ? "win" : "lose");
    afterDraw?.();
    syncHand([]);
  }

  /** @param {unknown} refusal The screen says why in place of the dock, once it knows too. */
  async function showBar(refusal) {
    if (hand?.status !== "open") hand = null;
    hasHand.set(Boolean(hand));
    await refreshProfile();
    if (!dock.hidden) throw refusal;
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
    note = surprise ? (table.elsewhere?.(next) ?? MOVED_ON) : "";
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
  onWalletChange(syncHand, signal);
  return { table, dock, hasHand };
}
