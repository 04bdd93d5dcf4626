// A value that changes, and tells whoever follows it.

/**
 * @template T
 * @param {T} value
 */
export function createStore(value) {
  const changes = new EventTarget();
  return {
    get: () => value,
    /** @param {T} next */
    set(next) {
      value = next;
      changes.dispatchEvent(new Event("change"));
    },
    /** @type {Subscribe} */
    subscribe: (listener, signal) => changes.addEventListener("change", listener, { signal }),
  };
}
