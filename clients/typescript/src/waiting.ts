// Sleeping, giving up, and noticing that a browser has woken.

/** A controller that also aborts when `parent` does. Safari 16 has no `AbortSignal.any`. */
export function childAborter(parent?: AbortSignal): AbortController {
  const child = new AbortController();
  if (parent?.aborted) child.abort();
  parent?.addEventListener("abort", () => child.abort(), { signal: child.signal });
  return child;
}

/** It ends early, and without an error, if `signal` aborts. */
export function sleep(seconds: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    if (signal?.aborted) return resolve();
    const timer = seconds === Infinity ? undefined : setTimeout(wake, seconds * 1000);
    signal?.addEventListener("abort", wake);

    function wake() {
      clearTimeout(timer);
      signal?.removeEventListener("abort", wake);
      resolve();
    }
  });
}

/** By the number of failures so far. The last goes for any number after it. */
export const stepFor = (steps: number[], failures: number): number =>
  steps[Math.min(failures, steps.length - 1)] ?? 0;

/** Up to a quarter longer, so that a crowd that failed together does not come back together. */
export const jittered = (seconds: number): number => seconds * (1 + Math.random() / 4);

const inPage = () => typeof document !== "undefined";

export const isHidden = (): boolean => inPage() && document.hidden;

/** A phone that slept, or changed its network, may have lost a connection silently. */
export function onBrowserChange(listener: () => void, signal: AbortSignal): void {
  if (!inPage()) return;
  document.addEventListener("visibilitychange", listener, { signal });
  window.addEventListener("online", listener, { signal });
  window.addEventListener("offline", listener, { signal });
}
