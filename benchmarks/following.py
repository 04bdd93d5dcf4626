"""People in a room, who follow it by long polls or by a stream, and try again when refused."""

import asyncio
import gc
import zlib
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import closing, suppress
from dataclasses import dataclass, field
from functools import cached_property
from random import random
from time import perf_counter
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.json import Decoder

from benchmarks.load import Busy, Connection, Refused, allow_many_connections

SEATS = 6
AT_ONCE = 8
T = TypeVar("T")


class Seat(Struct):
    ready: bool
    covered: bool
    sitting_out: bool


class Offer(Struct):
    type: str


class Hand(Struct):
    id: str
    turn: str | None
    legal_actions: list[Offer]


class Event(Struct):
    cursor: int
    type: str


class Room(Struct):
    """Only what the players read, since skipping a field is cheaper than parsing it."""

    status: str
    you: int | None
    creator: int | None
    seats: list[Seat]
    hand: Hand | None
    start_blockers: list[Any]
    cursor: int
    events: list[Event]
    resync: bool


class Entry(Struct):
    id: str


class Wallet(Struct):
    entries: list[Entry]


_read_room, _read_wallet = Decoder(Room).decode, Decoder(Wallet).decode


@dataclass
class Retries:
    """Makes requests until they are answered, and counts the tries that were not."""

    refusals: int = 0
    refusal_ms: list[float] = field(default_factory=list)
    broken_connections: int = 0

    async def until_answered(
        self, request: Callable[[], Awaitable[T]], line: Connection, *, timed: bool = True
    ) -> T:
        while True:
            began, pause = perf_counter(), 0.0
            try:
                return await request()
            except Busy as busy:
                self.refusals += 1
                if timed:
                    self.refusal_ms.append((perf_counter() - began) * 1000)
                pause = busy.retry_after
            except (ConnectionError, TimeoutError, asyncio.IncompleteReadError):
                self.broken_connections += 1
                line.close()
            await asyncio.sleep(pause + random())

    def reset(self) -> None:
        self.refusals, self.refusal_ms, self.broken_connections = 0, [], 0


class PatientConnection(Connection):
    """For setting tables up on a server that may be busy."""

    async def fetch(self, *request: Any) -> bytes:
        once = super().fetch
        return await Retries().until_answered(lambda: once(*request), self)

    async def open_full_room(self, **terms: Any) -> tuple[str, list[str]]:
        """Gives its path, and its people's tokens in the order of their seats."""
        tokens = [await self.sign_up() for _ in range(SEATS)]
        return await self.open_room(tokens, **terms), tokens

    async def start_room(self, path: str, tokens: list[str]) -> Any:
        """A full server can turn Start away for so long that Ready lapses."""
        while True:
            for token in tokens:
                await self.fetch("POST", f"{path}/ready", token, None, Streamer.POST_HEADERS)
            try:
                return await self.ask("POST", f"{path}/start", tokens[0])
            except Refused as refusal:
                if refusal.code != "not_ready":
                    raise


class EventStream:
    """Each connection goes on from where the last one ended."""

    _last_event_id = ""

    async def read(
        self, line: Connection, token: str, subjects: str, take: Callable[[bytes, bytes], None]
    ) -> None:
        """Until the server ends it. `take` is given each message's event and data."""
        inflate, unread = zlib.decompressobj(wbits=31).decompress, b""

        def on_chunk(chunk: bytes) -> None:
            nonlocal unread
            *messages, unread = (unread + inflate(chunk)).split(b"\n\n")
            for message in messages:
                fields = dict(each.partition(b":")[::2] for each in message.split(b"\n"))
                if b"id" in fields:
                    self._last_event_id = fields[b"id"].strip().decode()
                if b"event" in fields:
                    take(fields[b"event"].strip(), fields[b"data"])

        headers = "Accept-Encoding: gzip\r\n"
        if self._last_event_id:
            headers += f"Last-Event-ID: {self._last_event_id}\r\n"
        await line.fetch_chunks(f"/v1/stream?follow={subjects}", token, headers, on_chunk)


class Follower:
    """Passes each new state of a room to `on_room`, having checked its events."""

    SECONDS: int
    """How long the server holds a request."""
    POST_HEADERS = ""
    TIMES_REFUSALS = True

    def __init__(self, url: str, path: str, token: str, on_room: Callable[[Room], None]) -> None:
        self.cursor: int | None = None
        self._first_renewal: asyncio.Timeout | None = None
        self._line, self._path, self._token, self._on_room = Connection(url), path, token, on_room

    async def follow(self, retries: Retries) -> None:
        # People who came together would renew together. Reconnecting once spreads them evenly.
        with suppress(TimeoutError):
            async with asyncio.timeout(random() * self.SECONDS) as self._first_renewal:
                await self._keep_asking(retries)
        self._first_renewal = None
        await self._keep_asking(retries)

    def note_play(self) -> None:
        """The room has heard from them, which puts a stream's end off, and spreads it too."""
        if self._first_renewal and not self._first_renewal.expired():
            self._first_renewal.reschedule(None)

    async def _keep_asking(self, retries: Retries) -> None:
        with closing(self._line):
            while True:
                await retries.until_answered(self._ask, self._line, timed=self.TIMES_REFUSALS)

    async def _ask(self) -> None:
        raise NotImplementedError

    def _receive(self, data: bytes) -> None:
        room = _read_room(data)
        if self.cursor is not None:
            check_events(self.cursor, room)
        self.cursor = room.cursor
        self._on_room(room)


class Poller(Follower):
    SECONDS = 25
    TIMES_REFUSALS = False  # A poll may be refused after it has waited.

    async def _ask(self) -> None:
        query = "" if self.cursor is None else f"?after={self.cursor}&wait={self.SECONDS}"
        self._receive(await self._line.fetch("GET", self._path + query, self._token))


class Streamer(Follower):
    SECONDS = 30
    ALSO_FOLLOWS = ""
    POST_HEADERS = "Prefer: return=minimal\r\n"
    _entry_ids: frozenset[str] = frozenset()

    @cached_property
    def _stream(self) -> EventStream:
        return EventStream()

    async def _ask(self) -> None:
        subjects = f"room:{self._path.rpartition('/')[2]}{self.ALSO_FOLLOWS}"
        await self._stream.read(self._line, self._token, subjects, self._read_message)

    def _read_message(self, subject: bytes, data: bytes) -> None:
        if subject == b"room":
            self._receive(data)
        elif subject == b"wallet":
            ids = {entry.id for entry in _read_wallet(data).entries}
            if ids & self._entry_ids:
                raise RuntimeError(f"Wallet entries came twice: {ids & self._entry_ids}")
            self._entry_ids |= ids


class WalletStreamer(Streamer):
    """As the page does. A poller follows only its room, so this is not like for like."""

    ALSO_FOLLOWS = ",wallet"


FOLLOWERS = {"polling": Poller, "streaming": Streamer, "streaming-with-wallet": WalletStreamer}


def check_events(after: int, room: Room) -> None:
    """Cursors rise by one, except over a deal, where the other people's cards are left out."""
    cursors = [event.cursor for event in room.events]
    expected = range(after + 1, room.cursor + 1)
    if any(event.type == "hand_dealt" for event in room.events):
        expected = [cursor for cursor in expected if cursor in cursors]
    if room.resync or room.cursor < after or cursors != list(expected):
        raise RuntimeError(f"Events were lost or repeated after cursor {after}: {room}")


async def repeat(times: int, work: Callable[[], Awaitable[None]]) -> None:
    """A few at once, which keeps a server busy without crowding it."""
    turns = iter(range(times))

    async def take_turns() -> None:
        for _ in turns:
            await work()

    await asyncio.gather(*(take_turns() for _ in range(AT_ONCE)))


def run_crowd(main: Coroutine[Any, Any, T]) -> T:
    allow_many_connections()
    gc.collect()
    gc.disable()  # or the client's own pauses would be timed
    return asyncio.run(main)
