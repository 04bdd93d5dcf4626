// A button for each legal action, and a way to fill in whatever an offer leaves to the player.

import { phrase } from "../core/format.js";
import { button, openDialog } from "../ui/controls.js";
import { div, fill } from "../ui/dom.js";
import { notify } from "../ui/notices.js";
import { inWords } from "./commentary.js";
import { boundsOf, fieldsOf, InputError, schemaForm, tryRead } from "./schema-form.js";

const FOLD_TYPES = ["fold", "drop", "surrender"];

/**
 * @param {Game} game
 * @param {Layout} layout
 * @param {Offer[]} offers
 * @param {(action: Action) => Promise<void>} act
 * @param {AbortSignal} over Aborts when these are no longer the choices.
 */
export function offerControls(game, layout, offers, act, over) {
  const moves = offers.map((offer) => moveOf(offer, game, layout, offers));
  const playingOn = moves.filter(({ fixed }) => !FOLD_TYPES.includes(fixed.type));
  // The dock has room for one amount. Any other choice gets a dialog.
  const sized = moves.find(({ open }) => open.length === 1 && boundsOf(open[0].schema));
  const sizer = sized && schemaForm(sized.open, {});
  const inView = layout.rows.toSorted((a, b) => Number(a.seat === null) - Number(b.seat === null));
  const cards = [...new Set(inView.flatMap((row) => row.cards.flatMap((card) => card ?? [])))];

  /**
   * @param {Action} fixed
   * @param {() => Json} read
   */
  async function send(fixed, read) {
    const chosen = tryRead(read);
    if (chosen instanceof InputError) notify(chosen.message, "trouble", over);
    else await act({ ...chosen, ...fixed });
  }

  /** @param {ReturnType<typeof moveOf>} move */
  function askInDialog({ label, fixed, open }) {
    const { node, read } = schemaForm(open, {}, cards);
    const confirm = button(label, () => send(fixed, read), "primary");
    const dialog = openDialog(label, node, div("row fill", confirm));
    over.addEventListener("abort", () => dialog.close());
  }

  // Fold comes first, as at the built-in tables.
  const buttons = [...moves.filter((move) => !playingOn.includes(move)), ...playingOn].map(
    (move) => {
      const { label, fixed, open } = move;
      const look = !playingOn.includes(move) ? "danger" : playingOn.length === 1 ? "primary" : "";
      if (!open.length) return button(label, () => act(fixed), look);
      if (move !== sized || !sizer) return button(`${label}…`, () => askInDialog(move), look);
      const confirm = button("", () => send(fixed, sizer.read), look);
      const updateLabel = () => {
        const chosen = tryRead(sizer.controls[0].read);
        fill(confirm, `${label} ${chosen instanceof InputError ? "…" : inWords(chosen)}`.trim());
      };
      sizer.node.addEventListener("input", updateLabel);
      updateLabel();
      return confirm;
    },
  );
  return [sizer?.node, div("moves offers", buttons)];
}

/**
 * An offer may fix a field, or narrow it with `min_NAME` and `max_NAME`.
 * @param {Offer} offer
 * @param {Game} game
 * @param {Layout} layout
 * @param {Offer[]} offers
 */
function moveOf(offer, { action_schemas }, { actions }, offers) {
  const { type } = offer;
  /** @type {Action} */
  const fixed = { type };
  const open = fieldsOf(action_schemas[type]).flatMap((field) => {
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
