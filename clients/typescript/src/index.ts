export { Casino, type CasinoOptions } from "./casino.js";
export { ApiError, failedWith, isRetryable, NetworkError } from "./errors.js";
export { childAborter, sleep } from "./waiting.js";

export type * from "./any-game.js";
export type { ErrorCode, Problem } from "./errors.js";
export type { components, paths } from "./openapi.js";
export type * from "./operations.js";
export type { Poller } from "./polling.js";
export type { RoomSubscription } from "./room.js";
export type { Listener, Subscription } from "./subscription.js";
export type { CallOptions, Try } from "./transport.js";
