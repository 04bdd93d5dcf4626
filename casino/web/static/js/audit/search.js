// Finding finished hands, and downloading them.

import { api, download } from "../core/api.js";
import { remembered } from "../core/storage.js";
import { listed, moment, phrase } from "../core/words.js";
import { button, field, form, submitButton } from "../ui/controls.js";
import { div, fill, h, named, span } from "../ui/dom.js";
import { pagedTable } from "../ui/lists.js";
import { desk, forStaff } from "./desk.js";

/** @import { Staff } from "./desk.js" */
/** @typedef {NonNullable<RequestOf<Paths["/v1/audit/export"]["get"]>["query"]>} ExportQuery */
/** @typedef {Omit<ExportQuery, "format">} Filters */

/** @type {[NonNullable<ExportQuery["format"]>, string][]} */
const FORMATS = [
  ["ndjson", "NDJSON"],
  ["csv", "CSV"],
  ["phhs", "PHH"],
];

/** The form as last submitted, so that coming back from a hand finds the same list. */
export const lastSearch = remembered(
  "search",
  /** @type {Record<string, string>} */ ({}),
  "sessionStorage",
);

export const searchScreen = forStaff(async (staff) => {
  const games = (await api("get", "/v1/games", { signal: staff.signal })).items;
  const results = div("");
  const id = () => h("input", { pattern: "[A-Za-z0-9_\\-]{1,64}", spellcheck: "false" });
  const inputs = {
    game: select(games.map((game) => [game.id, game.name])),
    status: select(["settled", "voided"].map((status) => [status, phrase(status)])),
    player: id(),
    match: id(),
    from: h("input", { type: "datetime-local" }),
    to: h("input", { type: "datetime-local" }),
  };
  for (const [name, input] of Object.entries(inputs)) input.value = lastSearch.get()[name] ?? "";

  /** @param {Schemas["AuditHand"]} hand */
  const describe = (hand) => [
    h(
      "a",
      { href: `#/audit/hands/${hand.id}` },
      games.find((game) => game.id === hand.game)?.name ?? hand.game,
      hand.hand_number && `, hand ${hand.hand_number}`,
    ),
    span("hint", moment(hand.at)),
  ];

  async function search() {
    const values = Object.entries(inputs).map(([name, input]) => [name, input.value]);
    const filters = filtersFrom(Object.fromEntries(values));
    const hands = await pagedTable(
      "Finished hands",
      (cursor) => api("get", "/v1/audit/hands", { ...staff, query: { ...filters, cursor } }),
      [
        ["Hand", describe, "opens"],
        ["People", (hand) => named(listed(hand.names.map(({ name }) => name)))],
        ["Record", (hand) => hand.sequence, "figure wide-cell"],
        ["Status", (hand) => span(`badge ${hand.status}`, phrase(hand.status)), "figure"],
      ],
      "No finished hand matches. Widen the filters.",
    );
    lastSearch.set(Object.fromEntries(values));
    fill(results, div("stack", downloads(staff, filters), hands));
  }

  await search();
  const fields = div(
    "filters",
    field("Game", inputs.game),
    field("Status", inputs.status),
    field("Player id", inputs.player),
    field("Match id", inputs.match),
    field("From", inputs.from),
    field("Before", inputs.to),
    submitButton("Filter"),
  );
  return desk("Hands", div("panel", form(search, fields)), results);
});

/** @param {string[][]} options */
const select = (options) =>
  h(
    "select",
    {},
    [["", "Any"], ...options].map(([value, label]) => h("option", { value }, label)),
  );

/**
 * @param {Record<string, string>} values
 * @returns {Filters}
 */
function filtersFrom({ from, to, ...rest }) {
  /** @param {string} local */
  const utc = (local) => local && new Date(local).toISOString();
  return { ...rest, from: utc(from), to: utc(to) };
}

/**
 * @param {Staff} staff
 * @param {Filters} filters
 */
function downloads(staff, filters) {
  const buttons = FORMATS.map(([format, label]) => {
    // A plain link could not carry the token.
    async function save() {
      const file = await download("/v1/audit/export", { ...staff, query: { ...filters, format } });
      const href = URL.createObjectURL(file);
      h("a", { href, download: `casino-log.${format}` }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    }
    return button(label, save, "small", { "aria-label": `Download ${label}` });
  });
  return div("row end", span("hint", "Download these"), buttons);
}
