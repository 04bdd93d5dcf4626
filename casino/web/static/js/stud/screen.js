// Playing Caribbean Stud.

import { api, refusedWith } from "../core/api.js";
import { loadWallet, onWalletChange, refreshWallet } from "../core/wallet.js";
import { cardName, cardNames, coins } from "../core/words.js";
import { purse } from "../screens/masthead.js";
import { button, link, tool } from "../ui/controls.js";
import { openHowToPlay } from "../ui/dialogs.js";
import { div, fill, h, p, paint } from "../ui/dom.js";
import { tapToHurry } from "../ui/motion.js";
import { announce, notify } from "../ui/notices.js";
import { sound } from "../ui/sound.js";
import { prompt, tableBar } from "../ui/table.js";
import { anteBuilder } from "./ante.js";
import { payTable, studFelt, studScene } from "./felt.js";
import { act, deal, loadAdvice, loadHand } from "./moves.js";
import { adviceInWords, studVerdict } from "./result.js";
import { showDeal, showEnding, showPayout } from "./show.js";

/** @type {View} */
export async function studScreen(signal) {
  const [game, me] = await Promise.all([
    api("get", "/v1/games/{game}", { path: { game: "caribbean-stud" }, signal }),
    api("get", "/v1/me", { signal }),
    loadWallet(),
  ]);
  if (game.id !== "caribbean-stud") throw new Error(`Asked for Stud, and got ${game.id}.`);
  const open = me.active.find((activity) => activity.game === game.id);
  return studTable(game, open ? await loadHand(open.id) : null, signal);
}

/**
 * @param {Schemas["CaribbeanStudGame"]} game
 * @param {StudHand | null} hand The one on the table; null while the ante is being built.
 * @param {AbortSignal} signal
 */
function studTable(game, hand, signal) {
  const { rules } = game;
  const ante = anteBuilder(rules, changeAnte);
  const felt = studFelt(ante.spot);
  const pays = payTable(rules);
  const dock = h("section", { class: "dock", "aria-label": "Your move" });
  const balance = div("narrow-only", purse());
  /** @type {string | null | undefined} */
  let commitment;
  let advice = "";
  let busy = false;

  /** @param {import("./felt.js").StudScene} scene */
  function drawScene(scene) {
    felt.draw(scene, `Dealer qualifies with ${rules.qualifier.name} or better`);
    pays.draw(scene);
  }

  /** @param {StudHand | null} shown */
  function sceneOf(shown) {
    const reserve = ante.amount * rules.reserve_antes;
    if (!shown?.table) return { ante: ante.amount, bet: 0, reserve, table: null, result: null };
    const result = shown.status === "settled" ? shown.result : null;
    return studScene(shown.table, result, shown.status === "open" ? reserve : 0);
  }

  function draw() {
    ante.lock(busy || hand?.status === "open");
    drawScene(sceneOf(hand));
    paint(dock, [hand?.id, hand?.status, ante.amount, advice], () => {
      if (!hand) return building();
      return hand.status === "open" ? deciding(hand) : finished(hand);
    });
  }

  function building() {
    const { amount } = ante;
    const reserve = coins(amount * rules.reserve_antes);
    const help = amount
      ? `Dealing also holds ${reserve} in reserve for your bet.`
      : "Choose a chip, then tap the ante to place it.";
    return [
      p("dock-help", help),
      ante.rack,
      div(
        "moves",
        button("Clear", () => changeAnte(0), "", { disabled: !amount }),
        button("Deal", dealHand, "primary", { disabled: amount < rules.min_ante, autofocus: true }),
      ),
    ];
  }

  /** @param {StudHand} open */
  function deciding(open) {
    const moves = open.legal_actions.toReversed().map((offer) => {
      if (offer.type === "fold") return button("Fold", () => decide(open, "fold"), "danger");
      if (offer.type !== "bet") return null;
      const label = `Bet ${coins(offer.amount)}`;
      return button(label, () => decide(open, "bet"), "primary", { autofocus: true });
    });
    const help = advice || "Bet your reserve to see the dealer's hand, or fold and lose the ante.";
    const hint = button("Hint", () => advise(open));
    return [prompt("Bet or fold?", help), div("moves", hint, moves)];
  }

  /** @param {StudHand} over */
  function finished(over) {
    const { headline, why, won } = studVerdict(over);
    const again = { autofocus: true, disabled: !ante.amount };
    return [
      prompt(headline, why, won),
      div(
        "moves",
        link("Review", `/history/hands/${over.id}`),
        button("Change ante", () => changeAnte()),
        button(`Deal again · ${coins(ante.amount)}`, dealHand, "primary", again),
      ),
    ];
  }

  function changeAnte(amount = ante.amount) {
    if (busy) return;
    ante.amount = amount;
    hand = null;
    draw();
    announce(`Ante ${coins(amount)}.`);
  }

  /** @param {() => Promise<void>} move Bet and Fold are two buttons, but only one may be sent. */
  async function exclusively(move) {
    if (busy) return;
    busy = true;
    ante.lock(true);
    try {
      await move();
    } finally {
      busy = false;
      draw();
      refreshWallet();
    }
  }

  async function dealHand() {
    try {
      await exclusively(async () => {
        const dealt = await deal(ante.amount, commitment);
        drawScene(sceneOf(null));
        take(dealt);
        draw();
        showDeal(felt.parts);
      });
    } catch (error) {
      if (!refusedWith(error, "insufficient_coins")) throw error;
      const most = error.problem.largest_affordable?.ante ?? 0;
      changeAnte(most);
      const next = most
        ? `It is now ${coins(most)}, the most you can.`
        : "Your wallet has a daily gift.";
      notify(`You cannot afford that ante and its reserve. ${next}`, "trouble");
    }
  }

  /**
   * @param {StudHand} open
   * @param {"bet" | "fold"} type
   */
  async function decide(open, type) {
    await exclusively(async () => {
      const over = await act(open, type);
      const waiting = type === "bet" ? "The dealer shows…" : "You fold";
      paint(dock, waiting, () => prompt(waiting, "Tap the table to hurry."));
      if (over.status === "settled") await showEnding(felt.parts, drawScene, sceneOf(over));
      take(over);
      draw();
      showPayout(felt.parts);
      sound(studVerdict(over).won ? "win" : "lose");
    });
  }

  /** @param {StudHand} open */
  async function advise(open) {
    const given = await loadAdvice(open);
    if (hand !== open || busy) return;
    advice = adviceInWords(given, ante.amount);
    announce(advice);
    draw();
  }

  /** @param {StudHand} next */
  function take(next) {
    hand = next;
    commitment = next.next_commitment;
    ante.amount = next.table?.ante ?? ante.amount;
    advice = "";
    announce(commentary(next));
  }

  if (hand) take(hand);
  draw();
  felt.antePlace.prepend(ante.less);
  felt.antePlace.append(ante.more);
  tapToHurry(felt.node, signal);
  onWalletChange(() => fill(balance, purse()), signal);
  const help = tool("help", "How to play", () => openHowToPlay(game));
  return div(
    "play stud",
    tableBar(game.name, "Play money", balance, help),
    felt.node,
    div("side", pays.node),
    dock,
  );
}

/** @param {StudHand} hand */
function commentary(hand) {
  const { table, result } = hand;
  const dealers = table?.dealer_cards.filter((card) => card !== null) ?? [];
  if (hand.status === "open" && table) {
    const mine = `You have ${cardNames(table.player_cards)}: ${table.player_hand?.description}.`;
    return `${mine} The dealer shows the ${cardName(dealers[0])}. Bet or fold?`;
  }
  const { headline, why } = studVerdict(hand);
  const shown = result?.dealer_hand;
  const reveal = shown ? `The dealer has ${cardNames(dealers)}: ${shown.description}. ` : "";
  return `${reveal}${why} ${headline}.`;
}
