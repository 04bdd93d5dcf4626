// The Caribbean Stud table. It draws a hand, live or replayed, and decides nothing.

import { coins, div, h, layCards, net, p, paint, pile, span, stake } from "/static/js/kit.js";

/**
 * @typedef {object} StudScene
 * @property {number} ante
 * @property {number} bet
 * @property {number} reserve
 * @property {Schemas["CaribbeanStudTable"] | null} table
 * @property {Schemas["CaribbeanStudResult"] | null} result
 */

/** @param {HTMLElement} [anteSpot] A button, where the player builds the ante. */
export function studFelt(anteSpot = div("spot")) {
  const parts = {
    shoe: div("shoe"),
    dealer: h("div", { class: "cards five", role: "group", "aria-label": "Dealer's cards" }),
    player: h("div", { class: "cards five", role: "group", "aria-label": "Player's cards" }),
    ante: anteSpot,
    bet: div("spot"),
    reserve: div("reserve"),
    wagers: div("wagers"),
  };
  const [dealerHand, playerHand] = [p("caption"), p("caption")];
  const antePlace = div("ante-place", parts.ante);
  parts.wagers.append(antePlace, parts.bet, parts.reserve);
  const cloth = div(
    "stud-felt cloth",
    parts.shoe,
    div("holding", dealerHand, parts.dealer),
    parts.wagers,
    div("holding", parts.player, playerHand),
  );

  /**
   * @param {StudScene} scene
   * @param {string} idle What the dealer's caption says until the cards are shown.
   */
  function draw({ ante, bet, reserve, table, result }, idle) {
    layCards(parts.dealer, table?.dealer_cards ?? []);
    layCards(parts.player, table?.player_cards ?? []);
    parts.player.classList.toggle("folded", result?.outcome === "fold");
    const shown = result?.dealer_hand?.description;
    dealerHand.textContent = shown ? `Dealer: ${shown}` : idle;
    playerHand.textContent = table?.player_hand?.description ?? "";
    dealerHand.className = `caption ${result?.outcome === "lose" ? "winning" : shown ? "made" : ""}`;
    playerHand.className = `caption ${result && result.net > 0 ? "winning" : "made"}`;
    drawSpot(parts.ante, "Ante", ante, result?.wagers.find(({ name }) => name === "ante")?.net);
    drawSpot(parts.bet, "Bet", bet, result?.wagers.find(({ name }) => name === "bet")?.net);
    paint(parts.reserve, reserve, () => [
      stake(reserve) || span("stake", "0"),
      span("", "Your reserve"),
    ]);
  }

  return { node: div("stage", cloth), antePlace, parts, draw };
}

/**
 * @param {HTMLElement} spot
 * @param {string} name
 * @param {number} amount
 * @param {number | undefined} won Once settled.
 */
function drawSpot(spot, name, amount, won) {
  spot.classList.toggle("lost", won !== undefined && won < 0);
  paint(spot, [amount, won], () => [
    amount > 0 && span("spot-chips", pile(amount), won !== undefined && won > 0 && pile(won)),
    span("spot-name", name, amount > 0 && [" ", h("b", {}, coins(amount))]),
    won !== undefined && span("spot-net", won ? net(won) : "Returned"),
  ]);
}

/**
 * @param {Schemas["CaribbeanStudTable"]} table
 * @param {Schemas["CaribbeanStudResult"] | null} result
 * @param {number} reserve What the bet would be, while the hand is open.
 * @returns {StudScene}
 */
export function studScene(table, result, reserve) {
  const bet = result?.wagers.find(({ name }) => name === "bet")?.amount ?? 0;
  return { ante: table.ante, bet, reserve: result ? 0 : reserve, table, result };
}

/** @param {StudRules} rules */
export function payTable({ pay_table }) {
  const rows = pay_table.map(({ name, pays }) =>
    h("li", {}, span("", name), h("b", {}, pays, span("to-one", " to 1"))),
  );
  return {
    node: h(
      "section",
      { class: "pay-table", "aria-label": "Pay table" },
      h("h2", {}, "A winning bet pays"),
      h("ol", {}, rows),
    ),
    /**
     * Outlines the row that the player holds, and lights it once it has paid.
     * @param {StudScene} scene
     */
    draw({ table, result }) {
      const category = result ? null : table?.player_hand?.category;
      pay_table.forEach(({ hand }, place) => {
        rows[place].classList.toggle("held", hand === category);
        rows[place].ariaCurrent = hand === result?.pay_row?.hand ? "true" : null;
      });
    },
  };
}
