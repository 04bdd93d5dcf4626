/** @param {() => void} step If it fails, that is logged, and what comes after it still runs. */
export function logErrors(step) {
  try {
    step();
  } catch (error) {
    reportError(error);
  }
}
