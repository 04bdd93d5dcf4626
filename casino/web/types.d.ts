// Names for the page's JSDoc. The API's shapes come from openapi.yaml, by `npm run types`.
// The page comes with its server, so its enumerations are closed, and a misspelt value is an error.

type Paths = import("../../build/page-api.js").paths;
type Schemas = import("../../build/page-api.js").components["schemas"];

type Explanation = Schemas["Explanation"];
type Terms = Schemas["Terms"];
type Layout = Schemas["Layout"];
type Tournament = Schemas["Tournament"];
/** A scheduled tournament without its tables and its standings. */
type TournamentEntry = Schemas["TournamentEntry"];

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

type GamePath<Route extends string> = import("casino-tables-client").GamePath<Route>;
type GameRoute = import("casino-tables-client").GameRoute;
type InAnyGame<Answer> = Answer extends { events: unknown }
  ? Room
  : Answer extends { legal_actions: unknown }
    ? HouseHand
    : Answer;

type Method = import("casino-tables-client").Method;
type PathFor<M extends Method> = import("casino-tables-client").PathFor<Paths, M>;
type AnswerOf<Operation> = import("casino-tables-client").AnswerOf<Operation>;
type RequestOf<Operation> = import("casino-tables-client").RequestOf<Operation>;
type CallOptions = import("casino-tables-client").CallOptions;

/** The player who is signed in. */
type Me = Schemas["Profile"];
/** An auditor's or an operator's token, to spread into a request. */
type Staff = { token: string; signal: AbortSignal };
/** A room's latest state, and the requests that change it. */
type Feed = ReturnType<typeof import("./static/js/rooms/feed.js").roomFeed>;

/** Real elements, for a felt and the kit. */
type Child = Node | string | number | null | undefined | false | Child[];

// What Preact draws.

type VNode = import("preact").VNode<any>;
type Content = VNode | string | number | boolean | null | undefined | Content[];
type Tags = import("preact").JSX.IntrinsicElements;
type PropsOf<Tag extends keyof Tags> = Tags[Tag] & {
  [data: `data-${string}`]: string | number | boolean | undefined;
};
interface Hyperscript {
  <Tag extends keyof Tags>(tag: Tag, props: PropsOf<Tag>, ...children: Content[]): VNode;
  <Props>(
    component: import("preact").ComponentType<Props>,
    props: NoInfer<Props> & { key?: unknown },
    ...children: Content[]
  ): VNode;
}

/** Calls the listener after each change, until the signal aborts. */
type Subscribe = (listener: () => void, signal?: AbortSignal) => unknown;
type Store<T> = { get: () => T; subscribe: Subscribe };

/** Builds a screen. `signal` aborts when the player goes elsewhere. */
type View = (signal: AbortSignal, ...parts: string[]) => Promise<VNode>;

declare function SwaggerUIBundle(options: object): unknown;
