// A cash game's ledger: what each person bought, has or took away, and is up or down.

import { coins, signed } from "../core/format.js";
import { myId } from "../core/session.js";
import { net } from "../ui/controls.js";
import { div, h, span } from "../ui/dom.js";
import { playerLabel } from "./standings.js";

/**
 * @param {Schemas["LedgerRow"][]} ledger
 * @param {Schemas["Seat"][]} [seats] While the game runs.
 */
export function ledgerList(ledger, seats) {
  const rows = ledger.map((row) => {
    const { player, bought_in, cashed_out, stack, voids, owed, written_off, net: sum } = row;
    const here = seats?.some((seat) => seat.player?.id === player.id);
    const figures = [
      `Bought ${coins(bought_in)}`,
      here && `Has ${coins(stack)}`,
      (cashed_out > 0 || !here) && `Took ${coins(cashed_out)}`,
      voids !== 0 && `Voids ${signed(voids)}`,
      owed > 0 && `Owes ${coins(owed)}`,
      written_off > 0 && `Let off ${coins(written_off)}`,
    ].filter(Boolean);
    const name = playerLabel(
      { kind: "human", player, name: player.name },
      seats && !here && "Left",
    );
    const parts = figures.flatMap((words, n) => [n > 0 && " · ", span("figure", words)]);
    return h("li", {}, div("member", name, span("hint", parts)), net(sum));
  });
  return h("ol", { class: "roster standings ledger", "aria-label": "Ledger" }, rows);
}

/** @param {Schemas["LedgerRow"][]} ledger Such as `You are 200 up`. */
export function ledgerVerdict(ledger, verb = "are") {
  const sum = ledger.find(({ player }) => player.id === myId())?.net;
  if (sum === undefined) return null;
  return `You ${verb} ${sum ? `${coins(Math.abs(sum))} ${sum > 0 ? "up" : "down"}` : "level"}`;
}
