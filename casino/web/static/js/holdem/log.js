// The log of play: beside the table, and in a dialog where there is no room for that.

import { api } from "../core/api.js";
import { openDialog } from "../ui/controls.js";
import { h, p } from "../ui/dom.js";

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
    const entry = p(type === "hand_started" ? "log-hand" : "", line);
    if (!type.startsWith("match_")) entry.dataset.hand = hand_id ?? "";
    if (type === "hand_voided") entry.classList.add("log-void");
    node.prepend(entry);
    if (node.childElementCount > LINES_KEPT) node.lastElementChild?.remove();
    mirror();
  }

  /** @param {PastHand} hand A void that comes after the match leaves no event. */
  function noteVoid({ id, status, explanation }) {
    const last = node.querySelector(`[data-hand="${id}"]`);
    if (status !== "voided" || !last || node.querySelector(`.log-void[data-hand="${id}"]`)) return;
    last.before(h("p", { class: "log-void", "data-hand": id }, explanation?.lines.join(" ")));
    mirror();
  }

  async function noteVoids() {
    const matches = await api("get", "/v1/me/matches", { query: { limit: 5 }, signal });
    for (const { id: match, room_id, voided_hands } of matches.items) {
      if (room_id !== roomId || !voided_hands) continue;
      (await api("get", "/v1/me/hands", { query: { match }, signal })).items.forEach(noteVoid);
    }
  }

  function open() {
    openDialog("Log of play", copy);
    mirror();
  }

  return { node, add, noteVoids, open };
}
