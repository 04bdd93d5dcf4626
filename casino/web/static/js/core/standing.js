// What may keep a player from playing, as it changes: their own account, and the games' switches.

import { useAbortable, useLoad, useMemo, useState, useStore } from "../ui/hooks.js";
import { api, casino } from "./api.js";
import { onReconnect } from "./connection.js";
import { loadGames } from "./games.js";
import { notices } from "./notices.js";
import { myId, onSessionChange, updateName } from "./session.js";
import { createStore } from "./store.js";

const ABOUT_THE_ACCOUNT = ["renamed", "suspended", "reinstated", "code_used", "restored"];
/** A timer cannot wait much longer than three weeks. */
const LONGEST_WAIT_MS = 24 * 3600 * 1000;

const profile = createStore(/** @type {Me | null} */ (null));
let [asked, answered] = [0, 0];
/** The ids of the notices that the profile was last loaded for. */
let loadedFor = /** @type {string[]} */ ([]);

/** The player's details as of now. It also corrects the name on show. */
export async function refreshProfile() {
  const number = ++asked;
  const me = await api("get", "/v1/me");
  if (me.id !== myId()) return me;
  if (number > answered) {
    answered = number;
    profile.set(me);
    updateName(me);
  }
  return profile.get() ?? me;
}

/** A failure shows as the connection's state. */
const refreshQuietly = () => void (myId() && refreshProfile().catch(() => null));

/** The player's details, as they change. Null until they have been loaded. */
export function useProfile() {
  const me = useStore(profile);
  useAbortable(
    (signal) => {
      if (!me) refreshQuietly();
      // While this tab was not listening, another device may have seen the notice of a change.
      onReconnect(refreshQuietly, signal);
      const onShown = () => document.hidden || refreshQuietly();
      document.addEventListener("visibilitychange", onShown, { signal });
      if (!me?.break_until) return;
      const left = Date.parse(me.break_until) - Date.parse(me.now);
      const timer = setTimeout(refreshQuietly, Math.min(left, LONGEST_WAIT_MS));
      signal.addEventListener("abort", () => clearTimeout(timer));
    },
    [me],
  );
  return me;
}

/**
 * The games, as each is switched off or on.
 * @param {Game[]} [first] If the screen has loaded them already. Otherwise it is null at first.
 */
export function useGames(first) {
  const [off, setOff] = useState(first && idsOff(first));
  useAbortable(
    (signal) =>
      casino.followGames({
        onUpdate: ({ games }) => setOff(idsOff(games)),
        onError: () => {},
        signal,
      }),
    [],
  );
  // Only a game's own entry says why it is off.
  const { value = first } = useLoad(
    async (signal) => (off?.length || !first ? loadGames(signal) : first),
    [off?.join()],
  );
  return value?.map((game) => (off ? { ...game, enabled: !off.includes(game.id) } : game)) ?? null;
}

/** @param {Game} first As the screen loaded it. */
export const useGame = (first) =>
  useGames(useMemo(() => [first], []))?.find(({ id }) => id === first.id) ?? first;

/** @param {{id: string, enabled: boolean}[]} games */
const idsOff = (games) => games.filter(({ enabled }) => !enabled).map(({ id }) => id);

notices.subscribe(() => {
  const ids = notices.get().flatMap(({ id, type }) => (ABOUT_THE_ACCOUNT.includes(type) ? id : []));
  if (ids.some((id) => !loadedFor.includes(id))) refreshQuietly();
  loadedFor = ids;
});
onSessionChange(() => profile.get()?.id === myId() || profile.set(null));
