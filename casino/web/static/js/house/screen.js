// Playing any house game: one move at a time, and in step with the player's other devices.

import { refusedWith, Unreachable } from "../core/api.js";
import { loadGame } from "../core/games.js";
import { myId } from "../core/session.js";
import { remembered } from "../core/storage.js";
import {
  activeIn,
  giftNews,
  holdWallet,
  loadWallet,
  onWalletChange,
  wallet,
} from "../core/wallet.js";
import { generalHouse } from "../general/house.js";
import { purse } from "../screens/masthead.js";
import { nowhere } from "../screens/message.js";
import { giftOffer } from "../screens/wallet.js";
import { openTable } from "../tables/modules.js";
import { link, tool } from "../ui/controls.js";
import { openHowToPlay } from "../ui/dialogs.js";
import { div, focusOn, h, paint } from "../ui/dom.js";
import { tapToHurry } from "../ui/motion.js";
import { announce, notify, untilCoinsChange } from "../ui/notices.js";
import { sound } from "../ui/sound.js";
import { outcome, prompt, spoken, tableBar } from "../ui/table.js";
import { act, deal, loadAdvice, loadHand } from "./moves.js";

const LOWERED = "You cannot afford that, so it is now the most that you can.";

/** @param {string} game The table as this tab left it, for Back and a reload. */
const leftAs = (game) =>
  remembered(`house.${game}.${myId()}`, { options: {}, hand: "" }, "sessionStorage");

/** @type {View} */
export async function houseScreen(signal, gameId) {
  const [game] = await Promise.all([loadGame(gameId, signal), loadWallet(signal)]);
  if (game.format !== "house") return nowhere();
  const id = activeIn(game.id)?.id ?? leftAs(game.id).get().hand;
  /** @param {unknown} error */
  const forget = (error) => (refusedWith(error, "not_found") ? null : Promise.reject(error));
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
  const [memory, gift] = [leftAs(game.id), giftOffer(signal)];
  const dock = h("section", { class: "dock", "aria-label": "Your move" });
  const balance = div("narrow-only");
  /** @type {string | null | undefined} */
  let commitment;
  let note = "";
  let busy = false;
  /** A move got no answer, so a surprise may be this table's own doing. */
  let unanswered = false;
  /** The wallet says that the hand on the table has ended or been voided since it was read. */
  let doubted = false;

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
    options: memory.get().options,
    clear,
    deal: dealHand,
    act: (action) => exclusively(action, async () => hand && act(hand, action)),
    advise,
    broke: () => [
      prompt("You cannot afford a hand", giftNews()),
      div("moves", link("Go to the lobby", "/"), gift),
    ],
    finished: (...buttons) => [
      hand?.explanation &&
        outcome({ ...hand.explanation, lines: [note, ...hand.explanation.lines] }),
      div("moves", link("Review", `/history/hands/${hand?.id}`), buttons),
    ],
  };
  const table = module.house?.(house) ?? generalHouse(house, module.felt(game));

  function draw() {
    paint(balance, [wallet()?.balance, wallet()?.gift_due], purse);
    if (busy) return;
    dock.dataset.means = hand?.turn ?? hand?.id ?? "";
    table.draw();
    memory.set({ options: house.options, hand: hand?.id ?? "" });
  }

  function clear() {
    if (busy || hand?.status === "open") return;
    hand = null;
    draw();
  }

  /**
   * @param {Action | null} action Null for a deal.
   * @param {() => Promise<import("./moves.js").Moved | null>} send
   */
  async function exclusively(action, send) {
    // There are several buttons, but only one may be sent.
    if (busy) return;
    busy = true;
    table.lock?.();
    let flourish;
    try {
      flourish = await holdWallet(async () => {
        const moved = await send();
        if (!moved) return;
        const show = async () => table.show?.(moved.hand, action);
        const last = moved.elsewhere ? undefined : await show().catch(reportError);
        take(moved);
        return last;
      });
      unanswered = false;
    } catch (error) {
      unanswered ||= error instanceof Unreachable;
      throw error;
    } finally {
      busy = false;
      draw();
    }
    focusOn(dock);
    if (hand?.explanation) sound((hand.explanation.net ?? 0) > 0 ? "win" : "lose");
    flourish?.();
    catchUp([]);
  }

  async function dealHand() {
    try {
      await exclusively(null, () => deal(game.id, house.options, commitment));
    } catch (error) {
      if (!refusedWith(error, "insufficient_coins")) throw error;
      await loadWallet(signal);
      const largest = error.problem.largest_affordable ?? {};
      const some = Object.values(largest).some(Boolean);
      if (!some && !table.lowered) throw error;
      Object.assign(house.options, largest);
      clear();
      if (some) untilCoinsChange(notify(table.lowered?.(largest) ?? LOWERED, "trouble"));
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

  /** @param {import("./moves.js").Moved} moved */
  function take({ hand: next, elsewhere }) {
    [hand, commitment, doubted] = [next, next.next_commitment, false];
    const surprise = elsewhere && !unanswered && next.status !== "voided";
    note = surprise ? (table.elsewhere?.(next) ?? "You played on another device.") : "";
    const said = table.spoken?.(next) ?? (next.explanation ? spoken(next.explanation) : "");
    if (!signal.aborted) announce(`${note} ${said}`.trim());
  }

  /**
   * The wallet may be a moment behind this table's own moves, so the hand itself has the last word.
   * @param {Schemas["WalletEntry"][]} entries
   */
  async function catchUp(entries) {
    doubted ||= entries.some(
      ({ reason, hand_id }) =>
        hand_id === hand?.id && (reason === "void" || (reason === "payout" && !hand?.explanation)),
    );
    draw();
    const [before, open] = [hand, activeIn(game.id)?.id];
    const id = open && open !== hand?.id ? open : doubted && hand?.id;
    if (busy || !id) return;
    const found = await loadHand(game.id, id, { signal, failures: 0 }).catch(() => null);
    if (!found || busy || hand !== before) return;
    doubted = false;
    if (found.id === hand?.id ? found.status === hand.status : found.status !== "open") return;
    take({ hand: found, elsewhere: true });
    draw();
  }

  if (hand) take({ hand, elsewhere: false });
  draw();
  tapToHurry(table.stage, signal);
  onWalletChange(catchUp, signal);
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
