// A button for each legal action, and a way to fill in whatever an offer leaves to the player.

import { phrase } from "../core/format.js";
import { InputError } from "../core/input.js";
import { button, submitButton } from "../ui/buttons.js";
import { Dialog } from "../ui/dialog.js";
import { div, h } from "../ui/elements.js";
import { useState } from "../ui/hooks.js";
import { inWords } from "./commentary.js";
import { SchemaForm } from "./schema-controls.js";
import { boundsOf, draftOf, fieldsOf, readDraft, tryRead } from "./schema-form.js";

/** @typedef {ReturnType<typeof moveOf>} Move */

const FOLD_TYPES = ["fold", "drop", "surrender"];

/**
 * The choices of one turn.
 * @param {object} props
 * @param {Game} props.game
 * @param {Layout} props.layout
 * @param {Offer[]} props.offers
 * @param {Turn["act"]} props.act
 * @param {Content} [props.children] Buttons to go before the moves.
 */
export function Offers({ game, layout, offers, act, children }) {
  const moves = offers.map((offer) => moveOf(offer, game, layout, offers));
  const playingOn = moves.filter(({ fixed }) => !FOLD_TYPES.includes(fixed.type));
  // Fold comes first, as at the built-in tables.
  const inOrder = [...moves.filter((move) => !playingOn.includes(move)), ...playingOn];
  // The dock has room for one amount. Any other choice gets a dialog.
  const sized = moves.find(({ open }) => open.length === 1 && boundsOf(open[0].schema));
  const [draft, change] = useState(() => draftOf(sized?.open ?? []));
  const [asking, setAsking] = useState(-1);

  const buttons = inOrder.map((move, place) => {
    const { label, fixed, open } = move;
    const look = !playingOn.includes(move) ? "danger" : playingOn.length === 1 ? "primary" : "";
    if (!open.length) return button(label, () => act(fixed), look);
    if (move !== sized) return button(`${label}…`, () => setAsking(place), look);
    const chosen = tryRead(() => readDraft(open, draft));
    const amount = chosen instanceof InputError ? "…" : inWords(chosen[open[0].name]);
    const props = { class: `button ${look}`, "data-steady": true };
    return h("button", props, `${label} ${amount}`.trim());
  });
  const row = div("moves offers", children, buttons);
  /** @param {Json} chosen */
  const send = (chosen) => act({ ...chosen, ...sized?.fixed });
  return [
    sized ? h(SchemaForm, { fields: sized.open, draft, change, send }, row) : row,
    asking >= 0 && h(MoveDialog, { move: inOrder[asking], act, onClose: () => setAsking(-1) }),
  ];
}

/** @param {{move: Move, act: Turn["act"], onClose: () => void}} props */
function MoveDialog({ move: { label, fixed, open: fields }, act, onClose }) {
  const [draft, change] = useState(() => draftOf(fields));
  /** @param {Json} chosen */
  const send = (chosen) => act({ ...chosen, ...fixed });
  const confirm = div("row fill", submitButton(label));
  return h(
    Dialog,
    { title: label, onClose },
    h(SchemaForm, { fields, draft, change, send }, confirm),
  );
}

/** @param {Layout} layout Gives the cards that are face up, with the middle's last. */
function cardsInView({ rows }) {
  const inOrder = rows.toSorted((a, b) => Number(a.seat === null) - Number(b.seat === null));
  return [...new Set(inOrder.flatMap((row) => row.cards.flatMap((card) => card ?? [])))];
}

/**
 * An offer may fix a field, or narrow it with `min_NAME` and `max_NAME`.
 * @param {Offer} offer
 * @param {Game} game
 * @param {Layout} layout
 * @param {Offer[]} offers
 */
function moveOf(offer, { action_schemas }, layout, offers) {
  const { actions } = layout;
  const { type } = offer;
  /** @type {Action} */
  const fixed = { type };
  const open = fieldsOf(action_schemas[type], cardsInView(layout)).flatMap((field) => {
    const { name, schema } = field;
    const minimum = offer[`min_${name}`] ?? schema.minimum;
    const maximum = offer[`max_${name}`] ?? schema.maximum;
    const only = offer[name] ?? (minimum === maximum ? minimum : undefined);
    if (only === undefined) return { ...field, schema: { ...schema, minimum, maximum } };
    fixed[name] = only;
    return [];
  });
  const own = Object.hasOwn(actions, type) ? actions[type] : "";
  // The game's own label may state the price, but cannot tell two offers of one type apart.
  const hasTwin = offers.some((other) => other !== offer && other.type === type);
  const figures = Object.entries({ ...offer, ...fixed })
    .filter(([name]) => name !== "type" && !/^(min|max)_/.test(name))
    .filter(([name, value]) => (name in fixed || typeof value === "number") && (!own || hasTwin))
    .map(([, value]) => inWords(value));
  return { label: [own || phrase(type), ...figures].join(" "), fixed, open };
}
