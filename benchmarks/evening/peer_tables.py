"""Six people at a table on boardgame.io, whose game is in `benchmarks/boardgame_io`."""

import asyncio
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from itertools import cycle
from math import inf
from secrets import token_hex
from typing import Any

from msgspec import Raw, Struct, field
from msgspec.json import Decoder

from benchmarks.evening.club import Stopwatch, Venue
from benchmarks.evening.habits import ACTIONS_IN_A_HAND, choose_action, thought
from benchmarks.following import SEATS, Retries, repeat, run_crowd
from benchmarks.load import WORKERS, empty_database, postgres_pid
from benchmarks.peer import installed, serving
from benchmarks.socket_io import Socket

MATCH_LENGTHS = (1, 2, 4, 8)
"""In hands. Each move rewrites its match's whole log, but a new match has to be joined."""
TRIAL_TABLES = 4


class Game(Struct, rename="camel"):
    hand: int
    to_act: int | None
    to_call: int


class State(Struct):
    game: Game = field(name="G")
    id: int = field(name="_stateID")


class Sync(Struct):
    state: State


_read_update = Decoder(tuple[str, str, State, Raw]).decode
_read_sync = Decoder(tuple[str, str, Sync]).decode


@contextmanager
def peer_venue() -> Iterator[Venue]:
    """Warmed up, and with the length of match that costs it least."""
    with installed() as folder, empty_database("postgres") as database, ExitStack() as stack:
        started = dict(
            stack.enter_context(serving(folder, database)) for _ in range(WORKERS["postgres"])
        )
        ports, postgres = cycle(started), postgres_pid(database)

        def venue(hands: int) -> Venue:
            return Venue(lambda: PeerTable(next(ports), hands), [*started.values()], [postgres])

        # The better of two rounds, since Node is still compiling during the first.
        costs = dict.fromkeys(MATCH_LENGTHS, inf)
        for hands in MATCH_LENGTHS * 2:
            costs[hands] = min(costs[hands], run_crowd(_cpu_ms_a_play(venue(hands))))
        best = min(costs, key=costs.__getitem__)
        tried = ", ".join(f"{cost:.1f} at {hands}" for hands, cost in costs.items())
        print(f"  Hands in a match: {best}. Flat out, a play's ms of CPU are {tried}.", flush=True)
        yield venue(best)


async def _cpu_ms_a_play(venue: Venue) -> float:
    stopwatch, before = Stopwatch(), sum(venue.cpu_seconds())

    async def play_whole_matches() -> None:
        table = venue.new_table()
        await table.open()
        with closing(table):
            while table.hands_played < max(MATCH_LENGTHS):
                await table.advance(stopwatch, hurried=True)

    await repeat(TRIAL_TABLES, play_whole_matches)
    return 1000 * (sum(venue.cpu_seconds()) - before) / len(stopwatch.take()[0])


class PeerTable:
    """All six sockets are on one process, so the peer needs no broker."""

    def __init__(self, port: int, hands_in_a_match: int) -> None:
        self.hands_played = 0
        self._port, self._hands_in_a_match = port, hands_in_a_match
        self._sockets = [Socket("holdem") for _ in range(SEATS)]
        self._match = token_hex(8)

    async def open(self) -> None:
        for seat, socket in enumerate(self._sockets):
            await socket.connect(self._port)
            await self._join(seat)

    async def fast_forward(self, share: float) -> None:
        for _ in range(int(share * self._hands_in_a_match * ACTIONS_IN_A_HAND)):
            await self.advance(Stopwatch(), hurried=True)

    async def play(self, stopwatch: Stopwatch, retries: Retries) -> None:
        with closing(self):
            while True:
                await self.advance(stopwatch)

    def close(self) -> None:
        for socket in self._sockets:
            socket.close()

    async def advance(self, stopwatch: Stopwatch, *, hurried: bool = False) -> None:
        """Makes one play, or goes on to the next hand."""
        game = self._state.game
        if game.to_act is None:
            await self._next_hand(hurried)
            return
        await asyncio.sleep(0 if hurried else thought())
        with stopwatch.timing():
            await self._move(game.to_act, "act", choose_action(can_check=not game.to_call))
        await self._others_read(game.to_act)

    async def _next_hand(self, hurried: bool) -> None:
        """After a match's last hand, joining another takes the place of choosing Next hand."""
        is_over = self._state.game.hand == self._hands_in_a_match
        if is_over:
            self._match = token_hex(8)
        clock = asyncio.get_running_loop().time
        for seat, due in enumerate(sorted(clock() + thought() for _ in range(SEATS))):
            await asyncio.sleep(0 if hurried else due - clock())
            if is_over:
                await self._join(seat)
            else:
                await self._move(seat, "nextHand")
                await self._others_read(seat)
        self.hands_played += 1

    async def _join(self, seat: int) -> None:
        """The first to ask for a match creates it."""
        self._sockets[seat].emit("sync", self._match, str(seat), None, SEATS)
        self._state = _read_sync(await self._sockets[seat].receive("sync"))[2].state

    async def _move(self, seat: int, name: str, *arguments: Any) -> None:
        payload = {"type": name, "args": arguments, "playerID": str(seat)}
        action = {"type": "MAKE_MOVE", "payload": payload}
        self._sockets[seat].emit("update", action, self._state.id, self._match, str(seat))
        state = _read_update(await self._sockets[seat].receive("update"))[2]
        if state.id != self._state.id + 1:
            raise RuntimeError(f"The peer did not take {payload}: {state}")
        self._state = state

    async def _others_read(self, mover: int) -> None:
        for seat, socket in enumerate(self._sockets):
            if seat != mover:
                await socket.receive("update")
