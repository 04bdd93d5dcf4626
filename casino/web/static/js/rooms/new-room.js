// Creating a room, or a club's table: one tap on a preset, or terms of the player's own.

import { api, failedWith, gameApi } from "../core/api.js";
import { coins, plural } from "../core/format.js";
import { navigate, screenSignal } from "../core/router.js";
import { stored } from "../core/storage.js";
import { loadOffers } from "../tables/loader.js";
import { backHeading, button } from "../ui/buttons.js";
import { choices, toggle } from "../ui/choices.js";
import { openDialog } from "../ui/dialog.js";
import { div, h, named, p, span } from "../ui/elements.js";
import { useRef, useState } from "../ui/hooks.js";
import { confirmAdult, PUBLIC_IS_FOR_ADULTS } from "./adults.js";
import { preloadRoom } from "./entering.js";
import { TermsForm } from "./terms-form.js";

const NUMBERS = "no one two three four five six seven eight nine ten".split(" ");
/** What the cash and tournament presets add to their format's usual terms. */
const PRESET_TERMS = { time_bank_seconds: 60, watchers: true };
const LISTING = "Any adult can see who is there, and sit. No reactions.";
const RUNNING = "Switch this off to run the table without playing.";

/**
 * @param {Game} game
 * @param {TableModule} table
 */
export function openNewRoom(game, table) {
  preloadRoom(game);
  openDialog("Create a room", h(NewRoom, { game, table }));
}

/** @type {View} */
export async function newClubTableScreen(signal, id) {
  const [club, offers] = await Promise.all([
    api("get", "/v1/clubs/{id}", { path: { id }, signal }),
    loadOffers(signal),
  ]);
  const open = [...offers.values()].filter(({ game }) => game.format === "room" && game.enabled);
  if (open.length) preloadRoom(open[0].game);
  return h(NewClubTable, { club, open });
}

/** @param {{club: Schemas["Club"], open: import("../lobby/offers.js").Offered[]}} props */
function NewClubTable({ club, open }) {
  const [chosen, choose] = useState(0);
  /** @type {[number, string][]} */
  const games = open.map(({ game }, n) => [n, game.name]);
  return div(
    "page narrow",
    backHeading(
      `/club/${club.id}`,
      div("", p("eyebrow", named(club.name)), h("h1", {}, "Open a table")),
    ),
    open.length
      ? div(
          "panel stack",
          games.length > 1 && choices("Game", games, chosen, choose),
          h(NewRoom, { key: chosen, ...open[chosen], club }),
        )
      : p("closed", "No game that is played in rooms is open just now."),
  );
}

/** @param {{game: Game, table: TableModule, club?: Schemas["Club"]}} props */
function NewRoom({ game, table, club }) {
  const [listed, setListed] = useState(false);
  const [sit, setSit] = useState(true);
  const saved = stored(`seats.${game.id}`, game.rules.quick_match_seats, "sessionStorage");
  const [seats, setSeats] = useState(saved.get);
  const [isCustom, setCustom] = useState(false);
  /** A preset whose prizes the server will not give computers at a table of this size. */
  const [refused, setRefused] = useState(/** @type {Json | undefined} */ (undefined));
  const creating = useRef(false);

  /** @param {number} count */
  function chooseSeats(count) {
    saved.set(count);
    setSeats(count);
    setRefused(undefined);
  }

  /** @param {Json} [terms] */
  async function create(terms) {
    if (creating.current) return;
    creating.current = true;
    const visit = screenSignal();
    const place = club ? { club_id: club.id, sit } : { listed };
    try {
      if (listed && !(await confirmAdult(PUBLIC_IS_FOR_ADULTS))) return;
      const room = await gameApi(game.id, "post", "/rooms", { body: { seats, terms, ...place } });
      // Back then leads to the club, and not to this form.
      if (!visit.aborted) navigate(`/room/${game.id}/${room.id}`, { replace: Boolean(club) });
    } finally {
      creating.current = false;
    }
  }

  /** @param {Json} [terms] */
  async function createPreset(terms) {
    try {
      await create(terms);
    } catch (error) {
      if (!(failedWith(error, "invalid") && error.problem.errors?.["terms.payouts"])) throw error;
      setRefused(terms);
    }
  }

  const presets = (game.usual_terms ?? []).flatMap((usual, n) => {
    const [name, about, terms] = presetOf(usual, table) ?? [];
    if (!name) return [];
    const label = span(
      "",
      h("b", {}, name),
      h("span", { class: "hint", id: `preset-${n}` }, about),
    );
    const props = { key: name, "aria-label": name, "aria-describedby": `preset-${n}` };
    return button(label, () => createPreset(terms), "preset", props);
  });

  function offer() {
    if (isCustom) return h(TermsForm, { game, create });
    if (refused) {
      const why = `At a table of ${seats}, computers play only if the winner takes all.`;
      return h(
        "div",
        { key: "prizes", class: "stack close" },
        h("p", { role: "alert" }, why),
        button(
          "Winner takes all, with computers",
          () => create({ ...refused, payouts: [100] }),
          "",
          { autofocus: true },
        ),
        button("Usual prizes, people only", () => create({ ...refused, computers: false })),
      );
    }
    return div(
      "stack close",
      presets,
      button("Customise", () => setCustom(true), "quiet small"),
      p(
        "hint",
        club
          ? "Members find it in their lobby. You get a link for guests, and computers take any seats left over."
          : "You get a link to share, and computers take any seats left over.",
      ),
    );
  }

  const { least = 2, most = 2 } = game.seats ?? {};
  /** @type {[number, string][]} */
  const sizes = Array.from({ length: most - least + 1 }, (_, n) => [least + n, `${least + n}`]);
  const audience = club
    ? club.role !== "member" && toggle("Take a seat yourself", RUNNING, sit, setSit)
    : toggle("List it in the lobby", LISTING, listed, setListed);
  return [
    div("seat-count", choices("Seats", sizes, seats, chooseSeats)),
    audience,
    div("", offer()),
  ];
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
