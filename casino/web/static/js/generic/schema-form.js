// A control for each field of a JSON Schema.

import { coins, phrase } from "../core/format.js";
import { tool } from "../ui/controls.js";
import { div, h, span } from "../ui/dom.js";
import { card } from "../ui/pieces.js";
import { inWords } from "./commentary.js";
import { isCard } from "./layout.js";

/** @typedef {{name: string, schema: Json, required: boolean}} Field */

/**
 * @typedef {object} Control
 * @property {HTMLElement} node Its `input` events say that the value has changed.
 * @property {() => unknown} read Undefined leaves the field out. Throws `InputError`.
 * @property {(value: number) => void} [set]
 */

/** The player's input is invalid. The message says what is allowed. */
export class InputError extends Error {}

/** A range wider than this counts as having no maximum. */
const UNBOUNDED = 1e12;
/** Up to this many values are stepped through, or picked from, one by one. */
const FEW = 20;
const ROUND = Array.from({ length: 12 }, (_, n) => [1, 2, 5].map((m) => m * 10 ** n)).flat();
const STOPS = [...ROUND, 25, 250]
  .flatMap((n) => [-n, n])
  .concat(0)
  .sort((a, b) => a - b);

/**
 * @param {Json} [schema] Of an object.
 * @returns {Field[]}
 */
export const fieldsOf = ({ properties = {}, required = [] } = {}) =>
  Object.entries(properties).map(([name, each]) => ({
    name,
    schema: { title: phrase(name), ...each.anyOf?.[0], ...each },
    required: required.includes(name),
  }));

/** @param {Json} schema */
const typeOf = ({ type }) => [type].flat()[0];

/** @param {Json} schema Gives null unless it is for any number in a range. */
export function boundsOf(schema) {
  if (schema.enum || !["integer", "number"].includes(typeOf(schema))) return null;
  const { minimum: min = -Infinity, maximum: max = Infinity } = schema;
  return { min, max, bounded: max - min < UNBOUNDED };
}

/** @param {Json} schema Of a number. */
export function rangeInWords({ minimum = -Infinity, maximum = Infinity }) {
  if (maximum - minimum < UNBOUNDED) return `${coins(minimum)} to ${coins(maximum)}`;
  return minimum > -UNBOUNDED ? `${coins(minimum)} or more` : "";
}

/**
 * @param {Field[]} fields
 * @param {Json} start Values to begin with, in place of the defaults.
 * @param {string[]} [cards] Those that the player could mean, for a field that takes cards.
 */
export function schemaForm(fields, start, cards = []) {
  const controls = fields.map((field) =>
    controlFor(field, start[field.name] ?? field.schema.default, cards),
  );
  /** @returns {Json} Throws `InputError`. */
  function read() {
    const values = fields.map(({ name }, n) => [name, controls[n].read()]);
    return Object.fromEntries(values.filter(([, value]) => value !== undefined));
  }
  return {
    node: div(
      "asks",
      controls.map(({ node }) => node),
    ),
    controls,
    read,
  };
}

/**
 * @param {Field} field
 * @param {any} value
 * @param {string[]} cards
 * @returns {Control}
 */
function controlFor(field, value, cards) {
  const { schema, required } = field;
  const type = typeOf(schema);
  if (boundsOf(schema)) return numberControl(field, value);
  if (type === "boolean") {
    const input = h("input", { type: "checkbox", role: "switch", checked: value === true });
    const node = h("label", { class: "toggle" }, span("label", schema.title), input);
    return { node, read: () => input.checked };
  }
  if (schema.properties) {
    const inner = schemaForm(fieldsOf(schema), value ?? {}, cards);
    return { node: h("fieldset", {}, legend(schema), inner.node), read: inner.read };
  }
  const several = type === "array";
  const values = valuesOf(several ? (schema.items ?? {}) : schema, cards);
  if (!values) return textControl(field, value);
  const offered = several || required ? values : [undefined, ...values];
  return pickerControl(schema, offered, several ? (value ?? []) : [value ?? offered[0]], several);
}

/** @param {Json} schema */
const legend = ({ title }) => h("legend", { class: "label" }, title);

/**
 * Every value that the schema allows, or null if they are too many to list.
 * @param {Json} schema
 * @param {string[]} cards
 * @returns {unknown[] | null}
 */
function valuesOf(schema, cards) {
  if (schema.enum) return schema.enum.filter((/** @type {unknown} */ each) => each !== null);
  if (schema.pattern?.includes("[cdhs]") && cards.length) return cards;
  const { min = 0, max = Infinity } = boundsOf(schema) ?? {};
  if (typeOf(schema) !== "integer" || max - min > FEW) return null;
  return Array.from({ length: max - min + 1 }, (_, n) => min + n);
}

/**
 * @param {Field} field
 * @param {number | undefined} value
 * @returns {Control}
 */
function numberControl({ schema, required }, value) {
  const { min, max } = boundsOf(schema) ?? { min: 0, max: 0 };
  const [whole, range] = [typeOf(schema) === "integer", rangeInWords(schema)];
  const clamped = (/** @type {number} */ n) => Math.min(max, Math.max(min, n));
  const input = h("input", {
    type: "number",
    inputmode: min < 0 ? null : whole ? "numeric" : "decimal",
    step: whole ? 1 : "any",
    "aria-label": schema.title,
    value: typeof value === "number" ? clamped(value) : required && clamped(0),
  });

  function isValid() {
    const n = input.valueAsNumber;
    if (input.value === "") return !required && !input.validity.badInput;
    return n === clamped(n) && (!whole || Number.isInteger(n));
  }

  /** @param {number} to */
  function set(to) {
    input.valueAsNumber = clamped(to);
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** @param {1 | -1} direction */
  function step(direction) {
    const now = Math.round(input.valueAsNumber) || 0;
    const next = direction > 0 ? STOPS.find((n) => n > now) : STOPS.findLast((n) => n < now);
    set(max - min <= FEW || next === undefined ? now + direction : next);
  }

  input.addEventListener("input", () => (input.ariaInvalid = String(!isValid())));
  input.addEventListener("focus", () => input.select());
  const node = div(
    "amount",
    div("amount-name", span("label", schema.title), span("hint", range)),
    tool("minus", `Less: ${schema.title}`, () => step(-1)),
    input,
    tool("plus", `More: ${schema.title}`, () => step(1)),
  );
  function read() {
    if (isValid()) return input.value === "" ? undefined : input.valueAsNumber;
    const kind = whole ? "a whole number" : "a number";
    throw new InputError(`${schema.title} must be ${kind}${range && `, ${range}`}.`);
  }
  return { node, read, set };
}

let pickers = 0;

/**
 * @param {Json} schema
 * @param {unknown[]} values
 * @param {unknown[]} chosen
 * @param {boolean} several
 * @returns {Control}
 */
function pickerControl(schema, values, chosen, several) {
  const props = { type: several ? "checkbox" : "radio", name: `picker-${pickers++}` };
  const inputs = values.map((value) => h("input", { ...props, checked: chosen.includes(value) }));
  const labels = values.map((value, n) => {
    const face = isCard(value) ? card(String(value)) : span("", phrase(inWords(value)) || "None");
    return h("label", {}, inputs[n], face);
  });
  function read() {
    const picked = values.filter((_, n) => inputs[n].checked);
    const { title, minItems = 0, maxItems = Infinity } = schema;
    if (picked.length < minItems) throw new InputError(`${title}: choose at least ${minItems}.`);
    if (picked.length > maxItems) throw new InputError(`${title}: choose at most ${maxItems}.`);
    return several ? picked : picked[0];
  }
  const choices = div(values.some(isCard) ? "picks" : "choices", labels);
  return { node: h("fieldset", {}, legend(schema), choices), read };
}

/**
 * A text box, for a string, a list with commas, or else JSON. The server validates it.
 * @param {Field} field
 * @param {unknown} value
 * @returns {Control}
 */
function textControl({ schema, required }, value) {
  const [type, itemType] = [typeOf(schema), typeOf(schema.items ?? {})];
  const isList = type === "array" && ["string", "integer", "number"].includes(itemType);
  const isWords = type === "string" || isList;
  const start = isWords ? [value ?? ""].flat().join(", ") : JSON.stringify(value);
  const input = h("input", { value: start, autocapitalize: "off", autocomplete: "off" });
  const hint = isList ? ", with commas between" : isWords ? "" : ", as JSON";
  function read() {
    if (input.value === "" && !required) return undefined;
    if (type === "string") return input.value;
    const items = input.value.split(",").flatMap((item) => item.trim() || []);
    if (isList) return itemType === "string" ? items : items.map(Number);
    try {
      return JSON.parse(input.value);
    } catch {
      throw new InputError(`${schema.title} must be JSON.`);
    }
  }
  return { node: div("field", h("label", {}, span("label", schema.title, hint), input)), read };
}

/**
 * @template T
 * @param {() => T} read
 * @returns {T | InputError}
 */
export function tryRead(read) {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
