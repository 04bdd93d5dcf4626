// Finding a player by a part of their name: the suggestions, and the box that filters by one.

import { api } from "../core/api.js";
import { isolated, plural } from "../core/format.js";
import { sleep } from "../core/util.js";
import { announce } from "../ui/announce.js";
import { div, h, named, p, span } from "../ui/elements.js";
import { errorText } from "../ui/error-text.js";
import { useAbortable, useId, useLayoutEffect, useLoad, useRef, useState } from "../ui/hooks.js";

/** @typedef {Schemas["AuditPlayer"]} Player */

export const MAX_QUERY = 200;
const MOST_SUGGESTED = 6;
const TYPING_PAUSE_SECONDS = 0.2;

/** @type {(staff: Staff, q: string) => Promise<Player | null>} By id, or by their whole name. */
export const playerNamed = async (staff, q) =>
  (await api("get", "/v1/audit/lookup", { ...staff, query: { q: q.slice(0, MAX_QUERY) } })).player;

/**
 * @param {Staff} staff
 * @param {string} q
 */
const playersLike = (staff, q) =>
  api("get", "/v1/audit/players", {
    ...staff,
    query: { q: q.slice(0, MAX_QUERY), limit: MOST_SUGGESTED },
  });

/**
 * Those whom some text could mean. A whole name means its owner, even if others contain it.
 * @param {Staff} staff
 * @param {string} q
 */
async function playersMeant(staff, q) {
  const [exact, { items }] = await Promise.all([playerNamed(staff, q), playersLike(staff, q)]);
  return exact ? [exact] : items;
}

/** @param {Player} player */
export const playerBadges = ({ suspended, erased }) => [
  suspended && [" ", span("badge voided", "Suspended")],
  erased && [" ", span("badge", "Erased")],
];

/**
 * Lists the players whose names contain what is being typed. Give `props` to the box, and put
 * `list` in a `suggesting` element with it.
 * @param {Staff} staff
 * @param {(player: Player) => void} choose
 */
export function useSuggestions(staff, choose) {
  const id = useId();
  const [text, setText] = useState("");
  const [{ items, next }, setFound] = useState(
    /** @type {Pick<Schemas["AuditPlayerPage"], "items" | "next">} */ ({ items: [], next: null }),
  );
  const [activeId, setActiveId] = useState("");
  const shown = text ? items : [];
  const active = shown.findIndex((each) => each.id === activeId);

  useAbortable(
    async (signal) => {
      if (!text) return setFound({ items: [], next: null });
      try {
        await sleep(TYPING_PAUSE_SECONDS, signal);
        const page = await playersLike({ ...staff, signal }, text);
        if (signal.aborted) return;
        setFound(page);
        if (page.items.length) announce(`${plural(page.items.length, "player")} suggested.`);
      } catch {
        // Enter asks again, and says what went wrong.
      }
    },
    [text],
  );
  useLayoutEffect(() => {
    document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: "nearest" });
  }, [active]);

  /** @param {string} typed With none, the list closes. */
  const suggest = (typed) => (setText(typed.trim()), setActiveId(""));
  /** @param {Player} player */
  const take = (player) => (suggest(""), choose(player));

  /** @param {KeyboardEvent & {currentTarget: HTMLInputElement}} event */
  function onKeyDown(event) {
    const { key, isComposing, currentTarget: box } = event;
    if (isComposing) return;
    if (key === "ArrowDown" && !shown.length) suggest(box.value);
    else if (key === "ArrowDown") setActiveId(shown[(active + 1) % shown.length].id);
    else if (key === "ArrowUp" && shown.length) {
      setActiveId(shown[(active > 0 ? active : shown.length) - 1].id);
    } else if (key === "Enter" && active >= 0) take(shown[active]);
    else if (key === "Escape" && shown.length) suggest("");
    else return;
    event.preventDefault();
  }

  const options = shown.map((player, place) =>
    h(
      "li",
      {
        key: player.id,
        id: `${id}-${place}`,
        role: "option",
        "aria-selected": place === active,
        onClick: () => take(player),
      },
      named(player.name),
      playerBadges(player),
    ),
  );
  const list = h(
    "div",
    // A press must leave the focus in the box, or the list would close under the finger.
    { class: "suggestions", hidden: !shown.length, onMouseDown: (event) => event.preventDefault() },
    h("ul", { id, role: "listbox", "aria-label": "Suggestions" }, options),
    next && p("hint", "More names fit. Type more of it."),
  );
  const props = {
    spellcheck: false,
    autocapitalize: /** @type {const} */ ("off"),
    autocomplete: "off",
    "aria-autocomplete": /** @type {const} */ ("list"),
    "aria-controls": id,
    "aria-activedescendant": active >= 0 ? `${id}-${active}` : undefined,
    onKeyDown,
    onBlur: () => suggest(""),
  };
  return { props, list, suggest, isOpen: shown.length > 0 };
}

/**
 * A filter on one player. Enter, or leaving the box, takes a lone match and asks if several fit.
 * @param {object} props
 * @param {Staff} props.staff
 * @param {string} props.value An id, or "" for nobody.
 * @param {(id: string) => void} props.onChange
 * @param {import("./filters.js").Refusals} props.refusals Those of `player` are shown.
 * @param {string} [props.label]
 */
export function PlayerBox({ staff, value, onChange, refusals, label = "Player's name or id" }) {
  const faultId = useId();
  // What has been typed and not yet taken.
  const [draft, setDraft] = useState(/** @type {string | null} */ (null));
  const [fault, setFault] = useState("");
  const names = useRef(/** @type {Map<string, string>} */ (new Map())).current;
  const asking = useRef(0);
  // An answer may come after the other filters have changed.
  const latest = useRef({ value, onChange });
  latest.current = { value, onChange };

  useLoad(
    async (signal) => {
      const player = value && !names.has(value) && (await playerNamed({ ...staff, signal }, value));
      if (player) names.set(value, player.name);
    },
    [value],
  );

  /** @param {{id: string, name: string}} player */
  function take({ id, name }) {
    asking.current++;
    names.set(id, name);
    setDraft(null);
    setFault("");
    suggest("");
    if (id !== latest.current.value) latest.current.onChange(id);
  }
  const { props, list, suggest, isOpen } = useSuggestions(staff, take);

  /** @param {HTMLInputElement} box */
  async function settle(box) {
    const [q, turn] = [box.value.trim(), ++asking.current];
    if (!q) return take({ id: "", name: "" });
    /** @param {string} sentence */
    const refuse = (sentence) =>
      turn === asking.current && setFault(`${sentence} The filter has not changed.`);
    try {
      const found = await playersMeant(staff, q);
      if (turn !== asking.current || staff.signal.aborted) return;
      if (found.length === 1) return take(found[0]);
      if (!found.length) return refuse(`No name contains “${isolated(q)}”, and it is nobody's id.`);
      refuse("Several players fit, so choose one.");
      if (document.activeElement === box) suggest(q);
    } catch (error) {
      if (!staff.signal.aborted) refuse(errorText(error));
    }
  }

  const message = fault || (draft === null && refusals.player?.[0]);
  const box = h("input", {
    ...props,
    name: "player",
    type: "text",
    enterKeyHint: "search",
    role: "combobox",
    dir: "auto",
    placeholder: "Part of a name will do",
    value: draft ?? names.get(value) ?? value,
    "aria-expanded": isOpen,
    "aria-invalid": Boolean(message),
    "aria-describedby": message ? faultId : undefined,
    onInput({ currentTarget: { value: text } }) {
      asking.current++;
      setDraft(text);
      setFault("");
      suggest(text);
    },
    onFocus: () => suggest(draft ?? ""),
    onKeyDown(event) {
      props.onKeyDown(event);
      if (event.key !== "Enter" || event.defaultPrevented || event.isComposing) return;
      event.preventDefault();
      if (draft !== null) settle(event.currentTarget);
    },
    onBlur({ currentTarget }) {
      props.onBlur();
      if (draft !== null && !fault) settle(currentTarget);
    },
  });
  return div(
    "field suggesting",
    h("label", {}, span("label", label), box),
    message && h("p", { id: faultId, class: "field-fault", role: "alert" }, message),
    list,
  );
}
