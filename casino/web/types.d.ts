// Names for the page's JSDoc. The API's shapes come from openapi.yaml, by `npm run types`.

type Paths = import("../../build/api.js").paths;
type Schemas = import("../../build/api.js").components["schemas"];

type Game = Schemas["Game"];
type PastHand = Schemas["PastHand"];
type Explanation = Schemas["Explanation"];
type Replay = Schemas["Replay"];
type Room = Schemas["HoldemRoom"];
type RoomEvent = Schemas["HoldemEvent"];
type HoldemTable = Schemas["HoldemTable"];
type StudHand = Schemas["CaribbeanStudHand"];
type StudRules = Schemas["CaribbeanStudLobbyRules"];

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
type RequestOf<Operation> = Sending &
  (Operation extends { parameters: { path?: infer Path; query?: infer Query } }
    ? { path?: Path; query?: Query }
    : never) &
  (Operation extends { requestBody?: infer Body } ? { body?: JsonOf<Body> } : never);

interface Sending {
  signal?: AbortSignal;
  /** Instead of the player's. */
  token?: string;
  /** An Idempotency-Key that outlives this call. */
  key?: string;
  /** For a poll, whose own loop tries again: how many times running it has failed. */
  failures?: number;
  /** True to wait however long the answer takes. */
  patient?: boolean;
}

type Child = Node | string | number | null | undefined | false | Child[];

/** Builds a screen. `signal` aborts when the player goes elsewhere. */
type View = (signal: AbortSignal, ...parts: string[]) => Promise<HTMLElement>;

declare function SwaggerUIBundle(options: object): unknown;
