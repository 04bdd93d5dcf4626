// The log of play: beside the table, and in a dialog where there is no room for that.

import { api } from "../core/api.js";
import { createStore } from "../core/store.js";
import { h } from "../ui/elements.js";
import { useLayoutEffect, useRef, useStore } from "../ui/hooks.js";

const LINES_KEPT = 300;

/** @typedef {{key: number, text: string, hand: string | null, look?: "log-hand" | "log-void"}} Line */
/** @typedef {ReturnType<typeof playLog>} PlayLog */

/**
 * A store of lines, newest first.
 * @param {string} roomId
 * @param {AbortSignal} signal
 */
export function playLog(roomId, signal) {
  const { get, set, subscribe } = createStore(/** @type {Line[]} */ ([]));
  let count = 0;

  /** @type {(line: Omit<Line, "key">, place?: number) => void} */
  function insert(line, place = 0) {
    const [newer, older] = [get().slice(0, place), get().slice(place)];
    set([...newer, { ...line, key: count++ }, ...older].slice(0, LINES_KEPT));
  }

  /** @type {(text: string, event: RoomEvent) => void} */
  function add(text, { type, hand_id }) {
    if (type === "hand_voided") return addVoid(hand_id, text);
    const hand = type.startsWith("match_") ? null : hand_id;
    insert({ text, hand, look: type === "hand_started" ? "log-hand" : undefined });
  }

  /** @type {(hand: string | null, text: string) => void} It goes with its hand, however late. */
  function addVoid(hand, text) {
    if (get().some((line) => line.hand === hand && line.look === "log-void")) return;
    const place = get().findIndex((line) => line.hand === hand);
    insert({ text, hand, look: "log-void" }, Math.max(0, place));
  }

  /** @param {PastHand} hand No event says what a void took from this player, or gave back. */
  function noteVoid({ id, status, explanation }) {
    if (status !== "voided" || !get().some(({ hand }) => hand === id)) return;
    const text = explanation?.lines.join(" ") ?? "";
    addVoid(id, text);
    set(get().map((it) => (it.hand === id && it.look === "log-void" ? { ...it, text } : it)));
  }

  /** @param {string} [running] A cash game's id: its hands can be voided before it ends. */
  async function noteVoids(running) {
    const { items } = await api("get", "/v1/me/matches", { query: { limit: 5 }, signal });
    const past = items.filter(({ room_id, voided_hands }) => room_id === roomId && voided_hands);
    for (const match of new Set([...past.map(({ id }) => id), ...(running ? [running] : [])])) {
      (await api("get", "/v1/me/hands", { query: { match }, signal })).items.forEach(noteVoid);
    }
  }

  return { get, subscribe, add, noteVoids };
}

/** @param {{log: PlayLog}} props */
export function Log({ log }) {
  const lines = useStore(log);
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  // It scrolls from its foot, so a new line would push up those being read. Safari anchors nothing.
  const last = box.current?.scrollTop ? box.current.firstElementChild : null;
  const before = last?.getBoundingClientRect().top ?? 0;
  useLayoutEffect(() => {
    if (last?.isConnected) box.current?.scrollBy(0, last.getBoundingClientRect().top - before);
  });
  return h(
    "div",
    { class: "log", tabIndex: 0, role: "group", "aria-label": "Log of play", ref: box },
    lines.map(({ key, text, look }) => h("p", { key, class: look }, text)),
  );
}
