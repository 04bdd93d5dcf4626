// The frame around the console's screens, and the pieces that several of them use.

import { staffArea } from "../audit/staff-page.js";
import { backHeading, field, form, submitButton, textLink } from "../ui/controls.js";
import { div, h, named } from "../ui/dom.js";

export const MAX_QUERY = 200;

export const { withToken: forOperator, page: consolePage } = staffArea({
  role: "operator",
  title: "Console",
  lead: "See who is playing, and look after them.",
  submitLabel: "Open the console",
  wrongToken: "That is not a valid operator's token.",
  tabs: [
    ["Now", "/operator"],
    ["Players", "/operator/players"],
    ["Rooms", "/operator/rooms"],
    ["Hands", "/operator/hands"],
  ],
});

/**
 * The screen of one player, room or hand.
 * @param {string} list Where Back leads, if they came straight here.
 * @param {Child} title
 * @param {...Child} children
 */
export const detailPage = (list, title, ...children) =>
  div("page narrow audit subject", backHeading(list, title), children);

/**
 * @param {string} title
 * @param {...Child} children
 */
export const section = (title, ...children) =>
  h("section", { class: "stack close", "aria-label": title }, h("h2", {}, title), children);

/**
 * @param {string} label
 * @param {string} verb
 * @param {(text: string) => unknown} find
 * @param {import("../ui/dom.js").Props} props
 */
export function searchBox(label, verb, find, props) {
  const typing = { spellcheck: "false", autocapitalize: "off", autocomplete: "off" };
  const box = h("input", { type: "search", maxlength: MAX_QUERY, ...typing, ...props });
  const line = div("search-box", field(label, box), submitButton(verb));
  return div(
    "panel",
    form(() => find(box.value.trim()), line),
  );
}

/** @param {{id: string, name: string}} player */
export const playerLink = ({ id, name }) => textLink(`/operator/players/${id}`, named(name));

/** @typedef {{player: {id: string, name: string} | null}} Occupant */

/** @param {Occupant[]} seats */
export const peopleIn = (seats) => seats.flatMap(({ player }) => (player ? [player] : []));

/** @param {Occupant[]} seats */
export function namesIn(seats) {
  const names = peopleIn(seats).map(({ name }, place) => [place > 0 && ", ", named(name)]);
  return names.length ? names : "Nobody named";
}
