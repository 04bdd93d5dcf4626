// One past hand: its replay, and the check of its deal.

import { api } from "../core/api.js";
import { dateTime } from "../core/format.js";
import { gameNamer, loadGames } from "../core/games.js";
import { showScreen } from "../core/router.js";
import { onWalletChange } from "../core/wallet.js";
import { checkDeal } from "../fairness/check-dialog.js";
import { copyableId } from "../ui/clipboard.js";
import { backHeading, button, net } from "../ui/controls.js";
import { div, h, p } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { replayView } from "./replay.js";

/** @type {View} */
export async function pastHandScreen(signal, id) {
  onWalletChange((entries) => {
    if (entries.some(({ reason, hand_id }) => reason === "void" && hand_id === id)) showScreen();
  }, signal);
  const [hand, replay, games] = await Promise.all([
    api("get", "/v1/me/hands/{id}", { path: { id }, signal }),
    api("get", "/v1/me/hands/{id}/replay", { path: { id }, signal }),
    loadGames(signal),
  ]);
  const game = games.find((each) => each.id === hand.game);
  const { explanation } = hand;
  const voided = hand.status === "voided";
  const when = dateTime(hand.finished_at ?? hand.opened_at);
  const summary = {
    result: voided ? null : hand.result,
    explanation,
    seats: hand.players,
    me: hand.you,
  };
  return div(
    "page replay-page",
    backHeading(
      "/history",
      div(
        "",
        h("h1", {}, gameNamer(games)(hand.game), hand.hand_number && `, hand ${hand.hand_number}`),
        p("hint", when, " · ", voided ? "Voided" : [net(hand.net), hand.for_chips && " chips"]),
      ),
      button([icon("shield"), "Check this deal"], () => checkDeal(hand, game), "primary"),
    ),
    voided && p("closed", explanation?.lines.join(" ")),
    await replayView(game, replay, summary, signal),
    copyableId("Hand id", hand.id),
  );
}
