// Creating a private room: one tap on a preset, or terms of the player's own.

import { failedWith, gameApi } from "../core/api.js";
import { coins, plural } from "../core/format.js";
import { navigate, screenSignal } from "../core/router.js";
import { stored } from "../core/storage.js";
import { button, choices, openDialog } from "../ui/controls.js";
import { div, fill, h, p, span } from "../ui/dom.js";
import { termsForm } from "./terms-form.js";

const NUMBERS = "no one two three four five six seven eight nine ten".split(" ");
/** What the cash and tournament presets add to their format's usual terms. */
const PRESET_TERMS = { time_bank_seconds: 60, watchers: true };

/**
 * @param {Game} game
 * @param {TableModule} table
 */
export function openNewRoom(game, table) {
  const { least = 2, most = 2 } = game.seats ?? {};
  const chosen = stored(`seats.${game.id}`, game.rules.quick_match_seats, "sessionStorage");
  let creating = false;
  /** @type {[number, string][]} */
  const sizes = [];
  for (let size = least; size <= most; size++) sizes.push([size, String(size)]);

  /** @param {Json} [terms] */
  async function create(terms) {
    if (creating) return;
    creating = true;
    const [visit, body] = [screenSignal(), { seats: chosen.get(), terms }];
    const room = await gameApi(game.id, "post", "/rooms", { body }).finally(
      () => (creating = false),
    );
    if (!visit.aborted) navigate(`/room/${game.id}/${room.id}`);
  }

  /** @param {Json} [terms] If the server refuses the prizes, offers the two ways round that. */
  async function createPreset(terms) {
    try {
      await create(terms);
    } catch (error) {
      if (!(failedWith(error, "invalid") && error.problem.errors?.["terms.payouts"])) throw error;
      fill(
        rest,
        p("", `At a table of ${chosen.get()}, computers play only if the winner takes all.`),
        button("Winner takes all, with computers", () => create({ ...terms, payouts: [100] })),
        button("Usual prizes, people only", () => create({ ...terms, computers: false })),
      );
      rest.querySelector("button")?.focus();
    }
  }

  const presets = (game.usual_terms ?? []).flatMap((usual, n) => {
    const [name, about, terms] = presetOf(usual, table) ?? [];
    if (!name) return [];
    const label = [h("b", {}, name), h("span", { class: "hint", id: `preset-${n}` }, about)];
    const props = { "aria-label": name, "aria-describedby": `preset-${n}` };
    return button(span("", label), () => createPreset(terms), "preset", props);
  });
  const rest = div(
    "stack close",
    presets,
    p("hint", "You get a link to share, and computers take any seats left over."),
    button("Customise", () => fill(rest, termsForm(game, create)), "quiet"),
  );
  const sizer = choices("Seats", sizes, chosen.get(), chosen.set);
  openDialog("Create a room", div("seat-count", sizer), rest);
}

/**
 * @param {Terms} usual
 * @param {TableModule} table
 * @returns {[name: string, about: string, terms?: Json] | undefined}
 */
function presetOf({ format, stakes, buy_in, hands = 0, hands_per_level, computers }, table) {
  const price = `Buy-in\u00a0${coins(buy_in)}.${computers ? "" : " No computers."}`;
  const atStakes = stakes ? `${table.stakesInWords(stakes)}. ${price}` : price;
  const terms = { format, computers, ...PRESET_TERMS };
  if (format === "match") {
    return [`Quick ${plural(hands, "hand").replace(/^\d+/, (n) => NUMBERS[+n] ?? n)}`, atStakes];
  }
  if (format === "cash") return ["Cash night", `Come, go and rebuy. ${atStakes}`, terms];
  if (format === "tournament") {
    return ["Tournament", `Stakes rise every ${hands_per_level} hands. ${price}`, terms];
  }
}
