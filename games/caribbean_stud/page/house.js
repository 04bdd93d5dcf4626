// Playing Caribbean Stud.

import { announce, coins, paint, prompt } from "/static/js/kit.js";
import { showDeal, showEnding, showPayout } from "./animations.js";
import { anteBuilder } from "./ante.js";
import { commentary, playedElsewhere } from "./commentary.js";
import { anteControls, betControls, resultControls } from "./dock.js";
import { payTable, studFelt, studScene } from "./felt.js";

/**
 * @param {StudHouse} house
 * @returns {HouseTable}
 */
export function studHouse(house) {
  const { game, dock, options } = house;
  const { rules } = game;
  const ante = anteBuilder(rules, options, changeAnte);
  const felt = studFelt(ante.spot);
  const pays = payTable(rules);
  let busy = false;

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
    const { hand, note, wallet } = house;
    const short = !hand && wallet.balance < rules.min_ante * (1 + rules.reserve_antes);
    busy = false;
    options.ante ||= hand?.table?.ante ?? 0;
    ante.lock(short || hand?.status === "open");
    drawScene(sceneOf(hand));
    paint(dock, [hand?.id, hand?.status, ante.amount, note, short && [wallet.gift_due]], () => {
      if (!hand) return short ? house.broke() : anteControls(house, ante, changeAnte);
      if (hand.status === "open") return betControls(house, hand);
      return resultControls(house, ante.amount, changeAnte);
    });
  }

  function changeAnte(amount = ante.amount) {
    if (busy) return;
    options.ante = amount;
    house.clear();
    announce(`Ante ${coins(amount)}.`);
  }

  /** @type {HouseTable["show"]} */
  const show = async (hand, action) => {
    if (!action) {
      drawScene(sceneOf(null));
      return () => showDeal(felt.parts);
    }
    if (hand.status !== "settled") return;
    const waiting = action.type === "bet" ? "The dealer shows…" : "You fold";
    paint(dock, waiting, () => prompt(waiting, "Tap the table to hurry."));
    await showEnding(felt.parts, drawScene, sceneOf(hand));
    return () => showPayout(felt.parts);
  };

  felt.antePlace.prepend(ante.less);
  felt.antePlace.append(ante.more);
  return {
    stage: felt.node,
    side: pays.node,
    draw,
    lock: () => ante.lock((busy = true)),
    show,
    spoken: commentary,
    elsewhere: playedElsewhere,
    lowered: (largest) =>
      `You cannot afford that ante and its reserve. It is now ${coins(largest.ante)}, the most you can.`,
  };
}
