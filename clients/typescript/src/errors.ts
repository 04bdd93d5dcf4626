import type { Schemas } from "./operations.js";

/** An error's body, by RFC 9457. */
export type Problem = Schemas["Problem"];

type Known<Value> = Value extends unknown ? (string extends Value ? never : Value) : never;

/** The codes in this package's spec. A later server may send others. */
export type ErrorCode = Known<Problem["code"]>;

/** The server answered with an error. Branch on `code`, and show `message`. */
export class ApiError extends Error {
  override name = "ApiError";
  readonly code: Problem["code"];
  readonly status: number;

  constructor(
    /** The whole answer. Some codes add fields, such as `largest_affordable`. */
    readonly problem: Problem,
    /** Seconds, or 0 if the server named no time. */
    readonly retryAfter = 0,
    /** What an operator needs, to look into a 500. */
    readonly requestId: string | null = null,
  ) {
    super(problem.detail);
    this.code = problem.code;
    this.status = problem.status;
  }
}

/** No answer came from the casino, so the request may or may not have taken effect. */
export class NetworkError extends Error {
  override name = "NetworkError";
}

export function failedWith<Code extends ErrorCode>(
  error: unknown,
  ...codes: Code[]
): error is ApiError & { code: Code } {
  return error instanceof ApiError && codes.some((code) => code === error.code);
}

/** Whether the same request might succeed later. */
export const isRetryable = (error: unknown): boolean =>
  error instanceof NetworkError ||
  (error instanceof ApiError && (error.status >= 500 || error.status === 429));

export const retryAfterOf = (error: unknown): number =>
  error instanceof ApiError ? error.retryAfter : 0;

/** Reports an error as uncaught, and lets the caller carry on. */
export function throwLater(error: unknown): void {
  queueMicrotask(() => {
    throw error;
  });
}

/** A listener's fault must not pass for the network's, or stop the next update. */
export function callListener(listener: () => void): void {
  try {
    listener();
  } catch (error) {
    throwLater(error);
  }
}
