// Playing Caribbean Stud: building the ante, the choice to bet or fold, and the result.

import {
  announce,
  button,
  chip,
  coins,
  div,
  h,
  lock,
  notify,
  p,
  paint,
  prompt,
  sound,
  tool,
} from "/static/js/kit.js";
import { showDeal, showEnding, showPayout } from "./animations.js";
import { adviceInWords, commentary, playedElsewhere } from "./commentary.js";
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

/** @typedef {(amount?: number) => void} ChangeAnte */

/**
 * @param {StudHouse} house
 * @param {{amount: number, rack: HTMLElement}} ante
 * @param {ChangeAnte} changeAnte
 */
function anteControls({ game: { rules }, deal }, { amount, rack }, changeAnte) {
  const help = amount
    ? `Dealing also holds ${coins(amount * rules.reserve_antes)} in reserve for your bet.`
    : "Choose a chip, then tap the ante to place it.";
  return [
    p("dock-help", help),
    rack,
    div(
      "moves",
      button("Clear", () => changeAnte(0), "", { disabled: !amount }),
      button("Deal", deal, "primary", { disabled: amount < rules.min_ante, autofocus: true }),
    ),
  ];
}

/**
 * @param {StudHouse} house
 * @param {StudHand} open
 */
function betControls({ note, act, advise }, open) {
  const choices = [...open.legal_actions].reverse().map(({ type, amount }) => {
    if (type === "fold") return button("Fold", () => act({ type }), "danger");
    if (type !== "bet") return null;
    return button(`Bet ${coins(amount)}`, () => act({ type }), "primary", { autofocus: true });
  });
  const help = note || "Bet your reserve to see the dealer's hand, or fold and lose the ante.";
  const hint = button("Hint", () => advise((given) => adviceInWords(given, open.table?.ante ?? 0)));
  return [prompt("Bet or fold?", help), div("moves", hint, choices)];
}

/**
 * @param {StudHouse} house
 * @param {number} ante
 * @param {ChangeAnte} changeAnte
 */
const resultControls = (house, ante, changeAnte) =>
  house.finished(
    button("Change ante", () => changeAnte()),
    button(`Deal again · ${coins(ante)}`, house.deal, "primary", {
      autofocus: true,
      disabled: !ante,
    }),
  );

/**
 * @param {StudRules} rules
 * @param {Json} options Its `ante` is the amount.
 * @param {(amount: number) => void} change
 */
function anteBuilder(rules, options, change) {
  options.ante ??= 0;
  let chosen = rules.chips[Math.floor(rules.chips.length / 2)];

  const spot = h("button", { type: "button", class: "spot" });
  spot.addEventListener("click", ({ shiftKey }) => move(shiftKey ? -chosen : chosen));
  const less = tool("minus", "Take a chip off the ante", () => move(-chosen));
  const more = tool("plus", "Add a chip to the ante", () => move(chosen));
  const chips = rules.chips.map((value) => {
    const onchange = () => (chosen = value);
    const props = { type: "radio", name: "chip", checked: value === chosen, onchange };
    return h("label", {}, h("input", { ...props, "aria-label": `${value} chip` }), chip(value));
  });
  const rack = h("div", { class: "rack", role: "radiogroup", "aria-label": "Chip" }, chips);

  /** @param {number} by */
  function move(by) {
    const wanted = options.ante + by;
    if (wanted > rules.max_ante) notify(`The largest ante is ${coins(rules.max_ante)}.`);
    sound("chips");
    change(Math.max(0, Math.min(rules.max_ante, wanted)));
  }

  return {
    spot,
    less,
    more,
    rack,
    get amount() {
      return options.ante;
    },
    /** @param {boolean} locked While a hand is being played. */
    lock(locked) {
      for (const control of [spot, less, more]) lock(control, locked);
      spot.classList.toggle("inviting", !locked && !options.ante);
    },
  };
}
