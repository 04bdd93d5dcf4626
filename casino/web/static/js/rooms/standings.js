// Who has the most chips.

import { coins, ordinal, plural } from "../core/format.js";
import { myId } from "../core/session.js";
import { net } from "../ui/controls.js";
import { div, h, named, p, span } from "../ui/dom.js";

/** @typedef {Pick<Schemas["Seat"], "kind" | "player" | "name" | "stack"> & Partial<Pick<Schemas["Standing"], "net" | "place" | "prize">>} Placed */
/** @typedef {Pick<Schemas["Standing"], "written_off">} WriteOff */

/**
 * From 1. Equal stacks share a place.
 * @param {Placed[]} all
 * @param {Placed} one
 */
const placeOf = (all, one) =>
  one.place ?? 1 + all.filter((each) => score(each) > score(one)).length;

/** @param {Placed[]} all Nobody has a place until somebody is ahead. */
const allTied = (all) => all.every((each) => score(each) === score(all[0]));

/**
 * Such as `2nd`, or `Joint 1st`.
 * @param {Placed[]} all
 */
export function myPlace(all) {
  const mine = all.find(({ player }) => player?.id === myId());
  if (!mine || allTied(all)) return null;
  const shared = all.some((each) => each !== mine && score(each) === score(mine));
  return `${shared ? "Joint " : ""}${ordinal(placeOf(all, mine))}`;
}

/** @param {Placed[]} all Of a finished match. */
export function matchVerdict(all) {
  if (allTied(all)) return "Nobody won or lost";
  const place = myPlace(all)?.toLowerCase().replace("1st", "first");
  return place ? `You came ${place}` : "You were not in it";
}

/** @param {Placed} placed A void can take a net lower than an empty stack shows. */
const score = (placed) => (placed.place ? -placed.place : (placed.net ?? placed.stack));

/** @param {{voided_hands: number, standings?: WriteOff[] | null, ledger?: WriteOff[] | null}} match */
export function voidNote({ voided_hands: count, standings, ledger }) {
  const unpaid = (ledger ?? standings ?? []).reduce(
    (sum, each) => sum + (each.written_off ?? 0),
    0,
  );
  const hands =
    count === 1 ? "One hand was voided, and counts" : `${count} hands were voided, and count`;
  const but = unpaid ? `, but for ${coins(unpaid)} of winnings that could not be repaid` : "";
  return count > 0 && p("hint", `${hands} for nothing here${but}.`);
}

/**
 * @param {Pick<Placed, "kind" | "player" | "name"> & {covered?: boolean}} seat
 * @param {string | false} [badge]
 */
export function playerLabel({ kind, player, name, covered }, badge) {
  const roles = [player?.id === myId() && "You", kind === "computer" && "Computer"];
  const badges = [...roles, covered && "Covered", badge].map((role) => role && span("badge", role));
  return span("who", named(name ?? ""), badges);
}

/**
 * Once the match is over, it shows what each won or lost, in coins.
 * @param {Placed[]} players
 */
export function standingsList(players) {
  const rows = [...players]
    .sort((a, b) => score(b) - score(a))
    .map((each) => {
      const place = placeOf(players, each);
      return h(
        "li",
        {},
        span(
          (each.net ?? 0) > 0 && place === 1 ? "place first" : "place",
          allTied(players) ? "–" : place,
        ),
        each.prize
          ? div("member", playerLabel(each), span("hint", `Prize: ${plural(each.prize, "coin")}`))
          : playerLabel(each),
        each.prize === undefined && h("b", {}, each.place ? "Out" : coins(each.stack)),
        each.net !== undefined && net(each.net),
      );
    });
  return h("ol", { class: "roster standings", "aria-label": "Standings" }, rows);
}
