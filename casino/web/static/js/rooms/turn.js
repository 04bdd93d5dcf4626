// The player's turn: the game's own controls, and all the ways of saying that it has come.

import { createStore } from "../core/store.js";
import { showTurnInTitle } from "../core/title.js";
import { childAborter } from "../core/util.js";
import { announceNow } from "../ui/announce.js";
import { countdown } from "../ui/countdown.js";
import { topDialog } from "../ui/focus.js";
import { asElement } from "../ui/hosting.js";
import { sound } from "../ui/sound.js";
import { notify } from "../ui/toasts.js";
import { sceneOf } from "./scene.js";

/** @typedef {{id: string, controls: Child, clock: HTMLElement | null, lifetime: AbortController}} MyTurn */

/**
 * The game builds its controls once a turn, so no news disturbs a half-typed raise. That happens
 * here and not in a component, since a game may call Preact's `render`, which cannot be nested.
 * @param {{feed: Feed, game: Game, table: TableModule}} room
 * @param {Store<import("./early-moves.js").Early>} early A move that it is playing takes the turn.
 * @param {AbortSignal} signal
 * @returns {Store<MyTurn | null>}
 */
export function followTurns({ feed, game, table }, early, signal) {
  const current = createStore(/** @type {MyTurn | null} */ (null));

  /** @param {string} id */
  function begin(id) {
    const [scene, offers] = [sceneOf(feed.get()), feed.get().hand?.legal_actions ?? []];
    const lifetime = childAborter(signal);
    let sending = false;
    /** @param {Action} action */
    async function act(action) {
      if (sending) return;
      sending = true;
      await feed.act({ ...action, turn: id }).finally(() => (sending = false));
    }
    const timer = scene.clock;
    const clock = timer && asElement(countdown(timer.deadline, timer.seconds, timer.bank));
    const over = lifetime.signal;
    const { controls, spoken } = table.turn({ game, scene, offers, clock, act, over });
    tellOfTurn(spoken ?? "", over);
    return { id, controls, clock, lifetime };
  }

  function update() {
    const [{ hand, deadline }, turn] = [feed.get(), current.get()];
    const id = (hand?.legal_actions.length && !early.get().playing && hand.turn) || undefined;
    // An outage moves the deadline.
    if (id === turn?.id)
      return void (deadline && turn?.clock?.setAttribute("data-deadline", deadline));
    turn?.lifetime.abort();
    current.set(id ? begin(id) : null);
  }

  feed.subscribe(update, signal);
  early.subscribe(update, signal);
  update();
  return current;
}

/** @type {(spoken: string, over: AbortSignal) => void} */
function tellOfTurn(spoken, over) {
  announceNow(`Your turn. ${spoken}`);
  showTurnInTitle(over);
  sound("turn");
  const dialog = topDialog();
  if (!dialog) return;
  const message = notify("It is your turn.", "news", over);
  dialog.addEventListener("close", () => message.abort());
}
