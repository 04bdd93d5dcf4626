// Keeps one request going for as long as it is wanted: the stream, or a long poll.

import { isRetryable, retryAfterOf } from "./errors.js";
import { TIMEOUT_SECONDS, type Transport } from "./transport.js";
import { childAborter, jittered, onBrowserChange, sleep, stepFor } from "./waiting.js";

const BACKOFF_SECONDS = [0, 1, 2, 3];
/** After this many rounds in a row that each took under a second, it makes one a second. */
const FREE_QUICK_ROUNDS = 3;

export interface Round {
  signal: AbortSignal;
  /** Seconds to allow for an answer. */
  timeout: number;
  /** It comes after a failure or a restart, so what the caller holds may be stale. */
  isFresh: boolean;
  /** Forgets earlier failures. */
  succeeded: () => void;
}

/**
 * Runs `round` again and again, until `stop` aborts or it fails in a way that cannot pass.
 * Gives a function that drops the present round and starts another.
 */
export function repeat(
  transport: Transport,
  round: (round: Round) => Promise<void>,
  onError: (error: unknown) => void,
  stop: AbortSignal,
): () => void {
  const running = childAborter(stop);
  let current = childAborter(running.signal);
  let [failures, quickRounds, isFresh, isBackingOff] = [0, 0, false, false];

  function restart() {
    isFresh = true;
    current.abort();
  }

  async function runOne(signal: AbortSignal) {
    const [began, timeout] = [Date.now(), stepFor(TIMEOUT_SECONDS, failures)];
    let pause = 0;
    try {
      await round({ signal, timeout, isFresh, succeeded: () => (failures = 0) });
      if (signal.aborted) return;
      [failures, isFresh] = [0, false];
    } catch (error) {
      if (signal.aborted) return;
      if (!isRetryable(error)) throw error;
      [pause, isFresh] = [stepFor(BACKOFF_SECONDS, failures++), true];
      // Not even a restart cuts short the time that the server asked for.
      const asked = retryAfterOf(error);
      if (asked) await sleep(jittered(asked), running.signal);
      pause -= asked;
    }
    quickRounds = Date.now() - began < 1000 ? quickRounds + 1 : 0;
    if (quickRounds > FREE_QUICK_ROUNDS) pause = Math.max(pause, 1);
    isBackingOff = failures > 0;
    if (pause > 0) await sleep(jittered(pause), signal);
    isBackingOff = false;
  }

  async function run() {
    // Lets the caller finish what it is doing, so that changes made together cost one request.
    await Promise.resolve();
    while (!running.signal.aborted) {
      current.abort();
      current = childAborter(running.signal);
      await runOne(current.signal);
    }
  }

  onBrowserChange(restart, running.signal);
  const onBack = () => isBackingOff && restart();
  transport.connection.addEventListener("back", onBack, { signal: running.signal });
  run().catch((error: unknown) => {
    running.abort();
    onError(error);
  });
  return restart;
}
