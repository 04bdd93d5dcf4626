// The form for a new room's terms. The server validates them, and each error goes beside its field.

import { failedWith } from "../core/api.js";
import { coins, parseAmount } from "../core/format.js";
import { stored } from "../core/storage.js";
import { fieldsOf } from "../generic/schema-form.js";
import { button, choices, form, submitButton, toggle } from "../ui/controls.js";
import { div, fill, h, p, span } from "../ui/dom.js";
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

/**
 * @param {Game} game
 * @param {(terms: Json) => Promise<void>} create
 */
export function termsForm({ id, terms_schema, usual_terms = [] }, create) {
  const schemas = terms_schema?.properties ?? {};
  const stakes = fieldsOf(/** @type {Json} */ (schemas).stakes);
  // Stored, so that closing the dialog loses nothing, and the next room starts from these terms.
  const saved = stored(`terms.${id}`, /** @type {Draft} */ ({}));
  const [draft, fields] = [saved.get(), div("stack")];
  /** What is on show, by path. @type {Map<string, {input: HTMLElement, fault: HTMLElement}>} */
  const shown = new Map();

  /** @returns {Json} */
  const usual = () => usual_terms.find(({ format }) => format === draft.format) ?? usual_terms[0];
  /** @type {(name: string) => Json} */
  const schemaOf = (name) => /** @type {Json} */ (schemas)[name];
  /** @returns {number} How many are set one by one. */
  const levelCount = () => (usual().levels && draft.levelCount) || 0;

  /** @param {Draft} changes */
  function change(changes) {
    saved.set(Object.assign(draft, changes));
  }

  /**
   * @param {string} path
   * @param {HTMLElement} input
   */
  function errorSlot(path, input) {
    const fault = h("p", { class: "term-fault", id: `fault-${path}` });
    const earlier = input.getAttribute("aria-describedby") ?? "";
    input.setAttribute("aria-describedby", `${earlier} ${fault.id}`.trim());
    shown.set(path, { input, fault });
    return fault;
  }

  /**
   * @param {string} path
   * @param {string} title
   * @param {string | number} start
   * @param {{hint?: string, name?: string, inputmode?: string}} [more]
   */
  function termField(path, title, start, { hint, name, inputmode = "numeric" } = {}) {
    const value = draft[path] ?? start;
    const input = h("input", {
      value,
      inputmode,
      autocomplete: "off",
      "aria-label": name ?? title,
    });
    input.addEventListener("input", () => change({ [path]: input.value }));
    const label = h("label", {}, span("label", title), input);
    return div("field", label, errorSlot(path, input), hint && p("hint", hint));
  }

  /**
   * A row's errors go under it, where there is room to read them.
   * @param {string} path
   * @param {string} legend
   * @param {(name: string) => string | number} start
   */
  function stakesRow(path, legend, start) {
    const cells = stakes.map(({ name, schema: { title } }) =>
      termField(`${path}.${name}`, title, start(name), {
        name: path === "stakes" ? title : `${legend}: ${title}`,
      }),
    );
    const faults = stakes.map(({ name }) => shown.get(`${path}.${name}`)?.fault);
    const row = h("fieldset", {}, h("legend", { class: "label" }, legend), div("terms-row", cells));
    row.append(...faults.flatMap((fault) => fault ?? []));
    row.append(errorSlot(path, row.querySelector("input") ?? row));
    return row;
  }

  /** @type {(level: number, name: string) => string | number} Doubles each level, unless typed. */
  function levelStart(level, name) {
    if (level === 0) return draft[`stakes.${name}`] ?? usual().stakes[name];
    const before = draft[`levels.${level - 1}.${name}`] ?? levelStart(level - 1, name);
    return 2 * (parseAmount(String(before)) ?? 0);
  }

  function levels() {
    const count = levelCount();
    /** @param {number} to */
    const resize = (to) => (change({ levelCount: to }), draw());
    if (!count) {
      return [
        stakesRow("stakes", "First level", (name) => usual().stakes[name]),
        button("Set each level", () => resize(3), "small"),
      ];
    }
    const rows = Array.from({ length: count }, (_, n) =>
      stakesRow(`levels.${n}`, `Level ${n + 1}`, (name) => levelStart(n, name)),
    );
    const full = count >= schemaOf("levels").maxItems;
    const add = button("Add a level", () => resize(count + 1), "small", { disabled: full });
    const less = count > 1 ? "Remove the last" : "Use the usual levels";
    return [
      rows,
      errorSlot("levels", add),
      p("hint", "After the last, the stakes double at each level."),
      div(
        "terms-row",
        add,
        button(less, () => resize(count - 1), "small"),
      ),
    ];
  }

  function draw() {
    const terms = usual();
    shown.clear();
    const numbers = Object.entries(NUMBERS).flatMap(([name, about]) => {
      const { title, minimum, maximum } = schemaOf(name) ?? {};
      if (!(name in terms) || minimum === maximum) return [];
      const hint = about || `${coins(minimum)} to ${coins(maximum)}.`;
      // Left empty, these are worked out by the server.
      const start = name === "min_buy_in" || !isAllowed(terms[name], name) ? "" : terms[name];
      return termField(name, title, start, { hint });
    });
    const switches = ["computers", "watchers"].map((name) => {
      const { title, description } = schemaOf(name);
      return toggle(title, description, draft[name] ?? terms[name], (on) => change({ [name]: on }));
    });
    const hint = `Percentages by place, such as 70, 30. If empty: ${USUAL_PRIZES}`;
    fill(
      fields,
      terms.levels
        ? levels()
        : terms.stakes && stakesRow("stakes", "Stakes", (name) => terms.stakes[name]),
      div("terms-grid", numbers),
      terms.levels && termField("payouts", "Prizes", "", { hint, inputmode: "text" }),
      switches,
    );
  }

  /** @type {(value: number, name: string) => boolean} The default turn may be out of range. */
  const isAllowed = (value, name) =>
    Number.isInteger(value) && value >= schemaOf(name).minimum && value <= schemaOf(name).maximum;

  /** @returns {[terms: Json, faults: Record<string, string[]>]} */
  function read() {
    /** @type {Record<string, string[]>} */
    const faults = {};
    /** @param {string} path */
    function typed(path) {
      const input = shown.get(path)?.input;
      return input instanceof HTMLInputElement ? input.value.trim() : "";
    }
    /** @type {(path: string, text?: string) => number | undefined} */
    function number(path, text = typed(path)) {
      const value = parseAmount(text);
      if (text && value === undefined) faults[path] = ["Must be a whole number."];
      return value;
    }
    /** @param {string} path */
    const row = (path) =>
      Object.fromEntries(
        stakes.map(({ name, required }) => {
          if (required && !typed(`${path}.${name}`))
            faults[`${path}.${name}`] = ["Needs a number."];
          return [name, number(`${path}.${name}`)];
        }),
      );
    const shares = typed("payouts")
      .split(/[\s,;/%]+/)
      .filter(Boolean);
    const terms = {
      format: usual().format,
      stakes: shown.has("stakes") ? row("stakes") : undefined,
      levels: levelCount()
        ? Array.from({ length: levelCount() }, (_, n) => row(`levels.${n}`))
        : undefined,
      payouts: shares.length ? shares.map((share) => number("payouts", share)) : undefined,
      ...Object.fromEntries(Object.keys(NUMBERS).map((name) => [name, number(name)])),
      // Always sent. Left out, the server would turn them off on some terms without saying why.
      computers: draft.computers ?? usual().computers,
      watchers: draft.watchers,
    };
    return [terms, faults];
  }

  /**
   * @param {Record<string, string[]>} faults By path.
   * @returns {boolean} Whether any of them has a field.
   */
  function showErrors(faults) {
    for (const { input, fault } of shown.values()) {
      input.removeAttribute("aria-invalid");
      fill(fault);
    }
    const marked = Object.entries(faults).flatMap(([full, [words]]) => {
      const path = full.replace(/^terms\./, "");
      const [term, ...inner] = path.split(".");
      const place =
        shown.get(path) ?? shown.get(term) ?? (term === "stakes" && shown.get("levels"));
      if (!place) return [];
      const title = stakes.find(({ name }) => name === inner.at(-1))?.schema ?? schemaOf(term);
      fill(place.fault, `${title.title}: ${words}`);
      if (place.input instanceof HTMLInputElement) place.input.setAttribute("aria-invalid", "true");
      return place;
    });
    const first = [...shown.values()].find((each) => marked.includes(each));
    first?.input.focus({ preventScroll: true });
    first?.fault.scrollIntoView({ block: "center" });
    return Boolean(first);
  }

  async function submit() {
    const [terms, faults] = read();
    if (showErrors(faults)) return;
    try {
      await create(terms);
    } catch (error) {
      if (!(failedWith(error, "invalid") && showErrors(error.problem.errors ?? {}))) throw error;
    }
  }

  /** @type {[string, string][]} */
  const formats = usual_terms.map((terms) => [terms.format, formatOf(terms).name]);
  draw();
  return form(
    submit,
    formats.length > 1 &&
      choices("Format", formats, usual().format, (format) => (change({ format }), draw())),
    fields,
    submitButton("Create room"),
  );
}
