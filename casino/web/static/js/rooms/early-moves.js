// A move chosen before the player's turn. It lives in this tab only, and is played at most once.

import { failedWith } from "../core/api.js";
import { button } from "../ui/controls.js";
import { h, paint } from "../ui/dom.js";
import { announce, showError } from "../ui/notices.js";
import { isDealtIn, mySeat, sceneOf } from "./scene.js";

/**
 * @param {Feed} feed
 * @param {TableModule} table
 * @param {() => void} redraw
 */
export function earlyMoves(feed, table, redraw) {
  const node = h("div", { class: "moves early", role: "group", "aria-label": "Before your turn" });
  /** @type {EarlyChoice | null} */
  let chosen = null;
  /** @type {{turn: string, label: string} | null} */
  let sent = null;
  let lastShown = feed.room;

  /**
   * @param {Room} room
   * @returns {EarlyChoice[]}
   */
  function choicesIn(room) {
    const seat = mySeat(room);
    if (room.status !== "playing" || !seat || !isDealtIn(room)) return [];
    if (seat.covered || seat.sitting_out) return [];
    const choices = table.early(sceneOf(room));
    return choices.map((each) => ({ ...each, against: `${room.hand?.id}/${each.against}` }));
  }

  /** Call it with each answer, before anything is drawn. */
  function onUpdate() {
    const { room } = feed;
    if (!chosen) return;
    const { label, actions } = chosen;
    if (!choicesIn(room).some((each) => isSame(each, chosen))) {
      chosen = null;
      return announce(`${label} is no longer chosen.`);
    }
    const { legal_actions: offers = [], turn } = room.hand ?? {};
    if (!offers.length || !turn) return;
    chosen = null;
    const action = actions.find((each) => offers.some((offer) => matches(each, offer)));
    if (action) play({ ...action, turn }, { turn, label });
  }

  /**
   * @param {Action} action It names its turn, so it cannot be played on another.
   * @param {{turn: string, label: string}} sending
   */
  async function play(action, sending) {
    sent = sending;
    try {
      await feed.act(action);
    } catch (error) {
      // Another device was first, and the table is about to show what it did.
      if (failedWith(error, "stale_turn", "hand_finished")) return;
      if (sent === sending) sent = null;
      showError(error);
      redraw();
    }
  }

  /** @param {Room} shown Only what the felt has caught up with is offered. */
  function draw(shown) {
    const seen = choicesIn((lastShown = shown));
    const choices = choicesIn(feed.room).filter((each) => seen.some((it) => isSame(each, it)));
    // New buttons for a new price, so that a tap meant for the old ones does nothing.
    node.dataset.means = choices.map(({ against }) => against).join();
    paint(node, choices, () =>
      choices.map((choice) =>
        button(choice.label, () => {
          chosen = isSame(choice, chosen) ? null : choice;
          draw(lastShown);
        }),
      ),
    );
    [...node.children].forEach((each, n) => {
      each.setAttribute("aria-pressed", String(isSame(choices[n], chosen)));
    });
  }

  /** The label of the early move that was sent for this turn, if any. */
  const playing = () => (sent && sent.turn === feed.room.hand?.turn ? sent.label : null);

  return { node, onUpdate, draw, playing };
}

/** @type {(one: EarlyChoice, other: EarlyChoice | null) => boolean} */
const isSame = (one, other) => one.label === other?.label && one.against === other.against;

/** @type {(action: Action, offer: Offer) => boolean} */
const matches = (action, offer) =>
  Object.entries(action).every(([name, value]) => offer[name] === value);
