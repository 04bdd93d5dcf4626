"""Six people at one of the casino's tables."""

import asyncio
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import cycle

from msgspec import Struct
from msgspec.json import Decoder

from benchmarks.evening.club import Stopwatch, Venue
from benchmarks.evening.habits import ACTIONS_IN_A_HAND, choose_action, thought
from benchmarks.following import Follower, PatientConnection, Retries, Room, Streamer
from benchmarks.load import (
    WORKERS,
    Connection,
    Refused,
    empty_database,
    idempotency_header,
    postgres_pid,
    running,
)
from games.contract import Json

DEEP = {"stakes": {"small_blind": 1, "big_blind": 2}, "buy_in": 5000}
FORMATS = (
    {**DEEP, "hands": 200},
    {**DEEP, "format": "cash"},
    {**DEEP, "format": "tournament", "hands_per_level": 100},
)


class Answer(Struct):
    cursor: int


_read_answer = Decoder(Answer).decode


@contextmanager
def casino_venue(kind: str, servers: int, follower: type[Follower]) -> Iterator[Venue]:
    with empty_database(kind) as database, ExitStack() as stack:
        options = {"workers": WORKERS[kind] // servers, "bot_delay_seconds": 1}
        started = [stack.enter_context(running(database, **options)) for _ in range(servers)]
        urls, formats = cycle(server.url for server in started), cycle(FORMATS)
        yield Venue(
            lambda: CasinoTable(urls, next(formats), follower),
            [pid for server in started for pid in server.workers],
            [postgres_pid(database)] if kind == "postgres" else [],
        )


class CasinoTable:
    def __init__(self, urls: Iterator[str], terms: Json, follower: type[Follower]) -> None:
        self._urls, self._terms, self._follower = urls, terms, follower

    async def open(self) -> None:
        with closing(PatientConnection(next(self._urls))) as line:
            self._path, self._tokens = await line.open_full_room(**self._terms)

    async def fast_forward(self, share: float) -> None:
        with closing(PatientConnection(next(self._urls))) as line:
            room = await line.start_room(self._path, self._tokens)
            # A tournament draws its seats as it starts.
            by_seat = {(await line.ask("GET", self._path, t))["you"]: t for t in self._tokens}
            for _ in range(int(share * ACTIONS_IN_A_HAND)):
                if room["status"] != "playing":
                    break
                hand = room["hand"]
                bets = {seat["seat"]: seat["bet"] for seat in hand["table"]["seats"]}
                kind = choose_action(can_check=bets[hand["to_act"]] == max(bets.values()))
                path = f"{self._path}/actions?after={room['cursor']}"
                token = by_seat[hand["to_act"]]
                room = await line.ask("POST", path, token, {"turn": hand["turn"], "type": kind})

    async def play(self, stopwatch: Stopwatch, retries: Retries) -> None:
        async with asyncio.TaskGroup() as tasks:
            for token in self._tokens:
                person = Person(next(self._urls), self._path, token, self._follower)
                tasks.create_task(person.follower.follow(retries))
                tasks.create_task(person.play(stopwatch, retries))


class Person:
    def __init__(self, url: str, path: str, token: str, follower: type[Follower]) -> None:
        self.follower = follower(url, path, token, self._see)
        self._line, self._path, self._token = Connection(url), path, token
        self._move: tuple[str, Json] | None = None
        self._awaited_cursor: int | None = None
        self._has_move, self._caught_up = asyncio.Event(), asyncio.Event()
        self._can_check = False

    def _see(self, room: Room) -> None:
        if self._awaited_cursor is not None and room.cursor >= self._awaited_cursor:
            self._awaited_cursor = None
            self._caught_up.set()
        move = move_due(room)
        if move and move != self._move:
            offers = room.hand.legal_actions if room.hand else []
            self._can_check = any(offer.type == "check" for offer in offers)
            self._has_move.set()
        self._move = move

    async def play(self, stopwatch: Stopwatch, retries: Retries) -> None:
        while await self._has_move.wait():
            self._has_move.clear()
            if self._move is None:
                continue
            command, body = self._move
            if command in ("actions", "next-hand"):
                await asyncio.sleep(thought())
            with suppress(Refused):  # The table has moved on.
                if command != "actions":
                    await self._post(command, body, retries)
                    continue
                body = {**body, "type": choose_action(can_check=self._can_check)}
                with stopwatch.timing():
                    await self._see_result(await self._post(command, body, retries))

    async def _post(self, command: str, body: Json, retries: Retries) -> bytes:
        self.follower.note_play()
        headers = idempotency_header() + self.follower.POST_HEADERS
        request = ("POST", f"{self._path}/{command}", self._token, body, headers)
        with closing(self._line) as line:  # The server would, long before this person's next move.
            return await retries.until_answered(lambda: line.fetch(*request), line)

    async def _see_result(self, answer: bytes) -> None:
        """A full answer shows the play. After a minimal one, it is seen when the stream has it."""
        if isinstance(self.follower, Streamer):
            cursor = _read_answer(answer).cursor
            if cursor > self.follower.cursor:
                self._awaited_cursor = cursor
                self._caught_up.clear()
                await self._caught_up.wait()


def move_due(room: Room) -> tuple[str, Json] | None:
    if room.you is None:
        return None
    mine = room.seats[room.you]
    if room.status == "lobby":
        if not mine.ready:
            return "ready", {}
        return ("start", {}) if room.you == room.creator and not room.start_blockers else None
    if mine.covered or mine.sitting_out:
        return "reclaim", {}
    if room.hand is None:
        return None
    if room.status == "review":
        return None if mine.ready else ("next-hand", {"hand_id": room.hand.id})
    return ("actions", {"turn": room.hand.turn}) if room.hand.legal_actions else None
