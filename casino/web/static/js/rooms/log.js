// The log of play: beside the table, and in a dialog where there is no room for that.

import { api } from "../core/api.js";
import { openDialog } from "../ui/controls.js";
import { h } from "../ui/dom.js";

const LINES_KEPT = 300;

/**
 * @param {string} roomId
 * @param {AbortSignal} signal
 */
export function playLog(roomId, signal) {
  const props = { class: "log", tabindex: 0, role: "group", "aria-label": "Log of play" };
  const [node, copy] = [h("div", props), h("div", props)];

  const mirror = () => copy.isConnected && copy.replaceChildren(...node.cloneNode(true).childNodes);

  /**
   * @param {string} line
   * @param {RoomEvent} event
   */
  function add(line, { type, hand_id }) {
    if (type === "hand_voided") voidLine(hand_id).textContent ||= line;
    else {
      const hand = type.startsWith("match_") ? null : hand_id;
      node.prepend(
        h("p", { class: type === "hand_started" && "log-hand", "data-hand": hand }, line),
      );
    }
    if (node.childElementCount > LINES_KEPT) node.lastElementChild?.remove();
    mirror();
  }

  /** @param {string | null} id A void's line goes with its hand's, however much later it came. */
  function voidLine(id) {
    const last = node.querySelector(`[data-hand="${id}"]`);
    if (last?.matches(".log-void")) return last;
    const line = h("p", { class: "log-void", "data-hand": id });
    return node.insertBefore(line, last ?? node.firstChild);
  }

  /** @param {PastHand} hand No event says what a void took from this player, or gave back. */
  function noteVoid({ id, status, explanation }) {
    if (status !== "voided" || !node.querySelector(`[data-hand="${id}"]`)) return;
    voidLine(id).textContent = explanation?.lines.join(" ") ?? "";
    mirror();
  }

  /** @param {string} [running] A cash game's id: its hands can be voided before it ends. */
  async function noteVoids(running) {
    const { items } = await api("get", "/v1/me/matches", { query: { limit: 5 }, signal });
    const past = items.filter(({ room_id, voided_hands }) => room_id === roomId && voided_hands);
    for (const match of new Set([...past.map(({ id }) => id), ...(running ? [running] : [])])) {
      (await api("get", "/v1/me/hands", { query: { match }, signal })).items.forEach(noteVoid);
    }
  }

  function open() {
    openDialog("Log of play", copy);
    mirror();
  }

  return { node, add, noteVoids, open };
}
