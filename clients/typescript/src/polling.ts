// Asking again and again, for what the stream does not carry, such as a Quick Match ticket.

import { callListener, throwLater } from "./errors.js";
import { repeat, type Round } from "./repeat.js";
import type { CallOptions, Transport } from "./transport.js";
import { isHidden, sleep } from "./waiting.js";

export interface Poller<T> {
  /**
   * Makes one call with `options`. `wait` is the seconds for which the server should hold it. It is
   * 0 after a failure or a restart, to learn at once how things stand.
   */
  request: (options: CallOptions, wait: number) => Promise<T>;
  wait: number;
  onAnswer: (answer: T) => void;
  /** A refusal that asking again cannot cure. Polling has stopped. */
  onError?: (error: unknown) => void;
  /** Ask nothing while the tab is hidden. */
  restsWhenHidden?: boolean;
  signal: AbortSignal;
}

export function poll<T>(transport: Transport, poller: Poller<T>): () => void {
  async function ask({ signal, timeout, isFresh }: Round) {
    if (poller.restsWhenHidden && isHidden()) return sleep(Infinity, signal);
    const answer = await poller.request({ signal, timeout, once: true }, isFresh ? 0 : poller.wait);
    if (!signal.aborted) callListener(() => poller.onAnswer(answer));
  }
  return repeat(transport, ask, poller.onError ?? throwLater, poller.signal);
}
