// Forms. What will not do is said beside its field, under the field's label, and nothing typed is
// lost. Name a field as the API does, and the server's refusals find it too.

import { createContext, useContext } from "../../vendor/preact.js";
import { ApiError } from "../core/api.js";
import { coins } from "../core/format.js";
import { aboutField, InputError, readNumber } from "../core/input.js";
import { runExclusive } from "./buttons.js";
import { div, h, span } from "./elements.js";
import { errorText } from "./error-text.js";
import { useId, useLayoutEffect, useMemo, useRef, useState } from "./hooks.js";
import { showError } from "./toasts.js";

/**
 * @typedef {object} Entry What a form knows of a field.
 * @property {string} name
 * @property {string} label
 * @property {string[]} [codes] Refusals that are about it, such as `name_taken`.
 * @property {string[]} [aliases] Other names by which the server may speak of it.
 * @property {(input: HTMLInputElement) => unknown} [read] Gives its value, or throws `InputError`.
 */

/** @typedef {Record<string, string>} Faults Sentences, by the name of their field. */

/** The name for a fault that is about no field. */
const WHOLE_FORM = "";

const FormState = createContext({
  id: "",
  ref: /** @type {{current: HTMLFormElement | null}} */ ({ current: null }),
  entries: /** @type {Set<Entry>} */ (new Set()),
  faults: /** @type {Faults} */ ({}),
});

/**
 * It takes one press at a time. `submit` gets each field's value by its name, once all will do.
 * @param {{submit: (values: Json) => unknown, class?: string, children?: Content}} props
 */
export function Form({ submit, class: classes = "", children }) {
  const ref = useRef(/** @type {HTMLFormElement | null} */ (null));
  const [id, entries] = [useId(), useMemo(() => new Set(), [])];
  const [faults, setFaults] = useState(/** @type {Faults} */ ({}));
  const [refusals, setRefusals] = useState(0);
  useLayoutEffect(() => {
    // A field deep in the form is drawn again just after the form is.
    if (refusals) queueMicrotask(() => ref.current && goToFault(ref.current));
  }, [refusals]);

  /** @param {Faults} found */
  function refuse(found) {
    setFaults(found);
    setRefusals((count) => count + 1);
  }

  /** @param {unknown} error */
  function report(error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
    if (ref.current) refuse(faultsOf(error, [...entries]));
    else showError(error); // Its dialog has closed, and the player must still be told.
  }

  /** @param {HTMLFormElement} form */
  function send(form) {
    const [values, found] = readAll(form, entries);
    if (Object.keys(found).length) return refuse(found);
    setFaults({});
    return submit(values);
  }

  /** @param {string} name A fault goes once its field, or any field of its group, is changed. */
  function forget(name) {
    const left = Object.entries(faults).filter(([each]) => !isWithin(name, each));
    if (left.length < Object.keys(faults).length) setFaults(Object.fromEntries(left));
  }

  return h(
    "form",
    {
      class: `form ${classes}`,
      noValidate: true,
      ref,
      onSubmit(event) {
        event.preventDefault();
        const form = event.currentTarget;
        runExclusive(form, () => send(form), report);
      },
      onInput: ({ target }) => forget(/** @type {HTMLInputElement} */ (target).name),
    },
    h(FormState, { value: { id, ref, entries, faults } }, children),
    h("p", { class: "form-trouble", role: "alert" }, faults[WHOLE_FORM]),
  );
}

/** @type {(path: string, name: string) => boolean} `levels.0.ante` is within `levels`. */
const isWithin = (path, name) => path === name || path.startsWith(`${name}.`);

/**
 * @param {HTMLFormElement} form
 * @param {Iterable<Entry>} entries
 * @returns {[values: Json, faults: Faults]}
 */
function readAll(form, entries) {
  const [values, faults] = /** @type {[Json, Faults]} */ ([{}, {}]);
  for (const { name, read } of entries) {
    try {
      const input = /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
      if (read) values[name] = read(input);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults[name] = error.message;
    }
  }
  return [values, faults];
}

/**
 * @param {unknown} error
 * @param {Entry[]} entries
 * @returns {Faults}
 */
function faultsOf(error, entries) {
  /** @param {string} path Gives the innermost field that it is within. */
  function entryAt(path) {
    for (let parts = path.split("."); parts.length; parts = parts.slice(0, -1)) {
      const at = parts.join(".");
      const found = entries.find(({ name, aliases }) => name === at || aliases?.includes(at));
      if (found) return found;
    }
  }
  if (error instanceof InputError) {
    return { [entryAt(error.field ?? "")?.name ?? WHOLE_FORM]: error.message };
  }
  if (!(error instanceof ApiError)) return { [WHOLE_FORM]: errorText(error) };
  const { code, errors = {} } = error.problem;
  const placed = Object.entries(errors).flatMap(([path, [message]]) => {
    const entry = entryAt(path);
    return entry ? [[entry.name, aboutField(entry.label, message)]] : [];
  });
  if (placed.length) return Object.fromEntries(placed);
  const about = entries.find(({ codes }) => codes?.includes(code));
  return { [about?.name ?? WHOLE_FORM]: errorText(error) };
}

/** @param {HTMLFormElement} form */
function goToFault(form) {
  const fault = form.querySelector(".field-fault, .form-trouble");
  const field = fault?.id && form.querySelector(`[aria-describedby~="${fault.id}"]`);
  const input = field instanceof HTMLFieldSetElement ? field.elements[0] : field;
  fault?.closest("details")?.setAttribute("open", "");
  if (input instanceof HTMLElement) input.focus({ preventScroll: true });
  // In the middle, since a dialog's buttons stay over its foot, as does a phone's keyboard.
  fault?.scrollIntoView({ block: "center" });
}

/** @type {(form: string, name: string) => string} */
const faultId = (form, name) => `${form}-${name}-fault`;

/**
 * Makes a control part of the form around it, and gives the props that tie it to its `Fault`.
 * @param {Entry} entry
 * @param {Content} [hint]
 */
export function useField(entry, hint) {
  const { id, entries, faults } = useContext(FormState);
  useLayoutEffect(() => {
    entries.add(entry);
    return () => entries.delete(entry);
  });
  const [isWrong, hintId] = [entry.name in faults, `${id}-${entry.name}-hint`];
  const describedBy = isWrong ? faultId(id, entry.name) : hint ? hintId : undefined;
  return {
    tie: {
      name: entry.name,
      "aria-invalid": isWrong || undefined,
      "aria-describedby": describedBy,
    },
    hintLine: hint && h("p", { class: "hint", id: hintId }, hint),
  };
}

/** For a part of a form that follows its fields before it is sent. */
export function useFormSoFar() {
  const { ref, entries } = useContext(FormState);
  return {
    /** @param {...string} names Of fields or groups. Throws `InputError` if one will not do. */
    read(...names) {
      const wanted = [...entries].filter((each) => names.some((name) => isWithin(each.name, name)));
      const [values, faults] = readAll(/** @type {HTMLFormElement} */ (ref.current), wanted);
      for (const [name, sentence] of Object.entries(faults)) throw new InputError(sentence, name);
      return values;
    },
    /** @param {unknown} error Gives what the form would say of it. */
    explain: (error) => Object.values(faultsOf(error, [...entries]))[0],
  };
}

/** @param {{name: string}} props What is wrong with that field, if anything. */
export function Fault({ name }) {
  const { id, faults } = useContext(FormState);
  const props = {
    class: "field-fault",
    id: faultId(id, name),
    role: /** @type {const} */ ("alert"),
  };
  return name in faults ? h("p", props, faults[name]) : null;
}

/**
 * @typedef {object} FieldProps
 * @property {string} name
 * @property {string} label
 * @property {Content} [hint]
 * @property {string[]} [codes] Refusals that are about it, such as `name_taken`.
 * @property {string[]} [aliases] Other names by which the server may speak of it.
 * @property {boolean} [faultApart] Its `Fault` is drawn elsewhere, where there is more room.
 */

/**
 * @typedef {"value" | "defaultValue" | "onInput" | "onChange" | "onFocus" | "required" | "autofocus"
 *   | "autocomplete" | "autocapitalize" | "autoCorrect" | "spellcheck" | "inputMode" | "placeholder"
 *   | "dir" | "children"} BoxProp
 * @typedef {Pick<preact.PartialInputHTMLAttributes<HTMLInputElement>, BoxProp>} BoxProps
 * @typedef {FieldProps & BoxProps & {type?: string, "aria-label"?: string}} InputProps
 */

/**
 * @typedef {object} TextRule
 * @property {"input" | "textarea" | "select"} [as]
 * @property {number} [rows]
 * @property {number} [minLength]
 * @property {number} [maxLength] Checked, and not enforced: a browser would cut a paste short.
 * @property {(text: string) => string | false | undefined} [check] Gives a sentence to refuse it.
 * @property {(text: string) => unknown} [parse] Gives its value, or throws `InputError`.
 */

/**
 * A labelled box. Its value is its text, exactly as typed.
 * @param {InputProps & TextRule} props Any other props go to the box.
 */
export function Field(props) {
  const { name, label, hint, codes, aliases, faultApart, ...more } = props;
  const { as = "input", minLength, maxLength, check, parse, ...inputProps } = more;
  const fullLabel = props["aria-label"] ?? label;

  /** @param {HTMLInputElement} input */
  function read(input) {
    const wrong = lengthFault(input, fullLabel, minLength, maxLength) ?? check?.(input.value);
    if (wrong) throw new InputError(wrong);
    return parse ? parse(input.value) : input.value;
  }

  const { tie, hintLine } = useField({ name, label: fullLabel, codes, aliases, read }, hint);
  const boxProps = /** @type {PropsOf<"input">} */ ({ ...inputProps, ...tie, minLength });
  const box = h(/** @type {"input"} */ (as), boxProps);
  return div(
    "field",
    h("label", {}, span("label", label), box),
    !faultApart && h(Fault, { name }),
    hintLine,
  );
}

/** @type {(input: HTMLInputElement, label: string, least?: number, most?: number) => string | undefined} */
function lengthFault({ value, required, autocomplete }, label, least, most = Infinity) {
  // Only in a password does a space count for something.
  const { length } = [...(autocomplete.endsWith("-password") ? value : value.trim())];
  if (!length && !required) return;
  if (least && length < least) return `${label} must be at least ${least} characters long.`;
  if (length > most) {
    return `${label} must be at most ${coins(most)} characters long. It is ${coins(length)} now.`;
  }
  if (!length) return `${label} cannot be empty.`;
}

/**
 * Its value is a number, read as people type one. If it is optional and empty, undefined.
 * @param {InputProps & {least?: number, most?: number, decimals?: boolean, optional?: boolean}} props
 */
export function NumberField({ least = 0, most, decimals, optional, ...props }) {
  const rule = { label: props["aria-label"] ?? props.label, least, most, decimals };
  return h(Field, {
    // A phone's keypad has no minus sign.
    inputMode: least < 0 ? "text" : decimals ? "decimal" : "numeric",
    autocomplete: "off",
    ...props,
    parse: (text) => (optional && !text.trim() ? undefined : readNumber(text, rule)),
  });
}

/** @param {{name: string, label: string}} props A box to tick before the form can be sent. */
export function Tick({ name, label }) {
  /** @param {HTMLInputElement} input */
  function read({ checked }) {
    if (!checked) throw new InputError(`Tick “${label}” to go on.`);
    return true;
  }
  const { tie } = useField({ name, label, read });
  const box = h("input", { type: "checkbox", required: true, ...tie });
  return div("", h("label", { class: "agree" }, box, span("", label)), h(Fault, { name }));
}
