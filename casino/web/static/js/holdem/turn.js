// The player's turn: the legal actions and nothing else.

import { coins } from "../core/words.js";
import { countdown } from "../ui/clock.js";
import { button } from "../ui/controls.js";
import { div, h, span } from "../ui/dom.js";
import { notify } from "../ui/notices.js";
import { opensBetting } from "./commentary.js";

/** @typedef {(action: Schemas["HoldemAction"]) => Promise<void>} Act */

/**
 * @param {Room} room On the player's turn.
 * @param {number} turnSeconds
 * @param {Act} send
 * @param {AbortSignal} over Aborts when the turn is.
 */
export function turnControls({ hand, deadline, you }, turnSeconds, send, over) {
  if (!hand?.table || !hand.turn) return null;
  const { turn, table, legal_actions: offers } = hand;
  const call = offers.find((offer) => offer.type === "call");
  const raise = offers.find((offer) => offer.type === "raise");
  const allIn = offers.find((offer) => offer.type === "all_in");
  const offered = new Set(offers.map(({ type }) => type));

  let sending = false;
  /** @type {Act} */
  async function act(action) {
    if (sending) return;
    sending = true;
    await send(action).finally(() => (sending = false));
  }

  const mine = table.seats.find(({ seat }) => seat === you)?.bet ?? 0;
  const sizer = raise && raiseControls(raise, table, mine, call?.amount ?? 0, turn, act, over);
  const callIsAllIn = call && call.amount === allIn?.amount;
  return [
    div(
      "turn-line",
      deadline && countdown(deadline, turnSeconds),
      h("h2", {}, "Your turn"),
      sizer?.presets,
    ),
    sizer?.range,
    div(
      "moves",
      offered.has("fold") && button("Fold", () => act({ type: "fold", turn }), "danger"),
      offered.has("check") && button("Check", () => act({ type: "check", turn })),
      call &&
        button(`Call ${coins(call.amount)}${callIsAllIn ? ", all-in" : ""}`, () =>
          act({ type: "call", turn }),
        ),
      sizer?.confirm,
      allIn &&
        !raise &&
        !callIsAllIn &&
        button(`All-in ${coins(allIn.amount)}`, () => act({ type: "all_in", turn }), "primary"),
    ),
  ];
}

/**
 * @param {Schemas["HoldemRaiseOffer"]} offer
 * @param {HoldemTable} table
 * @param {number} mine Already put in this round.
 * @param {number} owed
 * @param {string} turn
 * @param {Act} act
 * @param {AbortSignal} over
 */
function raiseControls({ min_to: min, max_to: max }, table, mine, owed, turn, act, over) {
  const range = `${coins(min)} to ${coins(max)}`;
  const limits = { min, max, value: min, "aria-describedby": "raise-range" };
  const total = h("input", { ...limits, id: "raise-to", type: "number", inputmode: "numeric" });
  const slider = h("input", { type: "range", value: 0, "aria-label": "Size of the raise" });
  const confirm = button("", submit, "primary");
  const verb = opensBetting(table) ? "Bet" : "Raise to";

  const isAllowed = () => total.value !== "" && total.validity.valid;

  function reflect() {
    const to = total.valueAsNumber;
    total.ariaInvalid = String(!isAllowed());
    slider.ariaValueText = isAllowed() ? coins(to) : null;
    if (!isAllowed()) confirm.textContent = `${verb} …`;
    else confirm.textContent = `${to === max ? "All-in" : verb} ${coins(to)}`;
  }

  /** @param {number} to */
  function choose(to) {
    total.valueAsNumber = Math.min(max, Math.max(min, Math.round(to)));
    reflect();
  }

  // The slider is quadratic: most raises are small beside the stack, and need the finer steps.
  function moveSlider() {
    const share = (total.valueAsNumber - min) / (max - min);
    slider.valueAsNumber = share > 0 ? 100 * Math.sqrt(share) : 0;
  }

  slider.addEventListener("input", () => {
    const share = (slider.valueAsNumber / 100) ** 2;
    const step = table.small_blind;
    choose(share === 1 ? max : min + Math.round((share * (max - min)) / step) * step);
  });
  total.addEventListener("input", () => (reflect(), moveSlider()));
  total.addEventListener("focus", () => total.select());
  total.addEventListener("keydown", ({ key }) => key === "Enter" && confirm.click());

  async function submit() {
    if (isAllowed()) return act({ type: "raise", to: total.valueAsNumber, turn });
    const life = notify(`Choose a whole total from ${range}.`, "trouble", over);
    total.addEventListener("input", () => isAllowed() && life.abort(), { signal: life.signal });
    total.focus();
  }

  /** @param {number} share Of the pot as it would be after calling. */
  const ofPot = (share) => mine + owed + share * (table.pot + owed);
  const sizes = Object.entries({ "½ pot": ofPot(0.5), Pot: ofPot(1), "All-in": max });
  const presets = sizes.map(([name, to]) =>
    button(name, () => (choose(to), moveSlider()), "small"),
  );

  reflect();
  const label = div(
    "raise-label",
    h("label", { for: "raise-to" }, "Raise to total"),
    h("span", { id: "raise-range", class: "hint" }, range),
  );
  return { confirm, presets: span("presets", presets), range: div("raise", label, slider, total) };
}
