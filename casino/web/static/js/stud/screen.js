// Playing Caribbean Stud.

import { api, refusedWith, Unreachable } from "../core/api.js";
import { myId } from "../core/session.js";
import { remembered } from "../core/storage.js";
import { activeIn, holdWallet, loadWallet, onWalletChange, wallet } from "../core/wallet.js";
import { coins } from "../core/words.js";
import { purse } from "../screens/masthead.js";
import { giftOffer } from "../screens/wallet.js";
import { tool } from "../ui/controls.js";
import { openHowToPlay } from "../ui/dialogs.js";
import { div, focusOn, h, paint } from "../ui/dom.js";
import { tapToHurry } from "../ui/motion.js";
import { announce, notify, untilCoinsChange } from "../ui/notices.js";
import { sound } from "../ui/sound.js";
import { prompt, tableBar } from "../ui/table.js";
import { anteBuilder } from "./ante.js";
import { adviceInWords, commentary, playedElsewhere } from "./commentary.js";
import { broke, building, deciding, finished } from "./dock.js";
import { payTable, studFelt, studScene } from "./felt.js";
import { act, deal, loadAdvice, loadHand } from "./moves.js";
import { showDeal, showEnding, showPayout } from "./show.js";

/** The table as this tab left it, for Back and a reload. */
const leftAs = () => remembered(`stud.${myId()}`, { ante: 0, hand: "" }, "sessionStorage");

/** @type {View} */
export async function studScreen(signal) {
  const [game] = await Promise.all([
    api("get", "/v1/games/{game}", { path: { game: "caribbean-stud" }, signal }),
    loadWallet(signal),
  ]);
  if (game.id !== "caribbean-stud") throw new Error(`Asked for Stud, and got ${game.id}.`);
  const id = activeIn(game.id)?.id ?? leftAs().get().hand;
  /** @param {unknown} error */
  const forget = (error) => (refusedWith(error, "not_found") ? null : Promise.reject(error));
  return studTable(game, id ? await loadHand(id, { signal }).catch(forget) : null, signal);
}

/**
 * @param {Schemas["CaribbeanStudGame"]} game
 * @param {StudHand | null} hand The one on the table; null while the ante is being built.
 * @param {AbortSignal} signal
 */
function studTable(game, hand, signal) {
  const { rules } = game;
  const [memory, gift] = [leftAs(), giftOffer(signal)];
  const ante = anteBuilder(rules, changeAnte);
  const felt = studFelt(ante.spot);
  const pays = payTable(rules);
  const dock = h("section", { class: "dock", "aria-label": "Your move" });
  const balance = div("narrow-only");
  const moves = { deal: dealHand, changeAnte, decide, advise };
  /** @type {string | null | undefined} */
  let commitment;
  let note = "";
  let busy = false;
  /** A move got no answer, so a surprise may be this table's own doing. */
  let unanswered = false;
  /** The wallet says that the hand on the table has ended or been voided since it was read. */
  let doubted = false;

  /** @param {import("./felt.js").StudScene} scene */
  function drawScene(scene) {
    felt.draw(scene, `Dealer qualifies with ${rules.qualifier.name} or better`);
    pays.draw(scene);
  }

  /** @param {StudHand | null} shown */
  function sceneOf(shown) {
    const reserve = (shown?.table?.ante ?? ante.amount) * rules.reserve_antes;
    if (!shown?.table) return { ante: ante.amount, bet: 0, reserve, table: null, result: null };
    const result = shown.status === "settled" ? shown.result : null;
    return studScene(shown.table, result, shown.status === "open" ? reserve : 0);
  }

  function draw() {
    const { balance: held = Infinity, gift_due } = wallet() ?? {};
    const short = !hand && held < rules.min_ante * (1 + rules.reserve_antes);
    paint(balance, [held, gift_due], purse);
    if (busy) return;
    memory.set({ ante: ante.amount, hand: hand?.id ?? "" });
    ante.lock(short || hand?.status === "open");
    drawScene(sceneOf(hand));
    dock.dataset.means = hand?.id ?? "";
    paint(dock, [hand?.id, hand?.status, ante.amount, note, short && [gift_due]], () => {
      if (!hand) return short ? broke(gift) : building(rules, ante, moves);
      if (hand.status === "open") return deciding(hand, note, moves);
      return finished(hand, note, ante.amount, moves);
    });
  }

  function changeAnte(amount = ante.amount) {
    if (busy) return;
    ante.amount = amount;
    hand = null;
    draw();
    announce(`Ante ${coins(amount)}.`);
  }

  /** @param {() => Promise<() => void>} move Gives what to show once the table is redrawn. */
  async function exclusively(move) {
    // Bet and Fold are two buttons, but only one may be sent.
    if (busy) return;
    busy = true;
    ante.lock(true);
    let flourish;
    try {
      flourish = await holdWallet(move);
      unanswered = false;
    } catch (error) {
      unanswered ||= error instanceof Unreachable;
      throw error;
    } finally {
      busy = false;
      draw();
    }
    focusOn(dock);
    flourish();
    catchUp([]);
  }

  async function dealHand() {
    try {
      await exclusively(async () => {
        const dealt = await deal(ante.amount, commitment);
        drawScene(sceneOf(null));
        take(dealt);
        return () => showDeal(felt.parts);
      });
    } catch (error) {
      if (!refusedWith(error, "insufficient_coins")) throw error;
      await loadWallet(signal);
      const most = error.problem.largest_affordable?.ante ?? 0;
      changeAnte(most);
      const lowered = `You cannot afford that ante and its reserve. It is now ${coins(most)}, the most you can.`;
      if (most) untilCoinsChange(notify(lowered, "trouble"));
    }
  }

  /**
   * @param {StudHand} open
   * @param {"bet" | "fold"} type
   */
  function decide(open, type) {
    return exclusively(async () => {
      const played = await act(open, type);
      const { hand: over, elsewhere } = played;
      if (over.status === "settled" && !elsewhere) {
        const waiting = type === "bet" ? "The dealer shows…" : "You fold";
        paint(dock, waiting, () => prompt(waiting, "Tap the table to hurry."));
        await showEnding(felt.parts, drawScene, sceneOf(over));
      }
      take(played);
      return () => {
        showPayout(felt.parts);
        sound((over.explanation?.net ?? 0) > 0 ? "win" : "lose");
      };
    });
  }

  /** @param {StudHand} open */
  async function advise(open) {
    const given = await loadAdvice(open);
    if (hand !== open || busy) return;
    note = adviceInWords(given, open.table?.ante ?? 0);
    announce(note);
    draw();
  }

  /** @param {import("./moves.js").Played} played */
  function take({ hand: next, elsewhere }) {
    [hand, commitment, doubted] = [next, next.next_commitment, false];
    ante.amount ||= next.table?.ante ?? 0;
    note = elsewhere && !unanswered ? playedElsewhere(next) : "";
    if (!signal.aborted) announce(`${note} ${commentary(next)}`.trim());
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
    const found = await loadHand(id, { signal, failures: 0 }).catch(() => null);
    if (!found || busy || hand !== before) return;
    doubted = false;
    if (found.id === hand?.id ? found.status === hand.status : found.status !== "open") return;
    take({ hand: found, elsewhere: true });
    draw();
  }

  ante.amount = memory.get().ante;
  if (hand) take({ hand, elsewhere: false });
  draw();
  felt.antePlace.prepend(ante.less);
  felt.antePlace.append(ante.more);
  tapToHurry(felt.node, signal);
  onWalletChange(catchUp, signal);
  const help = tool("help", "How to play", () => openHowToPlay(game));
  return div(
    "play stud",
    tableBar(game.name, "Play money", balance, help),
    felt.node,
    div("side", pays.node),
    dock,
  );
}
