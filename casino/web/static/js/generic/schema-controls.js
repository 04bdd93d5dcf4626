// A form with a control for each field of a JSON Schema.

import { failedWith } from "../core/api.js";
import { phrase } from "../core/format.js";
import { InputError } from "../core/input.js";
import { tool } from "../ui/buttons.js";
import { div, h, span } from "../ui/elements.js";
import { Fault, Form, useField } from "../ui/forms.js";
import { useMemo } from "../ui/hooks.js";
import { useHosted } from "../ui/hosting.js";
import { card } from "../ui/pieces.js";
import { showError } from "../ui/toasts.js";
import { inWords } from "./commentary.js";
import { isCard } from "./layout.js";
import {
  choicesOf,
  fieldsIn,
  kindOf,
  rangeInWords,
  readDraft,
  stepFrom,
  tryRead,
  typeOf,
} from "./schema-form.js";

/** @import { Field } from "./schema-form.js" */

/** @typedef {{field: Field, entry: any, change: (entry: unknown) => void}} ControlProps */

const CONTROLS = {
  number: Amount,
  switch: Switch,
  group: Group,
  one: Picker,
  several: Picker,
  text: TextBox,
  list: TextBox,
  json: TextBox,
};

/**
 * @param {object} props
 * @param {Field[]} props.fields
 * @param {Json} props.draft
 * @param {(draft: Json) => void} props.change
 * @param {(values: Json) => Promise<void>} props.send
 * @param {Content} [props.children] Its buttons.
 */
export function SchemaForm({ fields, draft, change, send, children }) {
  // Only what is about a field stays in the form. Any other trouble ends when its cause does.
  const submit = () =>
    send(readDraft(fields, draft)).catch((error) => {
      if (failedWith(error, "invalid")) throw error;
      showError(error);
    });
  const faults = pathsOf(fields).map((name) => h(Fault, { name, key: name }));
  return h(
    Form,
    { submit },
    fields.length > 0 && controlsFor(fields, draft, change),
    div("faults", faults),
    children,
  );
}

/** @type {(fields: Field[]) => string[]} */
const pathsOf = (fields) =>
  fields.flatMap((field) => (kindOf(field) === "group" ? pathsOf(fieldsIn(field)) : field.path));

/** @type {(fields: Field[], draft: Json, change: (draft: Json) => void) => VNode} */
const controlsFor = (fields, draft, change) =>
  div(
    "asks",
    fields.map((field) =>
      h(CONTROLS[kindOf(field)], {
        key: field.name,
        field,
        entry: draft[field.name],
        change: (entry) => change({ ...draft, [field.name]: entry }),
      }),
    ),
  );

/** @param {Field} field Gives the props that tie its control to what the form finds wrong. */
const useTie = ({ path, schema }) => useField({ name: path, label: schema.title }).tie;

/** @param {Field} field */
const legend = ({ schema }) => h("legend", { class: "label" }, schema.title);

/**
 * Enters a number as if it were typed, so that the form forgets what was wrong with the last.
 * @param {Event} press On a button of the box's form.
 * @param {Field} field
 * @param {number} value
 */
export function enterNumber({ currentTarget }, { path }, value) {
  const { form } = /** @type {HTMLButtonElement} */ (currentTarget);
  const box = /** @type {HTMLInputElement} */ (form?.elements.namedItem(path));
  box.value = String(value);
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

/** @param {ControlProps} props */
function Amount({ field, entry, change }) {
  const { name, schema } = field;
  const read = tryRead(() => readDraft([field], { [name]: entry }));
  const isWrong = read instanceof InputError;
  const tie = useTie(field);
  /** @type {(event: Event, direction: 1 | -1) => void} */
  const step = (event, direction) => enterNumber(event, field, stepFrom(schema, entry, direction));
  // A phone's keypad has no minus sign.
  const keypad = typeOf(schema) === "integer" ? "numeric" : "decimal";
  return div(
    "amount",
    div("amount-name", span("label", schema.title), span("hint", rangeInWords(schema))),
    tool("minus", `Less: ${schema.title}`, (event) => step(event, -1)),
    h("input", {
      ...tie,
      type: "text",
      role: "spinbutton",
      inputMode: schema.minimum >= 0 ? keypad : "text",
      autocomplete: "off",
      "aria-label": schema.title,
      "aria-invalid": isWrong || tie["aria-invalid"],
      "aria-valuenow": isWrong ? undefined : read[name],
      value: entry,
      onInput: ({ currentTarget }) => change(currentTarget.value),
      onFocus: ({ currentTarget }) => currentTarget.select(),
      onKeyDown(event) {
        if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
        event.preventDefault();
        step(event, event.key === "ArrowUp" ? 1 : -1);
      },
    }),
    tool("plus", `More: ${schema.title}`, (event) => step(event, 1)),
  );
}

/** @param {ControlProps} props */
function Switch({ field, entry, change }) {
  const box = h("input", {
    ...useTie(field),
    type: "checkbox",
    role: "switch",
    checked: entry,
    onInput: () => change(!entry),
  });
  return h("label", { class: "toggle" }, span("label", field.schema.title), box);
}

/** @param {ControlProps} props */
function Group({ field, entry, change }) {
  return h("fieldset", {}, legend(field), controlsFor(fieldsIn(field), entry, change));
}

/** @param {ControlProps} props */
function Picker({ field, entry, change }) {
  const values = choicesOf(field) ?? [];
  const several = kindOf(field) === "several";
  const { name, "aria-describedby": fault } = useTie(field);
  const options = values.map((value) => {
    const checked = several ? entry.includes(value) : entry === value;
    const toggled = () =>
      values.filter((each) => (each === value ? !checked : entry.includes(each)));
    const onInput = () => change(several ? toggled() : value);
    const box = several
      ? h("input", { type: "checkbox", name, checked, onInput })
      : h("input", { type: "radio", name, checked, onInput });
    return h(Option, { key: String(value), value }, box);
  });
  const look = values.some(isCard) ? "picks" : "choices";
  return h("fieldset", { "aria-describedby": fault }, legend(field), div(look, options));
}

/** @param {{value: unknown, children?: Content}} props A card shows as itself. */
function Option({ value, children }) {
  const picture = useMemo(() => isCard(value) && card(String(value)), [value]);
  const words = !picture && span("", phrase(inWords(value)) || "None");
  return h("label", { ref: useHosted(picture) }, children, words);
}

/** @param {ControlProps} props For a string, a list with commas, or else JSON. */
function TextBox({ field, entry, change }) {
  const kind = kindOf(field);
  const hint = kind === "list" ? ", with commas between" : kind === "json" && ", as JSON";
  const box = h("input", {
    ...useTie(field),
    autocapitalize: "off",
    autocomplete: "off",
    value: entry,
    onInput: ({ currentTarget }) => change(currentTarget.value),
  });
  return div("field", h("label", {}, span("label", field.schema.title, hint), box));
}
