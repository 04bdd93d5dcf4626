// Who has the most chips.

import { myId } from "../core/session.js";
import { coins } from "../core/words.js";
import { net } from "../ui/controls.js";
import { h, named, span } from "../ui/dom.js";

/** @typedef {Pick<Schemas["Seat"], "kind" | "player" | "name" | "stack">} Placed */

/**
 * From 1. Equal stacks share a place.
 * @param {Placed[]} all
 * @param {Placed} one
 */
export const placeOf = (all, one) => 1 + all.filter(({ stack }) => stack > one.stack).length;

/** @param {Pick<Placed, "kind" | "player" | "name"> & {covered?: boolean}} seat */
export function who({ kind, player, name, covered }) {
  const roles = [player?.id === myId() && "You", kind === "computer" && "Computer"];
  const badges = [...roles, covered && "Covered"].map((role) => role && span("badge", role));
  return span("who", named(name ?? ""), badges);
}

/**
 * @param {Placed[]} players
 * @param {number} [buyIn] Given once the match is over, to show what each won or lost.
 */
export function standingsList(players, buyIn) {
  const rows = players
    .toSorted((a, b) => b.stack - a.stack)
    .map((each) => {
      const place = placeOf(players, each);
      return h(
        "li",
        {},
        span(buyIn && place === 1 ? "place first" : "place", place),
        who(each),
        h("b", {}, coins(each.stack)),
        buyIn !== undefined && net(each.stack - buyIn),
      );
    });
  return h("ol", { class: "roster standings", "aria-label": "Standings" }, rows);
}
