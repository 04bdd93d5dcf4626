// JSON in the browser's storage. If that is blocked, values last until the page closes.

/** @type {Map<string, string>} */
const inMemory = new Map();

/**
 * @template T
 * @param {string} name
 * @param {T} initial
 * @param {"localStorage" | "sessionStorage"} [area]
 */
export function stored(name, initial, area = "localStorage") {
  const key = `casino.${name}`;
  return {
    /** @returns {T} */
    get() {
      try {
        return JSON.parse(inMemory.get(key) ?? window[area].getItem(key) ?? "null") ?? initial;
      } catch {
        return initial;
      }
    },
    /** @param {T} value */
    set(value) {
      try {
        window[area].setItem(key, JSON.stringify(value));
        inMemory.delete(key);
      } catch {
        inMemory.set(key, JSON.stringify(value));
      }
    },
  };
}

/** @param {string} playerId Every key that belongs to a player contains their id. */
export function forgetPlayer(playerId) {
  /** @param {Iterable<string>} keys */
  const theirs = (keys) => [...keys].filter((key) => key.includes(playerId));
  for (const key of theirs(inMemory.keys())) inMemory.delete(key);
  for (const area of /** @type {const} */ (["localStorage", "sessionStorage"])) {
    try {
      for (const key of theirs(Object.keys(window[area]))) window[area].removeItem(key);
    } catch {
      // Storage is blocked, so there is nothing to remove.
    }
  }
}
