// Preact's hooks, and ours for following a store and loading data.

import {
  createContext,
  useContext,
  useLayoutEffect,
  useReducer,
  useState,
} from "../../vendor/preact.js";
import { onPlayerChange, session } from "../core/session.js";
import { onSettingsChange, settings } from "../core/settings.js";
import { childAborter } from "../core/util.js";
import { onWalletChange, wallet } from "../core/wallet.js";

export { useCallback, useLayoutEffect, useMemo, useRef, useState } from "../../vendor/preact.js";

let ids = 0;

/** Preact's own starts again in each root, and a dialog is a root beside the screen. */
export const useId = () => useState(() => `id-${++ids}`)[0];

/** Aborts when the player leaves the screen, which stays up while the next one loads. */
export const ScreenSignal = createContext(/** @type {AbortSignal | undefined} */ (undefined));

/**
 * An effect that runs straight after drawing, even in a hidden tab. Its signal aborts when `inputs`
 * change, the component goes, or the player leaves the screen.
 * @param {(signal: AbortSignal) => unknown} start
 * @param {unknown[]} inputs
 */
export function useAbortable(start, inputs) {
  const screen = useContext(ScreenSignal);
  useLayoutEffect(() => {
    const running = childAborter(screen);
    if (!running.signal.aborted) start(running.signal);
    return () => running.abort();
  }, inputs);
}

/**
 * The store's value. The component is drawn again whenever the store says that it has changed.
 * @template T
 * @param {Store<T>} store
 */
export function useStore({ get, subscribe }) {
  const [, redraw] = useReducer((/** @type {number} */ count) => count + 1, 0);
  const value = get();
  useAbortable(
    (signal) => {
      subscribe(() => redraw(null), signal);
      // Another effect may have changed it since it was read.
      if (get() !== value) redraw(null);
    },
    [subscribe],
  );
  return value;
}

export const useWallet = () => useStore({ get: wallet, subscribe: onWalletChange });

export const useSession = () => useStore({ get: session, subscribe: onPlayerChange });

export const useSettings = () => useStore({ get: settings, subscribe: onSettingsChange });

/**
 * Loads part of a screen or a dialog, again when `inputs` change. The last value stays meanwhile.
 * @template T
 * @param {(signal: AbortSignal) => Promise<T>} load
 * @param {unknown[]} inputs
 */
export function useLoad(load, inputs) {
  const [tries, setTries] = useState(0);
  const [state, setState] = useState(/** @type {{value?: T, error?: unknown}} */ ({}));
  useAbortable(
    (signal) =>
      load(signal).then(
        (value) => signal.aborted || setState({ value }),
        (error) => signal.aborted || setState(({ value }) => ({ value, error })),
      ),
    [...inputs, tries],
  );
  return { ...state, reload: () => setTries((count) => count + 1) };
}
