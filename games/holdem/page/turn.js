// The player's turn, and the moves that can be chosen before it.

import { coins, notify, parseAmount, ui } from "/static/js/kit.js";
import { opensBetting } from "./commentary.js";

const { button, div, h, hosted, span, useRef, useState } = ui;

const LONG_RAISE = 100_000;

/**
 * @typedef {Pick<Turn, "clock" | "act" | "over"> & {
 *   table: HoldemTable, me: number | null, offers: Schemas["HoldemOffer"][] }} TurnProps
 */

/** @param {Turn<HoldemTable>} turn */
export function turn({ scene: { table, me }, offers: legal, clock, act, over }) {
  if (!table) return { controls: null, spoken: "" };
  const offers = /** @type {Schemas["HoldemOffer"][]} */ (legal);
  const call = offers.find((offer) => offer.type === "call");
  const price = call ? `${coins(call.amount)} to call` : "You may check";
  const held = table.your_hand ? ` You have: ${table.your_hand}.` : "";
  return {
    controls: ui.island(h(TurnControls, { table, me, offers, clock, act, over }), over),
    spoken: `${price}. The pot is ${coins(table.pot)}.${held}`,
  };
}

/** @param {TurnProps} props */
function TurnControls(props) {
  const { offers, clock, act } = props;
  const call = offers.find((offer) => offer.type === "call");
  const allIn = offers.find((offer) => offer.type === "all_in");
  const offered = new Set(offers.map(({ type }) => type));
  const callIsAllIn = call && call.amount === allIn?.amount;
  const raise = useRaise(props);
  return [
    div("turn-line", hosted(clock), h("h2", {}, "Your turn"), raise?.presets),
    raise?.range,
    div(
      "moves",
      offered.has("fold") && button("Fold", () => act({ type: "fold" }), "danger"),
      offered.has("check") && button("Check", () => act({ type: "check" })),
      call &&
        button(`Call ${coins(call.amount)}${callIsAllIn ? ", all-in" : ""}`, () =>
          act({ type: "call" }),
        ),
      raise?.confirm,
      allIn &&
        !raise &&
        !callIsAllIn &&
        button(`All-in ${coins(allIn.amount)}`, () => act({ type: "all_in" }), "primary"),
    ),
  ];
}

/**
 * The controls that size a raise, or null if none is on offer.
 * @param {TurnProps} props
 */
function useRaise({ table, me, offers, act, over }) {
  const offer = offers.find((each) => each.type === "raise");
  // The slider keeps the place that it was dragged to, though the total is rounded.
  const [size, setSize] = useState({ text: String(offer?.min_to), place: 0 });
  const box = useRef(/** @type {HTMLInputElement | null} */ (null));
  const complaint = useRef(/** @type {AbortController | null} */ (null));
  if (!offer) return null;

  const { min_to: min, max_to: max } = offer;
  const range = `${coins(min)} to ${coins(max)}`;
  /** @param {string} text Gives 0 unless it is a total that may be played. */
  const totalIn = (text) => {
    const amount = parseAmount(text) ?? 0;
    return amount >= min && amount <= max ? amount : 0;
  };
  /** @param {number} to */
  const nearest = (to) => String(Math.min(max, Math.max(min, Math.round(to))));
  const total = totalIn(size.text);

  /** @type {(text: string, place?: number) => void} */
  function choose(text, place) {
    // Each step of the slider multiplies, so small raises get fine steps however deep the stack is.
    const share = Math.log((parseAmount(text) ?? min) / min) / Math.log(max / min);
    setSize({ text, place: place ?? (share > 0 ? Math.min(100, 100 * share) : 0) });
    if (totalIn(text)) complaint.current?.abort();
  }

  /** @param {number} place From 0 to 100. */
  function slideTo(place) {
    const to = min * (max / min) ** (place / 100);
    const round = Math.round(Number(to.toPrecision(2)) / table.small_blind) * table.small_blind;
    choose(nearest(place % 100 ? round : to), place);
  }

  async function submit() {
    if (total) return act({ type: "raise", to: total });
    complaint.current = notify(`Choose a whole total from ${range}.`, "trouble", over);
    box.current?.focus();
  }

  const mine = table.seats.find(({ seat }) => seat === me)?.bet ?? 0;
  const owed = offers.find((each) => each.type === "call")?.amount ?? 0;
  /** @param {number} share Of the pot as it would be after calling. */
  const ofPot = (share) => mine + owed + share * (table.pot + owed);
  const sizes = Object.entries({ "½ pot": ofPot(0.5), Pot: ofPot(1), "All-in": max });
  const verb = total === max ? "All-in" : opensBetting(table) ? "Bet" : "Raise to";
  return {
    presets: span(
      "presets",
      sizes.map(([name, to]) => button(name, () => choose(nearest(to)), "small")),
    ),
    range: h(
      "div",
      { class: max < LONG_RAISE ? "raise" : "raise long", style: { "--digits": `${max}`.length } },
      div(
        "raise-label",
        h("label", { for: "raise-to" }, "Raise to total"),
        h("span", { id: "raise-range", class: "hint" }, range),
      ),
      h("input", {
        type: "range",
        "aria-label": "Size of the raise",
        "aria-valuetext": total ? coins(total) : undefined,
        value: size.place,
        onInput: ({ currentTarget }) => slideTo(currentTarget.valueAsNumber),
      }),
      h("input", {
        id: "raise-to",
        type: "text",
        inputMode: "numeric",
        autocomplete: "off",
        "aria-describedby": "raise-range",
        "aria-invalid": !total,
        ref: box,
        value: size.text,
        onInput: ({ currentTarget }) => choose(currentTarget.value),
        onFocus: ({ currentTarget }) => currentTarget.select(),
        onKeyDown: ({ key }) => key === "Enter" && document.getElementById("raise")?.click(),
      }),
    ),
    confirm: button(`${verb} ${total ? coins(total) : "…"}`, submit, "primary", {
      id: "raise",
      "data-steady": true,
    }),
  };
}

/**
 * @param {HoldemScene} scene
 * @returns {EarlyChoice[]}
 */
export function early({ table, me }) {
  const mine = table?.seats.find(({ seat }) => seat === me);
  if (!table || !mine || mine.folded || mine.all_in) return [];
  const { street, seats, actions, big_blind } = table;
  // A short big blind does not lower the price.
  const bet = Math.max(street === "preflop" ? big_blind : 0, ...seats.map((each) => each.bet));
  const amount = Math.min(bet - mine.bet, mine.stack);
  const played = actions.filter((each) => each.seat === me && each.street === street).length;
  const checkOrFold = {
    label: "Check/fold",
    // It costs nothing, so unlike Check it stays chosen when the price changes.
    against: `${street}/${played}`,
    actions: [{ type: "check" }, { type: "fold" }],
  };
  // They have no turn coming unless somebody raises.
  if (played && !amount) return [];
  const against = `${street}/${bet}/${played}`;
  const call = `Call ${coins(amount)}${amount === mine.stack ? ", all-in" : ""}`;
  return [
    checkOrFold,
    amount
      ? { label: call, against, actions: [{ type: "call", amount }] }
      : { label: "Check", against, actions: [{ type: "check" }] },
  ];
}
