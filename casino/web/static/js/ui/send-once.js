// For a form whose request must not be done twice, however often it is sent.

import { NetworkError } from "../core/api.js";
import { InputError } from "../core/input.js";
import { randomHex } from "../core/util.js";

const NO_ANSWER =
  "No answer came, so it may or may not be done. Press the button again: it will not be done twice.";

/** Gives a function that sends the same values with the same key, until they have an answer. */
export function sendingOnce() {
  const keys = new Map();

  /**
   * @template T
   * @param {Json} values
   * @param {(key: string) => Promise<T>} send
   */
  return async function sendOnce(values, send) {
    const given = JSON.stringify(values, Object.keys(values).sort());
    keys.set(given, keys.get(given) ?? randomHex());
    const answer = await send(keys.get(given)).catch((error) => {
      throw error instanceof NetworkError ? new InputError(NO_ANSWER) : error;
    });
    keys.delete(given);
    return answer;
  };
}
