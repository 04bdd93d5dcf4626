// Playing Caribbean Stud: building the ante, the choice to bet or fold, and the result.

import { announce, coins, h, lock, notify, sound, tool, ui } from "/static/js/kit.js";
import { showDeal, showEnding, showPayout } from "./animations.js";
import { adviceInWords, commentary, playedElsewhere } from "./commentary.js";
import { payTable, studFelt, studScene } from "./felt.js";

const { button, div, p, prompt } = ui;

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
    const { hand, wallet } = house;
    const short = !hand && wallet.balance < rules.min_ante * (1 + rules.reserve_antes);
    busy = false;
    options.ante ||= hand?.table?.ante ?? 0;
    ante.lock(short || hand?.status === "open");
    drawScene(sceneOf(hand));
    ui.render(ui.h(Dock, { house, ante, short, changeAnte }), dock);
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
    ui.render(prompt(waiting, "Tap the table to hurry."), dock);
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

/**
 * @typedef {object} DockProps
 * @property {StudHouse} house
 * @property {ReturnType<typeof anteBuilder>} ante
 * @property {boolean} short The player can afford no hand.
 * @property {(amount?: number) => void} changeAnte
 */

/** @param {DockProps} props */
function Dock(props) {
  const { house, ante, short, changeAnte } = props;
  const { hand } = house;
  if (!hand) return short ? house.ui.broke() : ui.h(AnteControls, props);
  if (hand.status === "open") return ui.h(BetControls, { key: hand.id, house, open: hand });
  return house.ui.finished(
    button("Change ante", () => changeAnte()),
    button(`Deal again · ${coins(ante.amount)}`, house.deal, "primary", {
      autofocus: true,
      disabled: !ante.amount,
    }),
  );
}

/** @param {DockProps} props */
function AnteControls({ house: { game, deal }, ante, changeAnte }) {
  const { chips, min_ante, reserve_antes } = game.rules;
  const { amount } = ante;
  const help = amount
    ? `Dealing also holds ${coins(amount * reserve_antes)} in reserve for your bet.`
    : "Choose a chip, then tap the ante to place it.";
  const rack = chips.map((value) => {
    const radio = ui.h("input", {
      type: "radio",
      name: "chip",
      "aria-label": `${value} chip`,
      checked: value === ante.chip,
      onInput: () => (ante.chip = value),
    });
    return ui.h("label", {}, radio, ui.chip(value));
  });
  return [
    p("dock-help", help),
    ui.h("div", { class: "rack", role: "radiogroup", "aria-label": "Chip" }, rack),
    div(
      "moves",
      button("Clear", () => changeAnte(0), "", { disabled: !amount }),
      button("Deal", deal, "primary", { disabled: amount < min_ante, autofocus: true }),
    ),
  ];
}

/** @param {{house: StudHouse, open: StudHand}} props */
function BetControls({ house: { note, act, advise }, open }) {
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
 * @param {StudRules} rules
 * @param {Json} options Its `ante` is the amount.
 * @param {(amount: number) => void} change
 */
function anteBuilder(rules, options, change) {
  options.ante ??= 0;
  const spot = h("button", { type: "button", class: "spot" });
  spot.addEventListener("click", ({ shiftKey }) => move(shiftKey ? -1 : 1));

  /** @param {1 | -1} direction */
  function move(direction) {
    const wanted = options.ante + direction * builder.chip;
    if (wanted > rules.max_ante) notify(`The largest ante is ${coins(rules.max_ante)}.`);
    sound("chips");
    change(Math.max(0, Math.min(rules.max_ante, wanted)));
  }

  const builder = {
    spot,
    less: tool("minus", "Take a chip off the ante", () => move(-1)),
    more: tool("plus", "Add a chip to the ante", () => move(1)),
    /** The one chosen from the rack. */
    chip: rules.chips[Math.floor(rules.chips.length / 2)],
    get amount() {
      return options.ante;
    },
    /** @param {boolean} locked While a hand is being played. */
    lock(locked) {
      for (const control of [spot, builder.less, builder.more]) lock(control, locked);
      spot.classList.toggle("inviting", !locked && !options.ante);
    },
  };
  return builder;
}
