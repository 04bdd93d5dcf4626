// A felt for any layout: the other seats, the middle, and the player's own place.

import { coins } from "../core/format.js";
import { namePlate } from "../tables/name-plate.js";
import { div, h, paint, span } from "../tables/nodes.js";
import { openDialog } from "../ui/dialog.js";
import { h as describe } from "../ui/elements.js";
import { arrive, isSkipping, turnUp } from "../ui/motion.js";
import { emblem, layCards, pile } from "../ui/pieces.js";
import { sound } from "../ui/sound.js";
import { layoutOf, rowsOf } from "./layout.js";

/** @typedef {Schemas["LayoutFact"]} Fact */

/** A card's widths, in pixels. If the last is too large the felt scrolls. */
const SIZES = [112, 100, 90, 80, 72, 64, 58, 52, 46, 42, 38, 34, 31, 28];
const DEALING_MS = 70;

/**
 * @param {Game} game
 * @returns {Felt}
 */
export function genericFelt(game) {
  const [others, own, crest, shoe] = [div("others"), div("own"), div("crest"), div("dealing-shoe")];
  const [middle, mine] = [cardArea(), cardArea()];
  middle.node.classList.add("centre-patch");
  const pays = h("button", { type: "button", class: "pays", onclick: openPays }, "Pay table");
  const inner = div("spread", others, crest, middle.node, mine.node, own);
  const props = { class: "general-felt cloth", role: "group", "aria-label": "Table", tabindex: 0 };
  const cloth = h("div", props, shoe, pays, inner);
  const node = div("stage", cloth);
  /** @type {Map<number, ReturnType<typeof seatView>>} */
  const seatViews = new Map();
  /** @type {Layout["pay_table"]} */
  let payouts = [];
  let size = 0;

  function openPays() {
    openDialog("Pay table", payList(payouts));
  }

  /** @param {Scene} scene */
  function seatPeople({ people, me }) {
    const seated = game.format === "room" ? people : [];
    paint(others, [seated.map(({ seat }) => seat), me], () => {
      seatViews.clear();
      const first = Math.max(
        0,
        seated.findIndex(({ seat }) => seat === me),
      );
      const round = [...seated.slice(first), ...seated.slice(0, first)];
      for (const { seat } of round) seatViews.set(seat, seatView(seat, seat === me));
      own.replaceChildren(
        ...round.flatMap(({ seat }) => (seat === me && seatViews.get(seat)?.node) || []),
      );
      return round.map(({ seat }) => seat !== me && seatViews.get(seat)?.node);
    });
  }

  /** @param {Scene} scene */
  function draw(scene) {
    const layout = layoutOf(scene);
    const { scrollTop, scrollHeight, clientHeight } = cloth;
    const scrolledUp = scrollHeight - clientHeight - scrollTop > 1;
    const before = new Set(inner.querySelectorAll(".card"));
    const wereDown = new Set([...before].map((each) => each.parentElement));
    // A house game has one seat, and an auditor sees it from there.
    const me = game.format === "room" ? scene.me : (scene.people[0]?.seat ?? 0);
    const rows = rowsOf(layout, me);
    /** @param {number | null} seat */
    const factsOf = (seat) =>
      layout.facts.filter((fact) => fact.seat === seat && (layout.arranged || fact.chips !== 0));
    /** @param {Layout["rows"]} held Drops the guessed label from a seat's only row. */
    const plain = (held) =>
      held.length === 1 && held[0].seat !== null && !layout.arranged
        ? [{ ...held[0], label: "" }]
        : held;
    seatPeople(scene);
    for (const person of scene.people) {
      const { seat } = person;
      const theirs = seat === me ? [] : plain(layout.rows.filter((row) => row.seat === seat));
      const stack = layout.stacks.find((each) => each.seat === seat)?.stack ?? null;
      const status = person.status ? [{ label: person.status, text: "", seat, chips: null }] : [];
      const chips = person.stack ?? (scene.voided ? null : stack);
      seatViews.get(seat)?.draw(scene, person, chips, theirs, [...factsOf(seat), ...status]);
    }
    const inFront = game.format === "room" ? [] : [...factsOf(me), ...stakeFacts(scene, layout)];
    middle.draw(rows.middle, [...factsOf(null), ...winningPayouts(layout)]);
    mine.draw(plain(rows.mine), inFront);
    const bare = !layout.rows.length && game.format === "house";
    paint(crest, bare, () => bare && h("div", { "aria-hidden": "true" }, emblem(game)));
    if (layout.pay_table.length) payouts = layout.pay_table;
    pays.hidden = !payouts.length;
    fitCards(bare ? 0 : size);
    if (scrolledUp) cloth.scrollTop = scrollTop;

    const fresh = [...inner.querySelectorAll(".cards > .card")].filter((each) => !before.has(each));
    if (!node.isConnected || !fresh.length || isSkipping()) return;
    sound("card");
    fresh.forEach((each, n) => {
      if (wereDown.has(each.parentElement)) turnUp(each, n * DEALING_MS);
      else arrive(each, shoe, n * DEALING_MS);
    });
  }

  /** @param {number} from Cards only shrink as a hand goes on, so that they do not jump about. */
  function fitCards(from) {
    if (!cloth.clientHeight) return;
    for (size = from; size < SIZES.length; size++) {
      cloth.style.setProperty("--size", `${SIZES[size]}px`);
      const rows = [...inner.querySelectorAll(".cards")];
      const isOneLine = (/** @type {Element} */ row) => row.clientHeight < SIZES[size] * 2;
      if (inner.offsetHeight <= cloth.clientHeight && rows.every(isOneLine)) break;
    }
    size = Math.min(size, SIZES.length - 1);
    // The player's own cards matter most.
    cloth.scrollTop = cloth.scrollHeight;
  }

  new ResizeObserver(() => fitCards(0)).observe(node);
  return { node, draw, seat: (seat) => seatViews.get(seat)?.node };
}

/**
 * What a house game's player has put up, unless the game shows its own wagers.
 * @param {Scene} scene
 * @param {Layout} layout
 * @returns {Fact[]}
 */
function stakeFacts({ toAct }, { facts, stacks: [first] }) {
  if (toAct === null || !first?.stack || facts.some(({ chips }) => chips !== null)) return [];
  return [{ label: "On the table", text: coins(first.stack), seat: 0, chips: first.stack }];
}

/**
 * @param {Layout} layout
 * @returns {(Fact & {won: boolean})[]}
 */
const winningPayouts = ({ pay_table }) =>
  pay_table
    .filter(({ won }) => won)
    .map(({ label, pays }) => ({ label, text: pays, seat: null, chips: null, won: true }));

/** @param {Layout["pay_table"]} payouts */
export const payList = (payouts) =>
  describe(
    "ol",
    { class: "payouts" },
    payouts.map(({ label, pays, won }) =>
      describe(
        "li",
        { "aria-current": won || undefined },
        describe("span", {}, label),
        describe("b", {}, pays),
      ),
    ),
  );

/**
 * @param {number} seat
 * @param {boolean} isMine
 */
function seatView(seat, isMine) {
  const [who, things] = [namePlate(), cardArea()];
  const label = `Seat ${seat + 1}${isMine ? ", yours" : ""}`;
  const badge = div("chair-name", who.plate, who.corner);
  const node = h("div", { class: "chair", role: "group", "aria-label": label }, badge, things.node);
  /** @type {(...values: [Scene, Person, number | null, Layout["rows"], Fact[]]) => void} */
  const draw = (scene, person, stack, rows, facts) => {
    badge.classList.toggle("acting", scene.toAct === seat);
    who.draw(scene, person, stack);
    things.draw(rows, facts);
  };
  return { node, draw };
}

/** Some rows of cards, and the facts that go with them. */
function cardArea() {
  const [holdings, notes] = [div("holdings"), div("notes")];

  /**
   * @param {Layout["rows"]} rows
   * @param {(Fact & {won?: boolean})[]} facts
   */
  function draw(rows, facts) {
    paint(
      holdings,
      rows.map(({ name }) => name),
      () =>
        rows.map(() => h("div", { class: "laid", role: "group" }, div("laid-name"), div("cards"))),
    );
    rows.forEach(({ name, label, cards, note, counting }, n) => {
      const row = holdings.children[n];
      const [words, place] = /** @type {HTMLElement[]} */ ([...row.children]);
      row.setAttribute("aria-label", label || name);
      paint(words, [label, note], () => [label && span("", label), note && h("b", {}, note)]);
      layCards(place, cards, counting.length ? counting : undefined, "which counts");
    });
    paint(notes, facts, () =>
      facts.map(({ label, text, chips, won }) =>
        span(
          won ? "fact won" : "fact",
          !!chips && pile(chips),
          span("", label, " ", h("b", {}, text)),
        ),
      ),
    );
  }

  return { node: div("patch", holdings, notes), draw };
}
