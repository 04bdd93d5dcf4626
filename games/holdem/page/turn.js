// The player's turn, and the moves that can be chosen before it.

import { button, coins, div, h, notify, span } from "/static/js/kit.js";
import { opensBetting } from "./commentary.js";

const LONG_RAISE = 100_000;

/** @param {Turn<HoldemTable>} turn */
export function turn({ scene: { table, me }, offers: legal, clock, act, over }) {
  if (!table) return { controls: null, spoken: "" };
  const offers = /** @type {Schemas["HoldemOffer"][]} */ (legal);
  const call = offers.find((offer) => offer.type === "call");
  const raise = offers.find((offer) => offer.type === "raise");
  const allIn = offers.find((offer) => offer.type === "all_in");
  const offered = new Set(offers.map(({ type }) => type));

  const mine = table.seats.find(({ seat }) => seat === me)?.bet ?? 0;
  const sizer = raise && raiseControls(raise, table, mine, call?.amount ?? 0, act, over);
  const callIsAllIn = call && call.amount === allIn?.amount;
  const controls = [
    div("turn-line", clock, h("h2", {}, "Your turn"), sizer?.presets),
    sizer?.range,
    div(
      "moves",
      offered.has("fold") && button("Fold", () => act({ type: "fold" }), "danger"),
      offered.has("check") && button("Check", () => act({ type: "check" })),
      call &&
        button(`Call ${coins(call.amount)}${callIsAllIn ? ", all-in" : ""}`, () =>
          act({ type: "call" }),
        ),
      sizer?.confirm,
      allIn &&
        !raise &&
        !callIsAllIn &&
        button(`All-in ${coins(allIn.amount)}`, () => act({ type: "all_in" }), "primary"),
    ),
  ];
  const price = call ? `${coins(call.amount)} to call` : "You may check";
  return { controls, spoken: `${price}. The pot is ${coins(table.pot)}.` };
}

/**
 * @param {Schemas["HoldemRaiseOffer"]} offer
 * @param {HoldemTable} table
 * @param {number} mine Already put in this round.
 * @param {number} owed
 * @param {Turn["act"]} act
 * @param {AbortSignal} over
 */
function raiseControls({ min_to: min, max_to: max }, table, mine, owed, act, over) {
  const range = `${coins(min)} to ${coins(max)}`;
  const limits = { min, max, value: min, "aria-describedby": "raise-range" };
  const total = h("input", { ...limits, id: "raise-to", type: "number", inputmode: "numeric" });
  const slider = h("input", { type: "range", value: 0, "aria-label": "Size of the raise" });
  const confirm = button("", submit, "primary");
  const verb = opensBetting(table) ? "Bet" : "Raise to";

  const isAllowed = () => total.value !== "" && total.validity.valid;

  function updateLabels() {
    const to = total.valueAsNumber;
    total.ariaInvalid = String(!isAllowed());
    slider.ariaValueText = isAllowed() ? coins(to) : null;
    if (!isAllowed()) confirm.textContent = `${verb} …`;
    else confirm.textContent = `${to === max ? "All-in" : verb} ${coins(to)}`;
  }

  /** @param {number} to */
  function choose(to) {
    total.valueAsNumber = Math.min(max, Math.max(min, Math.round(to)));
    updateLabels();
  }

  // Each step of the slider multiplies, so small raises get fine steps however deep the stack is.
  function moveSlider() {
    const share = Math.log(total.valueAsNumber / min) / Math.log(max / min);
    slider.valueAsNumber = share > 0 ? 100 * share : 0;
  }

  slider.addEventListener("input", () => {
    const share = slider.valueAsNumber / 100;
    const to = min * (max / min) ** share;
    const round = Math.round(Number(to.toPrecision(2)) / table.small_blind) * table.small_blind;
    choose(share % 1 ? round : to);
  });
  total.addEventListener("input", () => (updateLabels(), moveSlider()));
  total.addEventListener("focus", () => total.select());
  total.addEventListener("keydown", ({ key }) => key === "Enter" && confirm.click());

  async function submit() {
    if (isAllowed()) return act({ type: "raise", to: total.valueAsNumber });
    const notice = notify(`Choose a whole total from ${range}.`, "trouble", over);
    total.addEventListener("input", () => isAllowed() && notice.abort(), { signal: notice.signal });
    total.focus();
  }

  /** @param {number} share Of the pot as it would be after calling. */
  const ofPot = (share) => mine + owed + share * (table.pot + owed);
  const sizes = Object.entries({ "½ pot": ofPot(0.5), Pot: ofPot(1), "All-in": max });
  const presets = sizes.map(([name, to]) =>
    button(name, () => (choose(to), moveSlider()), "small"),
  );

  updateLabels();
  const label = div(
    "raise-label",
    h("label", { for: "raise-to" }, "Raise to total"),
    h("span", { id: "raise-range", class: "hint" }, range),
  );
  const row = div(max < LONG_RAISE ? "raise" : "raise long", label, slider, total);
  row.style.setProperty("--digits", String(String(max).length));
  return { confirm, presets: span("presets", presets), range: row };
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
