// Names for the page's JSDoc. The API's shapes come from openapi.yaml, by `npm run types`.
// The page comes with its server, so its enumerations are closed, and a misspelt value is an error.

type Paths = import("../../build/page-api.js").paths;
type Schemas = import("../../build/page-api.js").components["schemas"];

type Explanation = Schemas["Explanation"];
type Terms = Schemas["Terms"];
type Layout = Schemas["Layout"];

/** An object whose fields only its game knows. */
type Json = Record<string, any>;
/** Each has a `type`. */
type Offer = Json;
type Action = Json;

// The host's part of each shape. A game's own table may say what its `T`able and `R`esult are.

type Game<Rules = Json> = Omit<Schemas["UnknownGame"], "id" | "rules"> & {
  id: string;
  rules: Rules;
};
type Played<T, R> = { game: string; table: T | null; result: R | null; legal_actions: Offer[] };
type PastHand<T = any, R = any> = Omit<Schemas["UnknownPastHand"], keyof Played<T, R>> &
  Played<T, R>;
type Hand<T = any, R = any> = Omit<
  PastHand<T, R>,
  "you" | "net" | "match_id" | "hand_number" | "proof"
>;
type HouseHand<T = any, R = any> = Hand<T, R> & { next_commitment: string | null };
type Replay = Omit<Schemas["UnknownReplay"], "game"> & { game: string };
type RoomEvent = Json & { type: string; cursor: number; hand_id: string | null };
type Room = Omit<AnswerOf<Paths[GamePath<"/rooms/{id}">]["get"]>, "game" | "hand" | "events"> & {
  game: string;
  hand: Hand | null;
  events: RoomEvent[];
};

/** The spec has such a path for each built-in game of its format, and they agree. */
type GamePath<Route extends string> = Extract<keyof Paths, `/v1/games/${string}${Route}`>;
type GameRoute = keyof Paths extends infer Path
  ? Path extends `/v1/games/${string}/${infer Rest}`
    ? `/${Rest}`
    : never
  : never;
type InAnyGame<Answer> = Answer extends { events: unknown }
  ? Room
  : Answer extends { legal_actions: unknown }
    ? HouseHand
    : Answer;

type Method = "get" | "post" | "put" | "patch" | "delete";
type JsonOf<T> = T extends { content: { "application/json": infer Json } } ? Json : undefined;

/** The paths that take a method. */
type PathFor<M extends Method> = {
  [P in keyof Paths]: Paths[P][M] extends { responses: unknown } ? P : never;
}[keyof Paths];

/** What an operation answers when it succeeds. */
type AnswerOf<Operation> = Operation extends { responses: infer By }
  ? JsonOf<By[keyof By & (200 | 201 | 204)]>
  : never;

/** What may be sent to an operation. */
type RequestOf<Operation> = CallOptions &
  (Operation extends { parameters: { path?: infer Path; query?: infer Query } }
    ? { path?: Path; query?: Query }
    : never) &
  (Operation extends { requestBody?: infer Body } ? { body?: JsonOf<Body> } : never);

interface CallOptions {
  signal?: AbortSignal;
  /** Instead of the player's. */
  token?: string;
  /** An Idempotency-Key that outlives this call. */
  key?: string;
  /** For a poll, whose own loop tries again: how many times running it has failed. */
  failures?: number;
  /** True to wait however long the answer takes. */
  noTimeout?: boolean;
}

/** The player who is signed in. */
type Me = Schemas["Profile"];
/** An auditor's or an operator's token, to spread into a request. */
type Staff = { token: string; signal: AbortSignal };
/** A room's latest state, and the requests that change it. */
type Feed = ReturnType<typeof import("./static/js/rooms/feed.js").roomFeed>;

type Child = Node | string | number | null | undefined | false | Child[];

/** Builds a screen. `signal` aborts when the player goes elsewhere. */
type View = (signal: AbortSignal, ...parts: string[]) => Promise<HTMLElement>;

declare function SwaggerUIBundle(options: object): unknown;
