// The form for a new room's terms, whose fields a scheduled tournament's form shares.
// Each field has the name that the API gives its term.

import { coins, parseAmount } from "../core/format.js";
import { InputError, readNumber } from "../core/input.js";
import { stored } from "../core/storage.js";
import { fieldsOf } from "../generic/schema-form.js";
import { button, submitButton } from "../ui/buttons.js";
import { choices, toggle } from "../ui/choices.js";
import { div, h, p } from "../ui/elements.js";
import { Fault, Field, Form, NumberField, useField } from "../ui/forms.js";
import { useState } from "../ui/hooks.js";
import { formatOf, USUAL_PRIZES } from "./terms.js";

/**
 * What has been typed and switched, by the term's path, such as `stakes.ante` or `levels.0.ante`.
 * @typedef {Record<string, any>} Draft
 */

/** In the order asked. Each format has only some. @type {Record<string, string>} */
const NUMBERS = {
  buy_in: "In coins.",
  min_buy_in: "For a newcomer or a rebuy. If empty, a fifth of the buy-in, or the least allowed.",
  hands: "",
  chips: "For each seat. They are not coins.",
  hands_per_level: "",
  turn_seconds: "",
  time_bank_seconds: "Seconds, for turns that run over.",
};
const FIRST_LEVELS = 3;

/**
 * A draft that is stored as it changes, so that leaving its form loses nothing.
 * @param {{get: () => Draft, set: (draft: Draft) => void}} saved
 * @returns {[Draft, (changes: Draft) => void]}
 */
export function useDraft(saved) {
  const [draft, setDraft] = useState(saved.get);
  /** @param {Draft} changes */
  function change(changes) {
    saved.set({ ...saved.get(), ...changes });
    setDraft((before) => ({ ...before, ...changes }));
  }
  return [draft, change];
}

/** @param {{game: Game, create: (terms: Json) => Promise<void>}} props */
export function TermsForm({ game: { id, terms_schema, usual_terms = [] }, create }) {
  // The next room starts from these terms.
  const [draft, change] = useDraft(stored(`terms.${id}`, {}));
  const schemas = /** @type {Json} */ (terms_schema?.properties ?? {});
  /** @type {Json} */
  const usual = usual_terms.find(({ format }) => format === draft.format) ?? usual_terms[0];
  const fields = termFields(schemas, usual, draft, change);

  const switches = ["computers", "watchers"].map((name) => {
    const { title, description } = schemas[name];
    return toggle(title, description, draft[name] ?? usual[name], (on) => change({ [name]: on }));
  });

  /** @param {Json} values */
  const submit = (values) =>
    create({
      format: usual.format,
      ...fields.read(values),
      // Always sent. Left out, the server would turn them off on some terms without saying why.
      computers: draft.computers ?? usual.computers,
      watchers: draft.watchers,
    });

  /** @type {[string, string][]} */
  const formats = usual_terms.map((terms) => [terms.format, formatOf(terms).name]);
  return h(
    Form,
    { submit },
    formats.length > 1 && choices("Format", formats, usual.format, (format) => change({ format })),
    ...fields.stakes,
    div("terms-grid", fields.numbers(NUMBERS)),
    usual.levels && fields.prizes(USUAL_PRIZES),
    switches,
    submitButton("Create room"),
  );
}

/**
 * The fields for some terms, to place in a `Form`.
 * @param {Json} schemas By term.
 * @param {Json} usual The terms that they start from.
 * @param {Draft} draft
 * @param {(changes: Draft) => void} change
 */
export function termFields(schemas, usual, draft, change) {
  const stakes = fieldsOf(schemas.stakes);
  /** How many are set one by one. @type {number} */
  const levelCount = (usual.levels && draft.levelCount) || 0;

  /** @type {(path: string, start?: string | number) => Omit<import("../ui/forms.js").InputProps, "label">} */
  const typed = (path, start = "") => ({
    name: `terms.${path}`,
    value: draft[path] ?? start,
    onInput: ({ currentTarget }) => change({ [path]: currentTarget.value }),
  });

  /** @param {number} count Each level that is added starts at double the one before. */
  function setLevelCount(count) {
    const next = /** @type {Draft} */ ({ ...draft, levelCount: count });
    for (let level = levelCount; level < count; level++) {
      for (const { name } of stakes) {
        next[`levels.${level}.${name}`] = level
          ? 2 * (parseAmount(String(next[`levels.${level - 1}.${name}`])) ?? 0)
          : (draft[`stakes.${name}`] ?? usual.stakes[name]);
      }
    }
    change(next);
  }

  /**
   * A row's faults go under it, where there is room to read them.
   * @param {string} path
   * @param {string} legend
   * @param {Json} [start]
   */
  function stakesRow(path, legend, start) {
    const cells = stakes.map(({ name, required, schema: { title, minimum, maximum } }) =>
      h(NumberField, {
        ...typed(`${path}.${name}`, start?.[name]),
        label: title,
        "aria-label": path === "stakes" ? title : `${legend}: ${title}`,
        aliases: path === "levels.0" ? [`terms.stakes.${name}`] : [],
        least: minimum,
        most: maximum,
        optional: !required,
        faultApart: true,
      }),
    );
    return h(
      Group,
      { key: path, name: `terms.${path}`, label: legend },
      h("legend", { class: "label" }, legend),
      div("terms-row", cells),
      stakes.map(({ name }) => h(Fault, { name: `terms.${path}.${name}` })),
    );
  }

  function levelRows() {
    const rows = Array.from({ length: levelCount }, (_, n) =>
      stakesRow(`levels.${n}`, `Level ${n + 1}`, usual.levels[n]),
    );
    const group = { name: "terms.levels", label: "Levels", aliases: ["terms.stakes"] };
    return h(
      Group,
      { ...group, key: "levels" },
      h("legend", { class: "unseen" }, group.label),
      div("stack", rows),
    );
  }

  function levelButtons() {
    if (!levelCount) return button("Set each level", () => setLevelCount(FIRST_LEVELS), "small");
    const isFull = levelCount >= schemas.levels.maxItems;
    const fewer = levelCount > 1 ? "Remove the last" : "Use the usual levels";
    return div(
      "stack",
      p("hint", "After the last, the stakes double at each level."),
      div(
        "terms-row",
        button("Add a level", () => setLevelCount(levelCount + 1), "small", { disabled: isFull }),
        button(fewer, () => setLevelCount(levelCount - 1), "small"),
      ),
    );
  }

  /** @param {Record<string, string>} hints By term. An empty one gives the term's range. */
  const numbers = (hints) =>
    Object.entries(hints).flatMap(([name, about]) => {
      const { title, minimum: least, maximum: most } = schemas[name] ?? {};
      if (!(name in usual) || least === most) return [];
      // Left empty, a term is worked out by the server, whose own turn may be out of range.
      const fits = Number.isInteger(usual[name]) && usual[name] >= least && usual[name] <= most;
      const box = typed(name, fits && name !== "min_buy_in" ? usual[name] : "");
      const hint = about || `${coins(least)} to ${coins(most)}.`;
      return h(NumberField, { ...box, key: name, label: title, hint, least, most, optional: true });
    });

  /** @param {string} ifEmpty */
  const prizes = (ifEmpty) =>
    h(Field, {
      ...typed("payouts"),
      label: "Prizes",
      hint: `Percentages by place, such as 70, 30. If empty: ${ifEmpty}`,
      autocomplete: "off",
      parse: (text) => readShares(text, schemas.payouts.maxItems),
    });

  /** @param {Json} values The form's. Gives the terms to ask for. */
  function read(values) {
    /** @type {(path: string, names: string[]) => Json} */
    const pick = (path, names) =>
      Object.fromEntries(
        names.flatMap((name) =>
          `${path}.${name}` in values ? [[name, values[`${path}.${name}`]]] : [],
        ),
      );
    const names = stakes.map(({ name }) => name);
    const levels = Array.from({ length: levelCount }, (_, n) => pick(`terms.levels.${n}`, names));
    return {
      ...(levelCount ? { levels } : usual.stakes && { stakes: pick("terms.stakes", names) }),
      ...pick("terms", Object.keys(schemas)),
    };
  }

  const rows = levelCount
    ? levelRows()
    : usual.stakes && stakesRow("stakes", usual.levels ? "First level" : "Stakes", usual.stakes);
  return { stakes: [rows, usual.levels && levelButtons()], numbers, prizes, read };
}

/**
 * Fields that may be refused together.
 * @param {{name: string, label: string, aliases?: string[], children?: Content}} props
 */
function Group({ children, ...entry }) {
  const { tie } = useField(entry);
  const props = { "aria-describedby": tie["aria-describedby"] };
  return h("fieldset", props, children, h(Fault, { name: entry.name }));
}

/**
 * @param {string} text Such as `70, 30` or `50% / 30% / 20%`.
 * @param {number} places The most that can be paid.
 */
function readShares(text, places) {
  const shares = text.split(/[\s,;/%]+/).filter(Boolean);
  if (shares.length > places) throw new InputError(`Prizes can go to ${places} places at most.`);
  const rule = { label: "Each of the Prizes", least: 1, most: 100 };
  return shares.length ? shares.map((share) => readNumber(share, rule)) : undefined;
}
