// The frame around the console's screens, and the pieces that several of them use.

import { staffArea } from "../audit/staff-page.js";
import { dateTime, phrase } from "../core/format.js";
import { backHeading, textLink } from "../ui/buttons.js";
import { div, h, named, p, span } from "../ui/elements.js";
import { icon } from "../ui/icon.js";
import { table } from "../ui/records.js";

export const { withToken: forOperator, page: consolePage } = staffArea({
  role: "operator",
  title: "Console",
  lead: "See who is playing, and look after them.",
  submitLabel: "Open the console",
  wrongToken: "That is not a valid operator's token.",
  tabs: [
    ["Now", "/operator"],
    ["Players", "/operator/players"],
    ["Invites", "/operator/invites"],
    ["Clubs", "/operator/clubs"],
    ["Rooms", "/operator/rooms"],
    ["Hands", "/operator/hands"],
  ],
});

/**
 * The screen of one player, club, room or hand.
 * @param {string} list Where Back leads, if they came straight here.
 * @param {Content} title
 * @param {...Content} children
 */
export const detailPage = (list, title, ...children) =>
  div("page narrow audit subject", backHeading(list, title), ...children);

/**
 * @param {string} title
 * @param {...Content} children
 */
export const section = (title, ...children) =>
  h("section", { class: "stack close", "aria-label": title }, h("h2", {}, title), ...children);

/**
 * @template {{id: string}} T
 * @param {string} label
 * @param {T[]} items
 * @param {(item: T) => Content} draw
 * @param {string} whenEmpty
 */
export function rowList(label, items, draw, whenEmpty) {
  if (!items.length) return p("empty row-list", whenEmpty);
  const rows = items.map((item) => h("li", { key: item.id, "data-means": item.id }, draw(item)));
  return h("ul", { class: "row-list", "aria-label": label }, rows);
}

/**
 * A row that opens a screen. As a button, it ignores a tap just after it has moved.
 * @param {string} path
 * @param {Content} title
 * @param {Content} detail
 */
export const linkRow = (path, title, detail) =>
  h(
    "a",
    { class: "button opener", href: `#${path}`, "data-steady": true },
    span("", h("b", {}, title), " ", span("hint", detail)),
    icon("forward"),
  );

/** @param {{id: string, name: string}} player */
export const playerLink = ({ id, name }) => textLink(`/operator/players/${id}`, named(name));

/** @type {Record<string, string>} */
const ACTIONS = { code_issued: "Recovery code issued" };

/** @param {Schemas["AccountNote"][]} notes On an account or a club. */
export function notesSection(notes) {
  const title = "What operators have done";
  /** @param {Schemas["AccountNote"]} note */
  const describe = ({ action, operator, at, reason }) => [
    h("b", {}, ACTIONS[action] ?? phrase(action)),
    span("hint", named(operator.name), ` · ${dateTime(at)}`),
    h("bdi", { class: "said" }, reason),
  ];
  const rows = table(title, [["What, who and why", describe]], notes);
  return section(title, notes.length ? rows : p("empty", "Nothing."));
}

/** @typedef {{player: {id: string, name: string} | null}} Occupant */

/** @param {Occupant[]} seats */
export const peopleIn = (seats) => seats.flatMap(({ player }) => (player ? [player] : []));

/** @param {Occupant[]} seats */
export function namesIn(seats) {
  const names = peopleIn(seats).map(({ name }, place) => [place > 0 && ", ", named(name)]);
  return names.length ? names : "Nobody named";
}
