// Any house game's wagers, buttons and result, around a felt.

import { render } from "../../vendor/preact.js";
import { coins } from "../core/format.js";
import { InputError } from "../core/input.js";
import { sceneOfHand } from "../tables/scene.js";
import { spoken } from "../ui/announce.js";
import { button } from "../ui/buttons.js";
import { div, Fragment, h } from "../ui/elements.js";
import { useLayoutEffect, useState } from "../ui/hooks.js";
import { asElement } from "../ui/hosting.js";
import { HowToPlay } from "../ui/how-to-play.js";
import { beginScene, pause } from "../ui/motion.js";
import { drawnChip } from "../ui/pieces.js";
import { sound } from "../ui/sound.js";
import { prompt } from "../ui/table-parts.js";
import { Offers } from "./actions.js";
import { adviceInWords, tableInWords } from "./commentary.js";
import { payList } from "./felt.js";
import { layoutOf } from "./layout.js";
import { enterNumber, SchemaForm } from "./schema-controls.js";
import { boundsOf, draftOf, fieldsOf, readDraft, tryRead } from "./schema-form.js";

/** @typedef {{house: House, fields: import("./schema-form.js").Field[]}} DockProps */

const CHIPS = [1, 5, 25, 100, 500];
const REVEAL_MS = 600;

/**
 * @param {House} house
 * @param {Felt} felt
 * @returns {HouseTable}
 */
export function genericHouse(house, felt) {
  const { game } = house;
  const fields = fieldsOf(game.options_schema);
  const side = asElement(h("div", { class: "panel stack close wide-only", tabIndex: 0 }));
  /** A hand's, which stays on show between hands. @type {Layout["pay_table"]} */
  let payouts = [];
  const usual = tryRead(() => readDraft(fields, draftOf(fields, house.options)));
  if (!(usual instanceof InputError)) house.options = usual;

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

  return {
    stage: felt.node,
    side,
    draw() {
      const { hand } = house;
      felt.draw(hand ? sceneOfHand(hand) : emptyScene());
      payouts = hand?.layout?.pay_table.length ? hand.layout.pay_table : unpaid(payouts);
      const beside = payouts.length
        ? [h("h2", {}, "Pay table"), payList(payouts)]
        : [h("h2", {}, "How to play"), h(HowToPlay, { game })];
      render(beside, side);
      render(h(Dock, { house, fields }), house.dock);
    },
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

/** @param {DockProps} props */
function Dock({ house, fields }) {
  const { game, hand, note, act } = house;
  if (!hand) return h(Wagers, { house, fields });
  if (hand.status === "open") {
    const layout = layoutOf(hand);
    const hint = game.links.advice && button("Hint", () => house.advise(adviceInWords));
    return h(
      Fragment,
      { key: hand.turn },
      prompt("Your move", note || layout.prompt),
      h(Offers, { game, layout, offers: hand.legal_actions, act }, hint),
    );
  }
  const amounts = Object.values(house.options).filter((value) => typeof value === "number");
  const again = amounts.length === 1 ? `Deal again · ${coins(amounts[0])}` : "Deal again";
  return house.ui.finished(
    fields.length > 0 && button("Change bet", house.clear),
    button(again, house.deal, "primary", { autofocus: true }),
  );
}

/** @param {DockProps} props */
function Wagers({ house, fields }) {
  const [draft, setDraft] = useState(() => draftOf(fields, house.options));
  const options = JSON.stringify(house.options);
  // The page lowers options that the player cannot afford.
  useLayoutEffect(() => {
    const entered = tryRead(() => readDraft(fields, draft));
    if (JSON.stringify(entered) !== options) setDraft(draftOf(fields, house.options));
  }, [options]);

  /** @param {Json} next */
  function change(next) {
    setDraft(next);
    const chosen = tryRead(() => readDraft(fields, next));
    if (chosen instanceof InputError) return;
    house.options = chosen;
    house.clear();
  }

  /** @param {Json} chosen */
  function send(chosen) {
    house.options = chosen;
    return house.deal();
  }

  const [only] = fields.length === 1 ? fields : [];
  const { min = 0, max = 0 } = (only && boundsOf(only.schema)) ?? {};
  const chips = CHIPS.filter((value) => value >= min && value <= max).map((value) => {
    /** @param {Event} press */
    const onClick = (press) => (enterNumber(press, only, value), sound("chips"));
    const label = `${only.schema.title} ${value}`;
    return h("button", { type: "button", "aria-label": label, onClick }, drawnChip(value));
  });
  return [
    !fields.length && prompt("Ready when you are"),
    h(
      SchemaForm,
      { fields, draft, change, send },
      chips.length > 2 && div("rack quick", chips),
      div("moves", h("button", { class: "button primary", autofocus: true }, "Deal")),
    ),
  ];
}
