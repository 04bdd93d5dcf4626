// Sends a request, gives up on a try that stalls, and tries again.

import { ApiError, NetworkError, retryAfterOf, type Problem } from "./errors.js";
import type { Json, Method } from "./operations.js";
import { childAborter, jittered, sleep, stepFor } from "./waiting.js";

const RETRY_SECONDS = [0.3, 1, 2, 4];
/** A stalled request is soon sent again, and a slow network gets longer each time. */
export const TIMEOUT_SECONDS = [4, 6, 9, 12, 20];
/** A caller would rather hear of a longer `Retry-After` than sit through it. */
const LONGEST_RETRY_AFTER = 10;
const GATEWAY_STATUSES = [502, 503, 504];
const RETRY_STATUSES = [429, 500, ...GATEWAY_STATUSES];

export interface CallOptions {
  signal?: AbortSignal;
  /** In place of the client's. */
  token?: string;
  /** An `Idempotency-Key` that outlives this call. Otherwise each POST gets a new one. */
  key?: string;
  /** Seconds for each try, on top of the query's `wait`. It may be `Infinity`. */
  timeout?: number;
  /** Try only once, because the caller will ask again. */
  once?: boolean;
  /** Let the request outlive the page. */
  keepalive?: boolean;
  headers?: Record<string, string>;
}

/** One try of a request. The server may hold it for `wait` seconds. */
export interface Try {
  method: Method;
  wait: number;
  timeout: number;
  once: boolean;
}

export interface TransportOptions {
  /** The server's address, without `/v1`. By default, the page's own. */
  baseUrl?: string;
  /** A bearer token, or a function that gives the present one. */
  token?: string | (() => string | undefined);
  /** The statuses to try again after. By default 429, 500, 502, 503 and 504. */
  retryStatuses?: number[];
  fetch?: (url: string, init: RequestInit) => Promise<Response>;
  /** Awaited before each try, and each connection of the stream. If it throws, so does the try. */
  beforeTry?: () => Promise<void>;
  /** Told of each try but the stream's. What it gives is called when that try ends. */
  onTry?: (started: Try) => (() => void) | undefined;
  /** Told each time that the casino is heard from, or is not. */
  onReachable?: (reachable: boolean) => void;
  /** Told of a token that the server has refused. */
  onUnauthenticated?: (token: string) => void;
}

export type Request = CallOptions & { path?: Json; query?: Json; body?: unknown };

/** Reads a success. `allow` restarts the try's timeout, for an answer that comes in parts. */
type Reader<T> = (response: Response, allow: (seconds: number) => void) => Promise<T>;

export class Transport {
  /** Fires `back` on the first answer after a failure. */
  readonly connection = new EventTarget();
  #reachable = true;

  constructor(readonly options: TransportOptions) {}

  get token(): string | undefined {
    const { token } = this.options;
    return typeof token === "function" ? token() : token;
  }

  async send<T>(method: Method, path: string, request: Request, read: Reader<T>): Promise<T> {
    const { once = false, signal } = request;
    // Every try has the same key and token, so a lost answer can never deal or bet twice.
    const key = request.key ?? (method === "post" ? randomKey() : undefined);
    const fixed = { ...request, key, token: request.token ?? this.token };
    const wait = Number(request.query?.wait ?? 0);

    for (let failures = 0; ; failures++) {
      const timeout = request.timeout ?? stepFor(TIMEOUT_SECONDS, failures);
      try {
        await this.options.beforeTry?.();
        const ended = this.options.onTry?.({ method, wait, timeout, once });
        return await this.tryOnce(method, path, fixed, wait + timeout, read).finally(ended);
      } catch (error) {
        const pause = RETRY_SECONDS[failures];
        if (once || pause === undefined || !this.#shouldRetry(error)) throw error;
        await sleep(jittered(Math.max(pause, retryAfterOf(error))), signal);
      }
    }
  }

  async tryOnce<T>(
    method: Method,
    path: string,
    request: Request,
    timeout: number,
    read: Reader<T>,
  ): Promise<T> {
    const { signal, token } = request;
    signal?.throwIfAborted();
    const { baseUrl = "", fetch: send = fetch } = this.options;
    const [url, init] = [
      baseUrl.replace(/\/$/, "") + urlOf(path, request),
      initOf(method, request),
    ];
    const trying = childAborter(signal);
    let timer: ReturnType<typeof setTimeout> | undefined;
    function allow(seconds: number) {
      clearTimeout(timer);
      if (seconds !== Infinity) timer = setTimeout(() => trying.abort(), seconds * 1000);
    }

    let refusal: ApiError;
    try {
      allow(timeout);
      const response = await send(url, { ...init, signal: trying.signal });
      if (response.ok) {
        const answer = await read(response, allow);
        this.setReachable(true);
        return answer;
      }
      refusal = await refusalIn(response);
    } catch (cause) {
      signal?.throwIfAborted();
      this.setReachable(false);
      throw new NetworkError("The casino did not answer.", { cause });
    } finally {
      clearTimeout(timer);
      trying.abort();
    }
    this.setReachable(!GATEWAY_STATUSES.includes(refusal.status));
    if (refusal.code === "unauthenticated" && token) this.options.onUnauthenticated?.(token);
    throw refusal;
  }

  setReachable(reachable: boolean): void {
    const isBack = reachable && !this.#reachable;
    this.#reachable = reachable;
    this.options.onReachable?.(reachable);
    if (isBack) this.connection.dispatchEvent(new Event("back"));
  }

  #shouldRetry(error: unknown): boolean {
    if (!(error instanceof ApiError)) return error instanceof NetworkError;
    const { retryStatuses = RETRY_STATUSES } = this.options;
    return retryStatuses.includes(error.status) && error.retryAfter <= LONGEST_RETRY_AFTER;
  }
}

export async function readAnswer(response: Response): Promise<unknown> {
  if (response.status === 204) return undefined;
  const isText = response.headers.get("Content-Type")?.startsWith("text/plain");
  return isText ? response.text() : response.json();
}

/** Throws if the answer is not the casino's own, such as a proxy's error page. */
async function refusalIn(response: Response): Promise<ApiError> {
  const problem = (await response.json().catch(() => null)) as Problem | null;
  if (typeof problem?.code !== "string") throw new Error(`Got a bare ${response.status}.`);
  const { headers, status } = response;
  const retryAfter = Number(headers.get("Retry-After")) || 0;
  return new ApiError({ ...problem, status }, retryAfter, headers.get("X-Request-Id"));
}

function urlOf(template: string, { path = {}, query = {} }: Request): string {
  const filled = template.replace(/{(\w+)}/g, (_, name: string) =>
    encodeURIComponent(String(path[name])),
  );
  const given = Object.entries(query).filter(([, value]) => (value ?? "") !== "");
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return given.length ? `${filled}?${search.toString()}` : filled;
}

function initOf(method: Method, { body, key, token, keepalive, ...request }: Request): RequestInit {
  const headers = new Headers(request.headers);
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (key) headers.set("Idempotency-Key", key);
  if (body) headers.set("Content-Type", "application/json");
  // Without no-store, Chromium holds a GET back until another tab's identical one is answered.
  const cache = "no-store";
  return { method: method.toUpperCase(), headers, body: JSON.stringify(body), keepalive, cache };
}

/** Not `crypto.randomUUID`, which browsers withhold on plain http. */
function randomKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
