// The only module that talks to the server. Paths, bodies and answers are typed by openapi.yaml.

import { h } from "../ui/dom.js";
import { setReachable, trackRequest } from "./connection.js";
import { session, setSession } from "./session.js";
import { stored } from "./storage.js";
import { childAborter, randomHex, sleep } from "./util.js";

const RETRY_SECONDS = [0.3, 1, 2, 4];
/** By try: a stalled request is soon sent again, and a slow network gets longer each time. */
const TIMEOUT_SECONDS = [4, 6, 9, 12, 20];
const GATEWAY_ERRORS = [502, 503, 504];
const GUEST_COOKIE = "/way-back";

/** @typedef {{path: string, token: string, until: number}} QueuedDelete */
const deleteQueue = stored("errands", /** @type {QueuedDelete[]} */ ([]));

/** The server answered with an error. */
export class ApiError extends Error {
  /**
   * @param {Schemas["Problem"]} problem
   * @param {number} retryAfter Seconds, or 0 if the server named no time.
   */
  constructor(problem, retryAfter = 0) {
    super(problem.detail);
    this.problem = problem;
    this.retryAfter = retryAfter;
  }
}

/** No answer came, even after retrying. */
export class NetworkError extends Error {}

/**
 * @param {unknown} error
 * @param {...Schemas["Problem"]["code"]} codes
 * @returns {error is ApiError}
 */
export const failedWith = (error, ...codes) =>
  error instanceof ApiError && codes.includes(error.problem.code);

/** @param {unknown} error */
export const isRetryable = (error) =>
  error instanceof NetworkError ||
  (error instanceof ApiError && (error.problem.status >= 500 || error.problem.status === 429));

/**
 * Calls the API. Throws `ApiError` or `NetworkError`.
 * @template {Method} M
 * @template {PathFor<M>} P
 * @param {M} method
 * @param {P} path
 * @param {RequestOf<Paths[P][M]>} [request]
 * @returns {Promise<AnswerOf<Paths[P][M]>>}
 */
export function api(method, path, request) {
  return send(method, path, request ?? {}, (response) =>
    response.status === 204 ? Promise.resolve() : response.json(),
  );
}

/**
 * Calls one of a game's own routes, which are the same for every game of its format.
 * @template {Method} M
 * @template {GameRoute} R
 * @param {string} game
 * @param {M} method
 * @param {R} route
 * @param {CallOptions & {path?: Json, query?: Json, body?: Json}} [request]
 * @returns {Promise<InAnyGame<AnswerOf<Paths[GamePath<R>][M]>>>}
 */
export const gameApi = (game, method, route, request) =>
  /** @type {any} */ (api)(method, `/v1/games/${game}${route}`, request);

/**
 * @param {"/v1/log/key" | "/v1/log/checkpoint"} path
 * @returns {Promise<string>}
 */
export const fetchText = (path) => send("get", path, {}, (response) => response.text());

/**
 * @template {PathFor<"get">} P
 * @param {P} path
 * @param {RequestOf<Paths[P]["get"]>} request
 */
export const download = (path, request) =>
  send("get", path, { ...request, noTimeout: true }, async (response) => ({
    file: await response.blob(),
    headers: response.headers,
  }));

/**
 * Outside the API: `put` saves a guest's token in a cookie, and `post` gives it back.
 * @param {"put" | "post"} method
 * @param {AbortSignal} signal
 * @returns {Promise<Schemas["Session"] | null>}
 */
export const guestCookieApi = (method, signal) =>
  send(method, GUEST_COOKIE, { signal }, async (response) =>
    response.status === 204 ? null : response.json(),
  );

/**
 * Queues a DELETE that must get through. It survives the page closing, is retried until answered,
 * and goes ahead of every other request, even on a later visit.
 * @param {PathFor<"delete"> | `/v1/games/${string}`} path
 * @param {number} seconds How long to keep trying.
 */
export async function queueDelete(path, seconds) {
  const queued = { path, token: session()?.token ?? "", until: Date.now() + seconds * 1000 };
  deleteQueue.set([...deleteQueue.get(), queued]);
  while (!(await flushDeletes())) await sleep(1);
}

export const hasQueuedDeletes = () => deleteQueue.get().length > 0;

/** @returns {Promise<boolean>} False if one is still to get through. */
export async function flushDeletes() {
  for (const { path, token, until } of deleteQueue.get()) {
    if (until > Date.now()) {
      const init = { method: "DELETE", headers: headersFor(token), keepalive: true };
      const outcome = await attempt(path, init, { failures: 1 }, async () => {});
      if ("failure" in outcome && isRetryable(outcome.failure)) return false;
    }
    deleteQueue.set(deleteQueue.get().filter((each) => each.until !== until || each.path !== path));
  }
  return true;
}

/**
 * @template T
 * @param {Method} method
 * @param {string} template
 * @param {CallOptions & {path?: any, query?: any, body?: unknown}} request
 * @param {(response: Response) => Promise<T>} read
 * @returns {Promise<T>}
 */
async function send(method, template, request, read) {
  const token = request.token ?? session()?.token;
  const headers = headersFor(token);
  if (template === GUEST_COOKIE) headers.set("Casino-Page", location.origin);
  if (request.body) headers.set("Content-Type", "application/json");
  // Every try carries the same key, so a lost answer can never deal or bet twice.
  if (method === "post" || request.key) headers.set("Idempotency-Key", request.key ?? randomHex());
  const url = buildUrl(template, request.path, request.query);
  const init = { method: method.toUpperCase(), headers, body: JSON.stringify(request.body) };

  for (let tries = 0; ; tries++) {
    const outcome = (await flushDeletes())
      ? await attempt(url, init, request, read, tries)
      : { failure: new NetworkError(), retryAfter: 0 };
    if ("answer" in outcome) return outcome.answer;
    const { failure, retryAfter } = outcome;
    if (failedWith(failure, "unauthenticated") && token && token === session()?.token) {
      setSession(null, { byServer: true });
    }
    const polling = request.failures !== undefined;
    if (retryAfter === null || polling || tries === RETRY_SECONDS.length) throw failure;
    await sleep(retryAfter || RETRY_SECONDS[tries], request.signal);
  }
}

/**
 * @template T
 * @param {string} url
 * @param {RequestInit} init
 * @param {CallOptions & {query?: any}} request
 * @param {(response: Response) => Promise<T>} read
 * @returns {Promise<{answer: T} | {failure: Error, retryAfter: number | null}>} `retryAfter` is
 *   null if it should not be sent again, and 0 if the server named no time.
 */
async function attempt(url, init, { signal, query, failures, noTimeout }, read, tries = 0) {
  const wait = query?.wait ?? 0;
  const timeout = TIMEOUT_SECONDS[Math.min(failures ?? tries, TIMEOUT_SECONDS.length - 1)];
  const controller = childAborter(signal);
  const timer = noTimeout
    ? undefined
    : setTimeout(() => controller.abort(), (wait + timeout) * 1000);
  const sends = init.method !== "GET";
  const ended = noTimeout
    ? null
    : trackRequest({ sends, background: failures !== undefined, wait });
  let answered = false;
  try {
    // Without no-store, Chromium holds a GET back until another tab's identical one is answered.
    const response = await fetch(url, { ...init, signal: controller.signal, cache: "no-store" });
    const answer = await (response.ok ? read(response) : response.json());
    const busy = GATEWAY_ERRORS.includes(response.status);
    setReachable((answered = !busy));
    if (response.ok) return { answer };
    const retryAfter = busy ? Number(response.headers.get("Retry-After")) || 0 : null;
    return { failure: new ApiError(answer, retryAfter ?? 0), retryAfter };
  } catch {
    signal?.throwIfAborted();
    setReachable(false);
    return { failure: new NetworkError(), retryAfter: 0 };
  } finally {
    clearTimeout(timer);
    controller.abort();
    ended?.(answered);
  }
}

/** @param {string | undefined} token */
const headersFor = (token) => new Headers(token ? { Authorization: `Bearer ${token}` } : {});

/**
 * @param {string} template
 * @param {Record<string, string>} [path]
 * @param {Record<string, unknown>} [query]
 */
function buildUrl(template, path = {}, query = {}) {
  const filled = template.replace(/{(\w+)}/g, (_, name) => encodeURIComponent(path[name]));
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== "");
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return given.length ? `${filled}?${search}` : filled;
}

/**
 * @param {{file: Blob, headers: Headers}} fetched
 * @returns {boolean} False if it is empty, and so was not saved.
 */
export function saveFile({ file, headers }) {
  if (headers.get("Casino-Empty") === "true") return false;
  const href = URL.createObjectURL(file);
  h("a", { href, download: fileName(headers) ?? "casino" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return true;
}

/** @param {Headers} headers */
function fileName(headers) {
  const disposition = headers.get("Content-Disposition") ?? "";
  const anyScript = /filename\*=UTF-8''([^;]+)/.exec(disposition)?.[1];
  return anyScript ? decodeURIComponent(anyScript) : /filename="([^"]+)"/.exec(disposition)?.[1];
}
