// A move chosen before the player's turn. It lives in this tab only, and is played at most once.

import { failedWith } from "../core/api.js";
import { createStore } from "../core/store.js";
import { announce } from "../ui/announce.js";
import { button } from "../ui/buttons.js";
import { h } from "../ui/elements.js";
import { showError } from "../ui/toasts.js";
import { isAbsent, isDealtIn, mySeat, sceneOf } from "./scene.js";

/**
 * @typedef {object} Early
 * @property {EarlyChoice | null} chosen
 * @property {string | null} playing The label of the one that was sent for the present turn.
 */

/**
 * @param {Feed} feed
 * @param {TableModule} table
 * @param {AbortSignal} signal
 */
export function earlyMoves(feed, table, signal) {
  const store = createStore(/** @type {Early} */ ({ chosen: null, playing: null }));
  /** @type {string | null | undefined} */
  let sentFor;

  /**
   * @param {Room} room
   * @returns {EarlyChoice[]}
   */
  function choicesIn(room) {
    const seat = mySeat(room);
    if (room.status !== "playing" || !seat || !isDealtIn(room) || isAbsent(seat)) return [];
    const choices = table.early(sceneOf(room));
    return choices.map((each) => ({ ...each, against: `${room.hand?.id}/${each.against}` }));
  }

  function onAnswer() {
    const [room, { chosen, playing }] = [feed.get(), store.get()];
    const { legal_actions: offers = [], turn } = room.hand ?? {};
    if (playing && turn !== sentFor) store.set({ chosen: null, playing: null });
    if (!chosen) return;
    if (!choicesIn(room).some((each) => isSame(each, chosen))) {
      store.set({ chosen: null, playing: null });
      return announce(`${chosen.label} is no longer chosen.`);
    }
    if (!offers.length || !turn) return;
    const action = chosen.actions.find((each) => offers.some((offer) => matches(each, offer)));
    store.set({ chosen: null, playing: action ? chosen.label : null });
    if (action) play(action, turn);
  }

  /**
   * @param {Action} action
   * @param {string} turn It cannot be played on another.
   */
  async function play(action, turn) {
    sentFor = turn;
    try {
      await feed.act({ ...action, turn });
    } catch (error) {
      // Another device was first, and the table is about to show what it did.
      if (failedWith(error, "stale_turn", "hand_finished")) return;
      if (sentFor === turn) store.set({ ...store.get(), playing: null });
      showError(error);
    }
  }

  /** @param {Room} shown Only what the felt has caught up with is offered. */
  function buttons(shown) {
    const [seen, { chosen, playing }] = [choicesIn(shown), store.get()];
    const choices = choicesIn(feed.get()).filter((each) => seen.some((it) => isSame(each, it)));
    if (playing || !choices.length) return null;
    const all = choices.map((choice) => {
      const { label, against } = choice;
      const isChosen = isSame(choice, chosen);
      const choose = () => store.set({ chosen: isChosen ? null : choice, playing: null });
      // A new button for a new price, so that a tap meant for the old one does nothing.
      const props = { key: `${label}/${against}`, "data-means": against, "aria-pressed": isChosen };
      return button(label, choose, "", props);
    });
    const group = { class: "moves early", "aria-label": "Before your turn" };
    return h("div", { ...group, key: "early", role: "group" }, all);
  }

  feed.subscribe(onAnswer, signal);
  return { get: store.get, subscribe: store.subscribe, buttons };
}

/** @type {(one: EarlyChoice, other: EarlyChoice | null) => boolean} */
const isSame = (one, other) => one.label === other?.label && one.against === other.against;

/** @type {(action: Action, offer: Offer) => boolean} */
const matches = (action, offer) =>
  Object.entries(action).every(([name, value]) => offer[name] === value);
