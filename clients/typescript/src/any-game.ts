// Types for a game that the spec does not list. The host's part of each answer is the same in all.

import type { paths } from "./openapi.js";
import type { AnswerOf, Json, Method, Operation, Schemas } from "./operations.js";
import type { CallOptions } from "./transport.js";

/** What follows `/v1/games/GAME`, such as `/hands/{id}/actions`. */
export type GameRoute<Path = keyof paths> = Path extends `/v1/games/${string}/${infer Rest}`
  ? `/${Rest}`
  : never;

/** The spec has such a path for each built-in game of its format, and they agree. */
export type GamePath<Route extends string> = Extract<keyof paths, `/v1/games/${string}${Route}`>;

type OnlyInHistory = "you" | "net" | "match_id" | "hand_number" | "proof";

export type AnyHand = Omit<Schemas["UnknownPastHand"], "game" | OnlyInHistory> & { game: string };
export type AnyHouseHand = AnyHand & { next_commitment: string | null };
export type AnyEvent = Json & { type: string; cursor: number; at: string; hand_id: string | null };

type BuiltInRoom = AnswerOf<Operation<paths, GamePath<"/rooms/{id}">, "get">>;

export type AnyRoom = Omit<BuiltInRoom, "game" | "hand" | "events"> & {
  game: string;
  hand: AnyHand | null;
  events: AnyEvent[];
};

type InAnyGame<Route, Answer> = Answer extends { events: unknown }
  ? AnyRoom
  : Answer extends { legal_actions: unknown }
    ? AnyHouseHand
    : Route extends `${string}/advice`
      ? Json
      : Answer;

export type GameRequest = CallOptions & { path?: Json; query?: Json; body?: Json };

type GameCaller<M extends Method> = <Route extends GameRoute>(
  route: Route,
  request?: GameRequest,
) => Promise<InAnyGame<Route, AnswerOf<Operation<paths, GamePath<Route>, M>>>>;

export type GameClient = { [M in "get" | "post" | "delete"]: GameCaller<M> };
