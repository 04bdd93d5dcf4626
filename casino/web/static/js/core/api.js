// The only module that talks to the server. Paths, bodies and answers are typed by openapi.yaml.

import { randomHex } from "./random.js";
import { session, setSession } from "./session.js";

const RETRY_SECONDS = [0.3, 1, 2, 4];
const GATEWAY_TROUBLE = [502, 503, 504];
const PATIENCE_SECONDS = 12;

/** The server said no. */
export class Refusal extends Error {
  /** @param {Schemas["Problem"]} problem */
  constructor(problem) {
    super(problem.detail);
    this.problem = problem;
  }
}

/** No answer came, even after retrying. */
export class Unreachable extends Error {}

/**
 * @param {unknown} error
 * @param {...Schemas["Problem"]["code"]} codes
 * @returns {error is Refusal}
 */
export const refusedWith = (error, ...codes) =>
  error instanceof Refusal && codes.includes(error.problem.code);

/**
 * Calls the API. Throws `Refusal` or `Unreachable`.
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
 * Fetches a file, for however long that takes.
 * @template {PathFor<"get">} P
 * @param {P} path
 * @param {RequestOf<Paths[P]["get"]>} request
 */
export const download = (path, request) =>
  send("get", path, { ...request, patient: true }, (response) => response.blob());

/** @param {number} seconds */
export const sleep = (seconds) => new Promise((wake) => setTimeout(wake, seconds * 1000));

/**
 * @template T
 * @param {Method} method
 * @param {string} template
 * @param {Sending & {path?: any, query?: any, body?: unknown}} request
 * @param {(response: Response) => Promise<T>} read
 * @returns {Promise<T>}
 */
async function send(method, template, request, read) {
  const token = request.token ?? session()?.token;
  const headers = new Headers();
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (request.body) headers.set("Content-Type", "application/json");
  // Every try carries the same key, so a lost answer can never deal or bet twice.
  if (method === "post") headers.set("Idempotency-Key", request.key ?? randomHex());
  const url = address(template, request.path, request.query);
  const init = { method: method.toUpperCase(), headers, body: JSON.stringify(request.body) };
  const patience = PATIENCE_SECONDS + (request.query?.wait ?? 0);

  for (let tries = 0; ; tries++) {
    const limits = request.patient ? [] : [AbortSignal.timeout(patience * 1000)];
    const signal = AbortSignal.any(request.signal ? [request.signal, ...limits] : limits);
    let failure = new Unreachable();
    let response;
    try {
      response = await fetch(url, { ...init, signal });
      if (response.ok) return await read(response);
      failure = new Refusal(await response.json());
    } catch {
      request.signal?.throwIfAborted();
    }
    if (refusedWith(failure, "unauthenticated") && token && token === session()?.token) {
      setSession(null, { byServer: true });
    }
    const mayPass = !response || response.ok || GATEWAY_TROUBLE.includes(response.status);
    if (!mayPass || request.retry === false || tries === RETRY_SECONDS.length) throw failure;
    await sleep(Number(response?.headers.get("Retry-After")) || RETRY_SECONDS[tries]);
  }
}

/**
 * @param {string} template
 * @param {Record<string, string>} [path]
 * @param {Record<string, unknown>} [query]
 */
function address(template, path = {}, query = {}) {
  const filled = template.replace(/{(\w+)}/g, (_, name) => encodeURIComponent(path[name]));
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== "");
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return given.length ? `${filled}?${search}` : filled;
}
