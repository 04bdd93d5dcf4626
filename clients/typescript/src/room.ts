// A room that is being followed, and the moves that can be posted to it.

import type { GameRoute } from "./any-game.js";
import type { BodyOf, Json, Operation } from "./operations.js";
import type { SharedStream } from "./stream.js";
import { roomSubject, type RoomState } from "./subjects.js";
import { Subscription, type Listener } from "./subscription.js";
import { readAnswer, type CallOptions, type Transport } from "./transport.js";

type Under<Route> = Route extends `/rooms/{id}/${infer Rest}` ? Rest : never;

/** The POSTs that change a room and keep the player in it, such as `actions` and `next-hand`. */
type Command = Exclude<Under<GameRoute>, "leave" | `${string}/${string}`>;

type PathOf<Game extends string, C extends Command> = `/v1/games/${Game}/rooms/{id}/${C}`;

type Body<Paths, Game extends string, C extends Command> =
  PathOf<Game, C> extends keyof Paths
    ? BodyOf<Operation<Paths, PathOf<Game, C>, "post">>
    : Json | undefined;

type Arguments<B> = undefined extends B
  ? [body?: B, options?: CallOptions]
  : [body: B, options?: CallOptions];

export class RoomSubscription<Paths, Room extends RoomState> extends Subscription<Room, Room> {
  readonly #transport: Transport;

  constructor(transport: Transport, stream: SharedStream, room: Room, listener: Listener<Room>) {
    super(stream, roomSubject(room.id), room, listener);
    this.#transport = transport;
  }

  /** Posts a command, and resolves once an update has shown what it did. */
  async post<C extends Command>(
    command: C,
    ...rest: Arguments<Body<Paths, Room["game"], C>>
  ): Promise<void> {
    await this.reach(await this.send(command, ...rest));
  }

  /** Posts a command, and gives the room's cursor as soon as the server has taken it. */
  async send<C extends Command>(
    command: C,
    ...[body, options]: Arguments<Body<Paths, Room["game"], C>>
  ): Promise<number> {
    const { game, id } = this.current;
    const headers = { ...options?.headers, Prefer: "return=minimal" };
    const request = { ...options, path: { game, id }, body, headers };
    const path = `/v1/games/{game}/rooms/{id}/${command}`;
    const answer = await this.#transport.send("post", path, request, readAnswer);
    return (answer as { cursor: number }).cursor;
  }
}
