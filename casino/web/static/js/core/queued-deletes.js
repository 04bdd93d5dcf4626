// DELETEs that must get through. They survive the page closing, are sent until they are answered,
// and go ahead of every other request, even on a later visit.

import { Casino, isRetryable } from "../../vendor/casino-client.js";
import { setReachable, trackRequest } from "./connection.js";
import { session } from "./session.js";
import { stored } from "./storage.js";
import { sleep } from "./util.js";

const TIMEOUT_SECONDS = 6;

/** @typedef {{path: string, token: string, until: number}} QueuedDelete */
const queue = stored("errands", /** @type {QueuedDelete[]} */ ([]));
/** Not the page's client, whose requests wait for these. */
const casino = new Casino({ onTry: trackRequest, onReachable: setReachable });

/**
 * @param {PathFor<"delete"> | `/v1/games/${string}`} path
 * @param {number} seconds How long to keep trying.
 */
export async function queueDelete(path, seconds) {
  const queued = { path, token: session()?.token ?? "", until: Date.now() + seconds * 1000 };
  queue.set([...queue.get(), queued]);
  while (!(await flushDeletes())) await sleep(1);
}

export const hasQueuedDeletes = () => queue.get().length > 0;

/** @returns {Promise<boolean>} False if one is still to get through. */
export async function flushDeletes() {
  for (const { path, token, until } of queue.get()) {
    const request = { token, once: true, keepalive: true, timeout: TIMEOUT_SECONDS };
    try {
      if (until > Date.now()) await casino.request("delete", path, request);
    } catch (error) {
      if (isRetryable(error)) return false;
    }
    queue.set(queue.get().filter((each) => each.until !== until || each.path !== path));
  }
  return true;
}
