// A network that each test drives by hand, on a clock that moves only when it is told to.

import assert from "node:assert/strict";
import type { TestContext } from "node:test";
import { Casino, type AnyRoom, type CasinoOptions } from "casino-tables-client";

const TICK_MS = 50;

/** Lets every promise that can settle do so. */
export const settle = () => new Promise((resolve) => setImmediate(resolve));

/** A request, which hangs until the test answers it. */
export class Sent {
  readonly at = Date.now() / 1000;
  readonly url: URL;
  readonly headers: Headers;
  readonly response: Promise<Response>;
  #resolve!: (response: Response) => void;
  #reject!: (error: Error) => void;
  #body?: ReadableStreamDefaultController<Uint8Array>;

  constructor(
    url: string,
    readonly init: RequestInit,
  ) {
    [this.url, this.headers] = [new URL(url), new Headers(init.headers)];
    this.response = new Promise((...both) => ([this.#resolve, this.#reject] = both));
    init.signal?.addEventListener("abort", () => void this.cut());
  }

  get isOpen(): boolean {
    return !this.init.signal?.aborted;
  }

  query(name: string): string | null {
    return this.url.searchParams.get(name);
  }

  respond(response: Response) {
    this.#resolve(response);
    return settle();
  }

  answer(body: unknown) {
    return this.respond(Response.json(body));
  }

  refuse(status: number, code: string, { retryAfter = 0, ...fields }: Refusal = {}) {
    const headers = { "Retry-After": String(retryAfter), "X-Request-Id": "request-1" };
    const problem = { status, code, detail: `Refused: ${code}.`, ...fields };
    return this.respond(Response.json(problem, { status, headers }));
  }

  /** Before the answer, or in the middle of it. */
  cut() {
    this.#reject(new TypeError("fetch failed"));
    this.#body?.error(new TypeError("terminated"));
    return settle();
  }

  write(part: string | Uint8Array) {
    if (!this.#body) {
      this.#resolve(
        new Response(new ReadableStream({ start: (body) => void (this.#body = body) })),
      );
    }
    this.#body?.enqueue(typeof part === "string" ? new TextEncoder().encode(part) : part);
    return settle();
  }

  send(kind: Kind, data: unknown) {
    return this.write(message(kind, data));
  }

  end() {
    this.#body?.close();
    return settle();
  }
}

type Kind = "room" | "tournament" | "entry" | "wallet" | "notices" | "lobby" | "games";

interface Refusal {
  retryAfter?: number;
  [field: string]: unknown;
}

export const message = (kind: string, data: unknown) =>
  `event: ${kind}\ndata: ${JSON.stringify(data)}\n\n`;

export function network(t: TestContext, options: CasinoOptions = {}) {
  t.mock.timers.enable({ apis: ["setTimeout", "setInterval", "Date"] });
  t.mock.method(Math, "random", () => 0);
  const sent: Sent[] = [];
  const reachable: boolean[] = [];
  const casino = new Casino({
    baseUrl: "http://casino.test/",
    token: "secret",
    fetch(url, init) {
      sent.push(new Sent(url, init));
      return last().response;
    },
    onReachable: (now) => void (now === reachable.at(-1) || reachable.push(now)),
    ...options,
  });

  function last(): Sent {
    return sent.at(-1) ?? assert.fail("Nothing was sent.");
  }

  async function pass(seconds: number) {
    await settle();
    for (let passed = 0; passed < seconds * 1000; passed += TICK_MS) {
      t.mock.timers.tick(TICK_MS);
      await settle();
    }
  }

  return { casino, sent, last, pass, reachable };
}

/** Makes Node look like a browser's tab. */
export function inTab(t: TestContext) {
  const [document, window] = [
    Object.assign(new EventTarget(), { hidden: false }),
    new EventTarget(),
  ];
  Object.assign(globalThis, { document, window });
  t.after(() => Object.assign(globalThis, { document: undefined, window: undefined }));
  return {
    setHidden(hidden: boolean) {
      document.hidden = hidden;
      document.dispatchEvent(new Event("visibilitychange"));
      return settle();
    },
    fire(type: "online" | "offline") {
      window.dispatchEvent(new Event(type));
      return settle();
    },
  };
}

/** A room in play, with an event at each of `events`. */
export const room = (cursor: number, events: number[] = [], fields: Partial<AnyRoom> = {}) =>
  ({
    id: "a",
    game: "cut",
    status: "playing",
    you: 0,
    seats: [],
    cursor,
    events: events.map((at) => ({ type: "moved", cursor: at })),
    resync: false,
    ...fields,
  }) as AnyRoom;

export const wallet = (cursor: number, entries: number[] = []) => ({
  cursor: String(cursor),
  entries: entries.map((id) => ({ id: String(id) })),
  resync: false,
});
