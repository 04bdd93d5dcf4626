// The fields of a JSON Schema: what kind of control each takes, and reading what was entered.
// A draft holds each field as it stands on screen, so a number is the text that has been typed.

import { coins, phrase } from "../core/format.js";
import { InputError, readNumber } from "../core/input.js";

/**
 * @typedef {object} Field
 * @property {string} name
 * @property {string} path As the server names it, such as `side.amount`.
 * @property {Json} schema
 * @property {boolean} required
 * @property {string[]} cards Those that the player could mean, if it takes cards.
 */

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
 * @param {string[]} [cards]
 * @returns {Field[]}
 */
export const fieldsOf = ({ properties = {}, required = [] } = {}, cards = []) =>
  Object.entries(properties).map(([name, each]) => ({
    name,
    path: name,
    schema: { title: phrase(name), ...each.anyOf?.[0], ...each },
    required: required.includes(name),
    cards,
  }));

/** @param {Field} group */
export const fieldsIn = ({ schema, path, cards }) =>
  fieldsOf(schema, cards).map((field) => ({ ...field, path: `${path}.${field.name}` }));

/** @param {Json} schema */
export const typeOf = ({ type }) => [type].flat()[0];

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

/** @type {(n: number, schema: Json) => number} */
const clamped = (n, { minimum = -Infinity, maximum = Infinity }) =>
  Math.min(maximum, Math.max(minimum, n));

/** @type {(schema: Json, text: string, direction: 1 | -1) => number} The next round number. */
export function stepFrom(schema, text, direction) {
  const typed = tryRead(() => readNumber(text, { label: "", least: -Infinity, decimals: true }));
  const now = typed instanceof InputError ? 0 : Math.round(typed);
  const next = direction > 0 ? STOPS.find((n) => n > now) : STOPS.findLast((n) => n < now);
  const isNarrow = schema.maximum - schema.minimum <= FEW;
  return clamped(isNarrow || next === undefined ? now + direction : next, schema);
}

/**
 * Every value that the field offers, or null if they are too many to list.
 * @param {Field} field
 * @returns {unknown[] | null}
 */
export function choicesOf({ schema, required, cards }) {
  const several = typeOf(schema) === "array";
  const item = several ? (schema.items ?? {}) : schema;
  const none = several || required ? [] : [undefined];
  if (item.enum) return [...none, ...item.enum.filter((/** @type {unknown} */ v) => v !== null)];
  if (item.pattern?.includes("[cdhs]") && cards.length) return [...none, ...cards];
  const { min = 0, max = Infinity } = boundsOf(item) ?? {};
  if (typeOf(item) !== "integer" || max - min > FEW) return null;
  return Array.from({ length: max - min + 1 }, (_, n) => min + n);
}

/** @param {Field} field */
export function kindOf(field) {
  const { schema } = field;
  const type = typeOf(schema);
  if (boundsOf(schema)) return "number";
  if (type === "boolean") return "switch";
  if (schema.properties) return "group";
  if (choicesOf(field)) return type === "array" ? "several" : "one";
  if (type === "string") return "text";
  const isList = type === "array" && /^(string|integer|number)$/.test(typeOf(schema.items ?? {}));
  return isList ? "list" : "json";
}

/**
 * @param {Field[]} fields
 * @param {Json} [start] Values to begin with, in place of the defaults.
 * @returns {Json}
 */
export const draftOf = (fields, start = {}) =>
  Object.fromEntries(
    fields.map((field) => [field.name, entryOf(field, start[field.name] ?? field.schema.default)]),
  );

/** @type {(field: Field, value: any) => unknown} */
function entryOf(field, value) {
  switch (kindOf(field)) {
    case "number":
      return typeof value === "number" || field.required
        ? String(clamped(Number(value) || 0, field.schema))
        : "";
    case "switch":
      return value === true;
    case "group":
      return draftOf(fieldsIn(field), value ?? {});
    case "several":
      return value ?? [];
    case "one":
      return choicesOf(field)?.includes(value) ? value : choicesOf(field)?.[0];
    case "json":
      return JSON.stringify(value) ?? "";
    default:
      return [value ?? ""].flat().join(", ");
  }
}

/**
 * Throws `InputError`, which names the field.
 * @param {Field[]} fields
 * @param {Json} draft
 * @returns {Json}
 */
export function readDraft(fields, draft) {
  const values = fields.map((field) => {
    const value = tryRead(() => readEntry(field, draft[field.name]));
    if (value instanceof InputError) throw new InputError(value.message, value.field ?? field.path);
    return [field.name, value];
  });
  return Object.fromEntries(values.filter(([, value]) => value !== undefined));
}

/** @type {(field: Field, entry: any) => unknown} Undefined leaves the field out. */
function readEntry(field, entry) {
  const { schema, required } = field;
  const { title, items, minItems = 0, maxItems = Infinity } = schema;
  const kind = kindOf(field);
  if (entry === "" && !required && kind !== "one") return undefined;
  switch (kind) {
    case "number":
      return numberFrom(entry, title, schema);
    case "group":
      return readDraft(fieldsIn(field), entry);
    case "several": {
      const picked = choicesOf(field)?.filter((value) => entry.includes(value)) ?? [];
      if (picked.length < minItems) throw new InputError(`${title}: choose at least ${minItems}.`);
      if (picked.length > maxItems) throw new InputError(`${title}: choose at most ${maxItems}.`);
      return picked;
    }
    case "list": {
      const parts = String(entry)
        .split(",")
        .flatMap((part) => part.trim() || []);
      if (typeOf(items) === "string") return parts;
      return parts.map((part) => numberFrom(part, `${title}: each`, items));
    }
    case "json":
      try {
        return JSON.parse(entry);
      } catch {
        throw new InputError(`${title} must be JSON.`);
      }
    default:
      return entry;
  }
}

/** @type {(text: string, label: string, schema: Json) => number} */
function numberFrom(text, label, schema) {
  const { minimum: least = -Infinity, maximum: most } = schema;
  return readNumber(text, { label, least, most, decimals: typeOf(schema) !== "integer" });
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
