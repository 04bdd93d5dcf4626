// One past hand: its replay, and the check of its deal.

import { api } from "../core/api.js";
import { moment } from "../core/words.js";
import { checkDeal } from "../fairness/report.js";
import { button, link, net } from "../ui/controls.js";
import { div, h, p } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { gameNames } from "./games.js";
import { replayer } from "./replay.js";

/** @type {View} */
export async function pastHandScreen(signal, id) {
  const [hand, replay, gameName] = await Promise.all([
    api("get", "/v1/me/hands/{id}", { path: { id }, signal }),
    api("get", "/v1/me/hands/{id}/replay", { path: { id }, signal }),
    gameNames(signal),
  ]);
  const people = hand.players.map(({ seat, name, kind }) => ({
    seat,
    name,
    computer: kind === "computer",
  }));
  const when = moment(hand.finished_at ?? hand.opened_at);
  return div(
    "page replay-page",
    div(
      "heading",
      div(
        "",
        h("h1", {}, gameName(hand.game), hand.hand_number && `, hand ${hand.hand_number}`),
        p("hint", when, " · ", hand.status === "voided" ? "Voided" : net(hand.net)),
      ),
      div(
        "row",
        link("All hands", "/history", "wide-only"),
        button([icon("shield"), "Check this deal"], () => checkDeal(hand), "primary"),
      ),
    ),
    hand.void_reason && p("closed", hand.void_reason),
    replayer(replay, { result: hand.result, people, me: hand.you }, signal),
  );
}
