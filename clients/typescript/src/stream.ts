// The one stream that all of a client's subscriptions share.

import { createParser, type EventSourceMessage } from "eventsource-parser";
import { ApiError, failedWith } from "./errors.js";
import { repeat, type Round } from "./repeat.js";
import type { Transport } from "./transport.js";
import { isHidden, sleep } from "./waiting.js";

const MOST_SUBJECTS = 8;
/** With the grace, a stall is noticed within five seconds while a clock may be running. */
const HEARTBEAT_SECONDS = { urgent: 2.5, idle: 15 };
const GRACE_SECONDS = 2;

/** A subscription, as the stream sees it. */
export interface Follower {
  name: string;
  restsWhenHidden: boolean;
  cursor: () => number | undefined;
  isUrgent: () => boolean;
  onMessage: (state: object) => void;
  onRefusal: (error: unknown) => void;
}

export class SharedStream {
  readonly #transport: Transport;
  readonly #followers = new Set<Follower>();
  #running: { stop: AbortController; restart: () => void } | null = null;
  /** The round whose connection is open and has brought a message. */
  #live: Round | null = null;

  constructor(transport: Transport) {
    this.#transport = transport;
  }

  add(follower: Follower): void {
    const names = this.#names();
    if (names.length === MOST_SUBJECTS && !names.includes(follower.name)) {
      throw new RangeError(`A client can follow at most ${MOST_SUBJECTS} subjects.`);
    }
    this.#followers.add(follower);
    if (this.#running) return this.reconnect();
    const stop = new AbortController();
    const refuseAll = (error: unknown) => this.#refuse([...this.#followers], error);
    const connect = (round: Round) => this.#connect(round);
    this.#running = { stop, restart: repeat(this.#transport, connect, refuseAll, stop.signal) };
  }

  remove(follower: Follower): void {
    if (!this.#followers.delete(follower)) return;
    if (this.#followers.size) return this.reconnect();
    this.#running?.stop.abort();
    this.#running = null;
  }

  /** A new connection begins with how each subject stands. */
  reconnect(): void {
    this.#running?.restart();
  }

  get isLive(): boolean {
    return this.#live?.signal.aborted === false;
  }

  async #connect(round: Round): Promise<void> {
    const transport = this.#transport;
    const { signal, timeout } = round;
    const mayRest = [...this.#followers].every((each) => each.restsWhenHidden);
    if (mayRest && isHidden()) return sleep(Infinity, signal);
    await transport.options.beforeTry?.();

    const [heartbeat, { token }] = [this.#heartbeat(), transport];
    const query = { follow: this.#names().join(), heartbeat };
    const request = { query, token, signal, headers: this.#headers() };
    try {
      await transport.tryOnce("get", "/v1/stream", request, timeout, (response, allow) =>
        this.#read(response, round, heartbeat, allow),
      );
    } catch (error) {
      if (failedWith(error, "unauthenticated") && token !== transport.token) return;
      const subject = error instanceof ApiError && error.status === 404 && error.problem.subject;
      const refused = [...this.#followers].filter(({ name }) => name === subject);
      if (!refused.length) throw error;
      this.#refuse(refused, error);
    } finally {
      if (this.#live === round) this.#live = null;
    }
  }

  async #read(
    response: Response,
    round: Round,
    heartbeat: number,
    allow: (seconds: number) => void,
  ): Promise<void> {
    const onEvent = (message: EventSourceMessage) => {
      if (round.signal.aborted) return;
      const state = JSON.parse(message.data) as { id?: string };
      this.#live = round;
      round.succeeded();
      this.#transport.setReachable(true);
      this.#deliver(message.event ?? "", state);
      if (this.#heartbeat() < heartbeat) this.reconnect();
    };
    const onComment = () => this.#transport.setReachable(true);
    const [parser, decoder] = [createParser({ onEvent, onComment }), new TextDecoder()];

    const reader = response.body?.getReader();
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      allow(heartbeat + GRACE_SECONDS);
      parser.feed(decoder.decode(part.value, { stream: true }));
    }
    // A hotel's sign-in page is a 200 too.
    if (this.#live !== round) throw new Error("The stream had no message.");
  }

  #deliver(kind: string, state: { id?: string }): void {
    const names = [kind, `${kind}:${state.id ?? ""}`];
    for (const follower of [...this.#followers]) {
      if (names.includes(follower.name)) follower.onMessage(state);
    }
  }

  #refuse(followers: Follower[], error: unknown): void {
    // All go first, since a listener may follow something else at once.
    for (const follower of followers) this.remove(follower);
    for (const follower of followers) follower.onRefusal(error);
  }

  /** Rooms first, so that a result comes ahead of a balance or a notice that would give it away. */
  #names(): string[] {
    const names = [...new Set(Array.from(this.#followers, ({ name }) => name))].sort();
    const rooms = names.filter((name) => name.startsWith("room:"));
    return [...new Set([...rooms, ...names])];
  }

  #heartbeat(): number {
    const isUrgent = !isHidden() && [...this.#followers].some((each) => each.isUrgent());
    return HEARTBEAT_SECONDS[isUrgent ? "urgent" : "idle"];
  }

  /** A subject goes on from whichever of its followers is furthest behind. */
  #headers(): Record<string, string> {
    const cursors = new Map<string, number>();
    for (const { name, cursor } of this.#followers) {
      const at = cursor();
      if (at !== undefined) cursors.set(name, Math.min(at, cursors.get(name) ?? at));
    }
    const pairs = Array.from(cursors, ([name, at]) => `${name}=${at}`);
    return pairs.length ? { "Last-Event-ID": pairs.join() } : {};
  }
}
