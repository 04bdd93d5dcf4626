import type { GameClient } from "./any-game.js";
import type { paths } from "./openapi.js";
import type { AnswerOf, Argument, Caller, Method, Operation } from "./operations.js";
import type { PathFor, RequestOf, Schemas } from "./operations.js";
import { poll, type Poller } from "./polling.js";
import { RoomSubscription } from "./room.js";
import { SharedStream } from "./stream.js";
import { entrySubject, GAMES, LOBBY, NOTICES, tournamentSubject, WALLET } from "./subjects.js";
import type { RoomState, State } from "./subjects.js";
import { Subscription, type Listener } from "./subscription.js";
import { readAnswer, Transport, type Request, type TransportOptions } from "./transport.js";

export type CasinoOptions = TransportOptions;

type Wallet<Paths> = AnswerOf<Operation<Paths, "/v1/wallet", "get">> & State;
type Notices<Paths> = AnswerOf<Operation<Paths, "/v1/me/notices", "get">> & object;
type Lobby<Paths> = AnswerOf<Operation<Paths, "/v1/lobby", "get">> & object;
type Games = { games: { id: string; enabled: boolean }[] };
type Tournament = Schemas["Tournament"];
type Entry = Schemas["TournamentEntry"];

/** One user's client. `Paths` may be generated from a server's own spec, to type its plugins. */
export class Casino<Paths = paths> {
  readonly get = this.#caller("get") as Caller<Paths, "get">;
  readonly post = this.#caller("post") as Caller<Paths, "post">;
  readonly put = this.#caller("put") as Caller<Paths, "put">;
  readonly patch = this.#caller("patch") as Caller<Paths, "patch">;
  readonly delete = this.#caller("delete") as Caller<Paths, "delete">;

  readonly #transport: Transport;
  readonly #stream: SharedStream;

  constructor(options: CasinoOptions = {}) {
    this.#transport = new Transport({ ...options });
    this.#stream = new SharedStream(this.#transport);
  }

  /** Sent with each request from now on. */
  get token(): string | undefined {
    return this.#transport.token;
  }

  set token(token: string | undefined) {
    this.#transport.options.token = token;
  }

  /** Makes a new player, who is a guest unless they have a password, and uses their token. */
  async signUp(body: Schemas["SignUp"]): Promise<Schemas["Session"]> {
    const session = (await this.request("post", "/v1/players", { body })) as Schemas["Session"];
    this.token = session.token;
    return session;
  }

  /** Calls any path, with no types. */
  request(method: Method, path: string, request: Request = {}): Promise<unknown> {
    return this.#transport.send(method, path, request, readAnswer);
  }

  /** A game's own routes, such as `/hands`, whether or not the spec lists that game. */
  game(id: string): GameClient {
    const at = (method: Method) => this.#caller(method, `/v1/games/${encodeURIComponent(id)}`);
    return { get: at("get"), post: at("post"), delete: at("delete") } as GameClient;
  }

  /** Gets a file, however long that takes. */
  download<Path extends PathFor<Paths, "get">>(
    path: Path,
    ...[request]: Argument<RequestOf<Operation<Paths, Path, "get">>>
  ): Promise<{ file: Blob; headers: Headers }> {
    const patient = { timeout: Infinity, ...(request as Request | undefined) };
    return this.#transport.send("get", path, patient, async (response) => ({
      file: await response.blob(),
      headers: response.headers,
    }));
  }

  /** Follows a room from any answer that held it, until it closes. That keeps its player present. */
  followRoom<Room extends RoomState>(
    room: Room,
    listener: Listener<Room> = {},
  ): RoomSubscription<Paths, Room> {
    return new RoomSubscription(this.#transport, this.#stream, room, listener);
  }

  /** Follows a scheduled tournament with its tables and its standings, until it is over. */
  followTournament(id: string, listener: Listener<Tournament> = {}): Subscription<Tournament> {
    return new Subscription<Tournament>(this.#stream, tournamentSubject(id), undefined, listener);
  }

  /** Follows a tournament and the player's part in it without those lists, as a table needs. */
  followEntry(id: string, listener: Listener<Entry> = {}): Subscription<Entry> {
    return new Subscription<Entry>(this.#stream, entrySubject(id), undefined, listener);
  }

  /** Follows the wallet from now, or from an earlier answer. */
  followWallet(
    listener: Listener<Wallet<Paths>> & { from?: Wallet<Paths> } = {},
  ): Subscription<Wallet<Paths>> {
    return new Subscription<Wallet<Paths>>(this.#stream, WALLET, listener.from, listener);
  }

  /** Follows the unseen notices. Each update has them all, so one that is gone has been seen. */
  followNotices(listener: Listener<Notices<Paths>> = {}): Subscription<Notices<Paths>> {
    return new Subscription<Notices<Paths>>(this.#stream, NOTICES, undefined, listener);
  }

  /** Follows who is playing what, the open tables and the player's clubs. */
  followLobby(listener: Listener<Lobby<Paths>> = {}): Subscription<Lobby<Paths>> {
    return new Subscription<Lobby<Paths>>(this.#stream, LOBBY, undefined, listener);
  }

  /** Follows only which games are open, which seldom changes. */
  followGames(listener: Listener<Games> = {}): Subscription<Games> {
    return new Subscription<Games>(this.#stream, GAMES, undefined, listener);
  }

  /** Repeats a request through failures, until its signal aborts. What it gives asks again now. */
  poll<T>(poller: Poller<T>): () => void {
    return poll(this.#transport, poller);
  }

  #caller(method: Method, prefix = ""): unknown {
    return (path: string, request?: Request) => this.request(method, prefix + path, request);
  }
}
