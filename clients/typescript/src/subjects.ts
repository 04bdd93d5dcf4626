// What the stream can follow. A new subject needs an entry here and a method on `Casino`.

import type { AnyRoom } from "./any-game.js";

/** What the GET of a subject with a cursor answers, and each of its messages holds. */
export interface State {
  cursor: number | string;
  resync: boolean;
}

export interface Subject<S> {
  /** As in the stream's `follow`. */
  name: string;
  /**
   * The field that lists what is new. Each item has a `cursor`, or an `id` that serves as one.
   * Without it the subject has no cursor, and each message stands for the whole of it.
   */
  news?: string;
  /** A clock may be running, so a stalled stream has to be noticed soon. */
  isUrgent?(state: S): boolean;
  /** Nothing more will happen. */
  isOver?(state: S): boolean;
  /** It does not by itself keep a hidden tab connected. A browser allows a host six connections. */
  restsWhenHidden?: boolean;
}

/** The part of a room that following it depends on. */
export type RoomState = State &
  Pick<AnyRoom, "id" | "game" | "status" | "you"> & { seats: { seat: number; ready: boolean }[] };

export const WALLET: Subject<State> = { name: "wallet", news: "entries", restsWhenHidden: true };

export const NOTICES: Subject<object> = { name: "notices", restsWhenHidden: true };

export const LOBBY: Subject<object> = { name: "lobby", restsWhenHidden: true };

export const GAMES: Subject<object> = { name: "games", restsWhenHidden: true };

export const roomSubject = (id: string): Subject<RoomState> => ({
  name: `room:${id}`,
  news: "events",
  // Once the player is ready, their match may start at any moment.
  isUrgent: ({ status, seats, you }) =>
    status !== "lobby" || seats.some(({ seat, ready }) => seat === you && ready),
  isOver: ({ status }) => status === "closed",
});

/** The part of a tournament that following it depends on. */
interface TournamentState {
  finished_at: string | null;
}

const hasFinished = ({ finished_at }: TournamentState) => finished_at !== null;

export const tournamentSubject = (id: string): Subject<TournamentState> => ({
  name: `tournament:${id}`,
  isOver: hasFinished,
  restsWhenHidden: true,
});

/** A hidden tab stays connected, since its player may be given a seat at any moment. */
export const entrySubject = (id: string): Subject<TournamentState> => ({
  name: `entry:${id}`,
  isOver: hasFinished,
});
