// Reads requests and answers out of `paths`: this package's, or any that openapi-typescript made.

import type { components } from "./openapi.js";
import type { CallOptions } from "./transport.js";

export type Schemas = components["schemas"];
export type Method = "get" | "post" | "put" | "patch" | "delete";

/** An object whose fields only its game knows. */
export type Json = Record<string, unknown>;

export type Operation<Paths, Path, M extends Method> = Path extends keyof Paths
  ? Paths[Path] extends Record<M, infer Found>
    ? Found
    : never
  : never;

/** The paths that take a method. */
export type PathFor<Paths, M extends Method> = {
  [Path in keyof Paths & string]: Paths[Path] extends Record<M, { responses: unknown }>
    ? Path
    : never;
}[keyof Paths & string];

type ContentOf<Message> = Message extends { content: { "application/json": infer Content } }
  ? Content
  : Message extends { content: { "text/plain": unknown } }
    ? string
    : undefined;

/** What an operation answers when it succeeds. */
export type AnswerOf<Op> = Op extends { responses: infer ByStatus }
  ? ContentOf<ByStatus[keyof ByStatus & (200 | 201 | 204)]>
  : never;

/** Includes `undefined` if the body may be left out. */
export type BodyOf<Op> = Op extends { requestBody?: unknown }
  ? ContentOf<Op["requestBody"]>
  : never;

/** What may be sent to an operation. */
export type RequestOf<Op> = CallOptions &
  (Op extends { parameters: { path?: unknown; query?: unknown } }
    ? Pick<Op["parameters"], "path" | "query">
    : never) &
  (undefined extends BodyOf<Op> ? { body?: BodyOf<Op> } : { body: BodyOf<Op> });

/** A last argument, which may be left out if nothing in it is required. */
export type Argument<Request> = object extends Request ? [request?: Request] : [request: Request];

/** Calls the operations of one method. It throws `ApiError` or `NetworkError`. */
export type Caller<Paths, M extends Method> = <Path extends PathFor<Paths, M>>(
  path: Path,
  ...request: Argument<RequestOf<Operation<Paths, Path, M>>>
) => Promise<AnswerOf<Operation<Paths, Path, M>>>;
