// What the browser remembers. Where it refuses to, values last until the page closes.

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

/** @param {string} playerId Whatever is remembered for one player has their id in its name. */
export function forgetPlayer(playerId) {
  /** @param {Iterable<string>} keys */
  const theirs = (keys) => [...keys].filter((key) => key.includes(playerId));
  for (const key of theirs(inMemory.keys())) inMemory.delete(key);
  for (const area of /** @type {const} */ (["localStorage", "sessionStorage"])) {
    try {
      for (const key of theirs(Object.keys(window[area]))) window[area].removeItem(key);
    } catch {
      // Then it has kept nothing.
    }
  }
}
