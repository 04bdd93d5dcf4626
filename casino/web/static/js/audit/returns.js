// Each house game's return.

import { api } from "../core/api.js";
import { coins, percent } from "../core/words.js";
import { gameNames } from "../history/games.js";
import { div, h, p } from "../ui/dom.js";
import { facts } from "../ui/lists.js";
import { desk, forStaff } from "./desk.js";

export const returnsScreen = forStaff(async (staff) => {
  const [{ items }, gameName] = await Promise.all([
    api("get", "/v1/audit/returns", { ...staff, patient: true }),
    gameNames(staff.signal),
  ]);
  const panels = items.map((each) =>
    div("panel stack totals", h("h2", {}, gameName(each.game)), gameReturn(each)),
  );
  return desk("Returns", panels);
});

/** @param {Schemas["GameReturn"]} game */
function gameReturn(game) {
  const { observed_return: observed, theoretical_return: theoretical, interval } = game;
  return [
    facts([
      ["Observed return", observed === null ? "None yet" : percent(observed)],
      ["Theoretical return", theoretical === null ? "Unknown" : percent(theoretical)],
      ["Hands", coins(game.hands)],
      ["Wagered", coins(game.wagered)],
      ["Paid", coins(game.paid)],
    ]),
    interval &&
      p(
        `verdict ${game.within_interval ? "passed" : "partial"}`,
        `${game.within_interval ? "Within" : "Outside"} the range that luck alone would give: `,
        `${percent(interval.low)} to ${percent(interval.high)}, `,
        `at ${Number((interval.confidence * 100).toFixed(2))}% confidence.`,
      ),
    p("", game.note),
    game.strategy && p("hint", game.strategy),
  ];
}
