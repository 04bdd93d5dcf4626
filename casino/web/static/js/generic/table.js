// The generic table: for a game with no module, and for whatever a game's module leaves out.

import { coins, percent, phrase } from "../core/format.js";
import { div, h, p } from "../ui/elements.js";
import { hosted, island } from "../ui/hosting.js";
import { Offers } from "./actions.js";
import { advance, caption, inWords, narrate, tableInWords } from "./commentary.js";
import { genericFelt } from "./felt.js";
import { cardsDealt, layoutOf, rowsOf } from "./layout.js";
import { boundsOf, fieldsOf, rangeInWords } from "./schema-form.js";

const MAX_LISTED_CARDS = 5;

/** @type {TableModule} */
export const genericTable = {
  lobby,
  felt: genericFelt,
  caption,
  myCards: (hand) =>
    rowsOf(layoutOf(hand), hand.you)
      .mine.flatMap(({ cards }) => cards)
      .slice(0, MAX_LISTED_CARDS),
  cardsDealt,
  advance,
  narrate,
  turn({ game, scene, offers, clock, act, over }) {
    const layout = layoutOf(scene);
    const controls = [
      div("turn-line", hosted(clock), h("h2", {}, "Your turn")),
      layout.prompt && p("dock-help", layout.prompt),
      h(Offers, { game, layout, offers, act }),
    ];
    return { controls: island(controls, over), spoken: tableInWords(scene) };
  },
  sidelined: () => "",
  stakes: () => "",
  stakesInWords: (stakes) =>
    Object.entries(stakes)
      .filter(([, chips]) => chips > 0)
      .map(([name, chips], n) => `${n ? inWords(name) : phrase(name)} ${coins(chips)}`)
      .join(", "),
  early: () => [],
};

/** @param {Game} game */
function lobby({ format, rules, buy_in = 0, options_schema }) {
  if (format === "room") {
    return { terms: `Buy-in ${coins(buy_in)}. Computers take any empty seats.` };
  }
  const wagers = fieldsOf(options_schema)
    .filter(({ schema }) => boundsOf(schema)?.bounded)
    .map(({ schema }) => `${schema.title} ${rangeInWords(schema)}.`);
  // `house_edge` is a known unit only in rules that also have `theoretical_return`.
  const edge = "theoretical_return" in rules && `House edge ${percent(rules.house_edge)}.`;
  return { terms: [...wagers, edge].filter(Boolean).join(" ") };
}
