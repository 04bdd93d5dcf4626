// Any house game's wagers, buttons and result, around a felt.

import { coins } from "../core/format.js";
import { closedMessage } from "../core/games.js";
import { sceneOfHand } from "../tables/scene.js";
import { button } from "../ui/controls.js";
import { howToPlay } from "../ui/dialogs.js";
import { div, h, p, paint } from "../ui/dom.js";
import { beginScene, pause } from "../ui/motion.js";
import { notify } from "../ui/notices.js";
import { chip } from "../ui/pieces.js";
import { sound } from "../ui/sound.js";
import { prompt, spoken } from "../ui/table-frame.js";
import { offerControls } from "./actions.js";
import { adviceInWords, tableInWords } from "./commentary.js";
import { payList } from "./felt.js";
import { layoutOf } from "./layout.js";
import { boundsOf, fieldsOf, InputError, schemaForm, tryRead } from "./schema-form.js";

const CHIPS = [1, 5, 25, 100, 500];
const REVEAL_MS = 600;

/**
 * @param {House} house
 * @param {Felt} felt
 * @returns {HouseTable}
 */
export function genericHouse(house, felt) {
  const { game, dock } = house;
  const fields = fieldsOf(game.options_schema);
  const side = h("div", { class: "panel stack close wide-only", tabindex: 0 });
  let turn = new AbortController();
  /** @type {Layout["pay_table"]} */
  let payouts = [];
  let wagers = schemaForm(fields, house.options);
  /** The options that `wagers` last matched, to notice when they have been lowered. */
  let syncedOptions = "";

  /** Copies the form into `house.options`. Gives an error message, or null. */
  function readWagers() {
    const chosen = tryRead(wagers.read);
    if (chosen instanceof InputError) return chosen.message;
    house.options = chosen;
    syncedOptions = JSON.stringify(chosen);
    return null;
  }

  async function deal() {
    const wrong = readWagers();
    if (wrong) notify(wrong, "trouble");
    else await house.deal();
  }

  function wagerControls() {
    const [only] = fields.length === 1 ? wagers.controls : [];
    const { min = 0, max = 0 } = (only && boundsOf(fields[0].schema)) ?? {};
    const chips = CHIPS.filter((value) => value >= min && value <= max).map((value) => {
      const onclick = () => (only.set?.(value), sound("chips"));
      const label = `${fields[0].schema.title} ${value}`;
      return h("button", { type: "button", "aria-label": label, onclick }, chip(value));
    });
    return [
      !game.enabled && p("dock-help", closedMessage(game)),
      fields.length ? wagers.node : prompt("Ready when you are"),
      chips.length > 2 && div("rack quick", chips),
      div("moves", button("Deal", deal, "primary", { autofocus: true })),
    ];
  }

  /** @param {HouseHand} open */
  function moveControls(open) {
    const layout = layoutOf(open);
    const controls = offerControls(game, layout, open.legal_actions, house.act, turn.signal);
    const hint = button("Hint", () => house.advise(adviceInWords));
    if (game.links.advice) controls[1]?.prepend(hint);
    return [prompt("Your move", house.note || layout.prompt), controls];
  }

  function resultControls() {
    const amounts = Object.values(house.options).filter((value) => typeof value === "number");
    const again = amounts.length === 1 ? `Deal again · ${coins(amounts[0])}` : "Deal again";
    return house.finished(
      fields.length > 0 && button("Change bet", house.clear),
      button(again, deal, "primary", { autofocus: true }),
    );
  }

  /** The wagers as piles on an empty table. */
  function emptyScene() {
    const facts = fields.flatMap(({ name, schema }) => {
      const chips = house.options[name];
      if (!boundsOf(schema) || !(chips > 0)) return [];
      return { label: schema.title, text: coins(chips), seat: null, chips };
    });
    return {
      ...sceneOfHand(null),
      layout: { ...layoutOf({ table: null }), facts, pay_table: unpaid(payouts) },
    };
  }

  function draw() {
    const { hand, note } = house;
    if (JSON.stringify(house.options) !== syncedOptions) {
      wagers = schemaForm(fields, house.options);
      wagers.node.addEventListener("input", () => readWagers() ?? house.clear());
      wagers.node.addEventListener("keydown", ({ key, target }) => {
        const main = dock.querySelector(".primary");
        if (key !== "Enter" || !(target instanceof HTMLInputElement)) return;
        if (main instanceof HTMLElement) main.click();
      });
      wagers.node.dataset.for = syncedOptions = JSON.stringify(house.options);
      readWagers();
    }
    felt.draw(hand ? sceneOfHand(hand) : emptyScene());
    drawSide();
    paint(dock, [hand?.id, hand?.status, hand?.turn, note, wagers.node.dataset.for], () => {
      turn.abort();
      turn = new AbortController();
      if (!hand) return wagerControls();
      return hand.status === "open" ? moveControls(hand) : resultControls();
    });
  }

  function drawSide() {
    const latest = house.hand?.layout?.pay_table;
    payouts = latest?.length ? latest : unpaid(payouts);
    paint(side, payouts, () =>
      payouts.length
        ? [h("h2", {}, "Pay table"), payList(payouts)]
        : [h("h2", {}, "How to play"), howToPlay(game)],
    );
  }

  return {
    stage: felt.node,
    side,
    draw,
    async show(hand, action) {
      beginScene();
      if (!action) felt.draw(emptyScene());
      if (hand.status !== "settled") return;
      // Show the cards before the result.
      felt.draw(sceneOfHand(hand));
      await pause(REVEAL_MS);
    },
    spoken: (hand) =>
      `${tableInWords(sceneOfHand(hand))} ${hand.explanation ? spoken(hand.explanation) : ""}`,
  };
}

/** @param {Layout["pay_table"]} payouts */
const unpaid = (payouts) => payouts.map((each) => ({ ...each, won: false }));
