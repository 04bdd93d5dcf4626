// One subject's states, in order, with each event or entry exactly once.

import { callListener, throwLater } from "./errors.js";
import type { Follower, SharedStream } from "./stream.js";
import type { State, Subject } from "./subjects.js";

/** How long the stream may lag behind a cursor that is known to exist, before it is replaced. */
const LAG_SECONDS = 2;

export interface Listener<S> {
  /** Without it, updates are kept for `for await`. */
  onUpdate?: (state: S) => void;
  /** The subject or the token was refused, and the subscription has ended. */
  onError?: (error: unknown) => void;
  /** Ends the subscription. */
  signal?: AbortSignal;
}

interface Item {
  cursor?: number;
  id?: number | string;
}

const itemsOf = (state: object, field: string) => (state as Record<string, Item[]>)[field] ?? [];

export class Subscription<S extends object, First extends S | undefined = S | undefined> {
  readonly #stream: SharedStream;
  readonly #subject: Subject<S>;
  readonly #listener: Listener<S>;
  readonly #follower: Follower;
  readonly #ended = new AbortController();
  #current: S | First;
  /** The latest state, with all the news that `for await` has yet to take. */
  #unread: S | undefined;
  #refusal: { error: unknown } | undefined;
  #resyncs = 0;
  #waiters: (() => void)[] = [];

  constructor(stream: SharedStream, subject: Subject<S>, first: First, listener: Listener<S>) {
    [this.#stream, this.#subject, this.#listener] = [stream, subject, listener];
    this.#current = first;
    if (!listener.onUpdate) this.#unread = first;
    this.#follower = {
      name: subject.name,
      restsWhenHidden: subject.restsWhenHidden ?? false,
      cursor: () => this.#cursor,
      isUrgent: () => Boolean(this.#current && subject.isUrgent?.(this.#current)),
      onMessage: (state) => this.accept(state as S),
      onRefusal: (error) => this.#fail(error),
    };
    if (listener.signal?.aborted || (first && subject.isOver?.(first))) this.stop();
    else stream.add(this.#follower);
    listener.signal?.addEventListener("abort", () => this.stop(), { signal: this.#ended.signal });
  }

  /** The latest state. */
  get current(): S | First {
    return this.#current;
  }

  get hasEnded(): boolean {
    return this.#ended.signal.aborted;
  }

  /** Takes a state that came some other way, such as a GET with `after` set to the cursor. */
  accept(state: S): void {
    const update = !this.hasEnded && this.#unheard(state);
    if (!update) return;
    this.#current = update;
    if ((state as State).resync) this.#resyncs++;

    const { onUpdate } = this.#listener;
    if (onUpdate) callListener(() => onUpdate(update));
    else this.#unread = this.#unread ? this.#joined(this.#unread, update) : update;
    if (this.#subject.isOver?.(state)) this.stop();
    this.#wake();
  }

  /** Resolves once the updates have reached `cursor`, or have ended or started afresh. */
  async reach(cursor: number): Promise<void> {
    const resyncs = this.#resyncs;
    const isBehind = () => (this.#cursor ?? -1) < cursor && resyncs === this.#resyncs;
    const nudge = () => this.#stream.isLive && this.refresh();
    const timer = setInterval(nudge, LAG_SECONDS * 1000);
    while (isBehind() && !this.hasEnded) await this.#change();
    clearInterval(timer);
  }

  /** Asks for the present state, for a change that the server does not announce. */
  refresh(): void {
    if (!this.hasEnded) this.#stream.reconnect();
  }

  stop(): void {
    this.#ended.abort();
    this.#stream.remove(this.#follower);
    this.#wake();
  }

  /**
   * Gives the latest state each time, with all the news since the last, so a slow loop never acts
   * on an old turn. It throws a refusal. Leaving the loop ends the subscription.
   */
  async *[Symbol.asyncIterator](): AsyncGenerator<S, void> {
    if (this.#listener.onUpdate) throw new TypeError("Use `onUpdate` or `for await`, not both.");
    try {
      while (this.#unread ?? !this.hasEnded) {
        const state = this.#unread;
        this.#unread = undefined;
        if (state) yield state;
        else await this.#change();
      }
      if (this.#refusal) throw this.#refusal.error;
    } finally {
      this.stop();
    }
  }

  get #cursor(): number | undefined {
    const current = this.#current as State | undefined;
    return current && this.#subject.news ? Number(current.cursor) : undefined;
  }

  /** The state without the news that has been given. Null if all of it is old. */
  #unheard(state: S): S | null {
    const { news } = this.#subject;
    if (!news) return JSON.stringify(state) === JSON.stringify(this.#current) ? null : state;
    const [reached, { cursor, resync }] = [this.#cursor ?? -1, state as State];
    if (Number(cursor) < reached && !resync) return null;
    const items = itemsOf(state, news).filter((item) => Number(item.cursor ?? item.id) > reached);
    return { ...state, [news]: items };
  }

  #joined(earlier: S, later: S): S {
    const { news } = this.#subject;
    if (!news) return later;
    const resync = (earlier as State).resync || (later as State).resync;
    return { ...later, [news]: [...itemsOf(earlier, news), ...itemsOf(later, news)], resync };
  }

  #fail(error: unknown): void {
    if (this.hasEnded) return;
    this.#refusal = { error };
    this.stop();
    const { onError, onUpdate } = this.#listener;
    if (onError) callListener(() => onError(error));
    else if (onUpdate) throwLater(error);
  }

  #change(): Promise<void> {
    return new Promise((resolve) => this.#waiters.push(resolve));
  }

  #wake(): void {
    for (const resolve of this.#waiters.splice(0)) resolve();
  }
}
