// The page's client of the API. Paths, bodies and answers are typed by openapi.yaml.

import { Casino, NetworkError } from "../../vendor/casino-client.js";
import { connectionState, onConnectionChange, setReachable, trackRequest } from "./connection.js";
import { flushDeletes } from "./queued-deletes.js";
import { session, setSession } from "./session.js";
import { sleep } from "./util.js";

export { ApiError, failedWith, isRetryable, NetworkError } from "../../vendor/casino-client.js";

const PROBE_SECONDS = 3;

/** @type {Casino<Paths>} */
export const casino = new Casino({
  token: () => session()?.token,
  // A player is told of a 429 or a 500 at once, and may press again.
  retryStatuses: [502, 503, 504],
  onTry: trackRequest,
  onReachable: setReachable,
  async beforeTry() {
    if (!(await flushDeletes())) throw new NetworkError("A queued DELETE has to go first.");
  },
  onUnauthenticated(token) {
    if (token === session()?.token) setSession(null, { byServer: true });
  },
});

/**
 * Calls the API. Throws `ApiError` or `NetworkError`.
 * @template {Method} M
 * @template {PathFor<M>} P
 * @param {M} method
 * @param {P} path
 * @param {RequestOf<Paths[P][M]>} [request]
 */
export const api = (method, path, request) =>
  /** @type {Promise<AnswerOf<Paths[P][M]>>} */ (casino.request(method, path, request));

/**
 * Calls one of a game's own routes, which are the same for every game of its format.
 * @template {Method} M
 * @template {GameRoute} R
 * @param {string} game
 * @param {M} method
 * @param {R} route
 * @param {CallOptions & {path?: Json, query?: Json, body?: Json}} [request]
 */
export const gameApi = (game, method, route, request) =>
  /** @type {Promise<InAnyGame<AnswerOf<Paths[GamePath<R>][M]>>>} */ (
    casino.request(method, `/v1/games/${game}${route}`, request)
  );

let probing = false;

// With nobody signed in there is no stream, so probe the server to make "Reconnecting" true.
onConnectionChange(async () => {
  if (probing) return;
  probing = true;
  while (connectionState() === "lost") {
    await sleep(PROBE_SECONDS);
    if (!session()) await casino.get("/v1/games", { once: true }).catch(() => null);
  }
  probing = false;
});

/**
 * @param {{file: Blob, headers: Headers}} fetched
 * @returns {boolean} False if it is empty, and so was not saved.
 */
export function saveFile({ file, headers }) {
  if (headers.get("Casino-Empty") === "true") return false;
  const href = URL.createObjectURL(file);
  const download = fileName(headers) ?? "casino";
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return true;
}

/** @param {Headers} headers */
function fileName(headers) {
  const disposition = headers.get("Content-Disposition") ?? "";
  const anyScript = /filename\*=UTF-8''([^;]+)/.exec(disposition)?.[1];
  return anyScript ? decodeURIComponent(anyScript) : /filename="([^"]+)"/.exec(disposition)?.[1];
}
