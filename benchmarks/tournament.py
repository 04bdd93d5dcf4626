"""A scheduled tournament of hundreds, at a human pace: `python -m benchmarks.tournament --help`."""

import asyncio
import time
from collections import Counter
from contextlib import closing, suppress
from dataclasses import dataclass, field
from random import random
from statistics import median

import click
from msgspec import Struct
from msgspec.json import Decoder

from benchmarks.evening.casino_tables import move_due
from benchmarks.evening.club import Stopwatch
from benchmarks.evening.habits import choose_action, thought
from benchmarks.following import (
    EventStream,
    PatientConnection,
    Retries,
    Room,
    Streamer,
    check_events,
    repeat,
    run_crowd,
)
from benchmarks.load import (
    DATABASES,
    HOLDEM,
    WORKERS,
    Connection,
    Refused,
    cpu_seconds,
    empty_database,
    idempotency_header,
    p99,
    postgres_pid,
    running,
)
from casino.core.clock import SECOND, parse_timestamp, timestamp
from games.contract import Json
from tests.support.logs import AUDIT

SHOVING, CALLING_A_SHOVE = 0.05, 0.2
SECONDS_TO_ENTER = 0.04
"""Allowed for each entrant, to enter and connect. So is a little more for them all."""


class Entry(Struct):
    your_room_id: str | None


class Table(Room):
    tournament: Entry


class Activity(Struct):
    kind: str
    id: str


class Wallet(Struct):
    active: list[Activity]


class Notice(Struct):
    type: str
    at: str
    room_id: str | None


class Notices(Struct):
    items: list[Notice]


_read_entry, _read_table = Decoder(Entry).decode, Decoder(Table).decode
_read_wallet, _read_notices = Decoder(Wallet).decode, Decoder(Notices).decode


@dataclass
class Night:
    """What the entrants share. Times are by the wall clock, which the server shares too."""

    url: str
    id: str
    starts_at: float
    stopwatch: Stopwatch = field(default_factory=Stopwatch)
    retries: Retries = field(default_factory=Retries)
    dealt_in_after: list[float] = field(default_factory=list)
    moved_after: list[float] = field(default_factory=list)


class Entrant:
    """Follows the tournament while they have no seat, and their table while they have one."""

    def __init__(self, night: Night, token: str) -> None:
        self._night, self._token = night, token
        self._room_id: str | None = None
        self._cursor: int | None = None
        self._has_cards, self._arrived_at = False, 0.0
        self._moved_at: float | None = None
        self._last_notice = ""
        self._move: tuple[str, Json] | None = None
        self._offers: set[str] = set()
        self._has_move = asyncio.Event()

    async def follow(self) -> None:
        while True:
            with closing(Connection(self._night.url)) as line, suppress(Moved):
                await self._follow_this_place(line)

    async def _follow_this_place(self, line: Connection) -> None:
        night, stream = self._night, EventStream()
        at_a_table = f"room:{self._room_id},entry:{night.id}"
        place = at_a_table if self._room_id else f"tournament:{night.id}"
        asked = line, self._token, f"{place},wallet,notices", self._take
        try:
            while True:
                await night.retries.until_answered(lambda: stream.read(*asked), line)
        except Refused:  # They were moved between two connections, and that table has dealt since.
            self._go_to(None)
            raise

    def _take(self, subject: bytes, data: bytes) -> None:
        if subject == b"room":
            self._see(_read_table(data))
        elif subject == b"wallet":
            rooms = (each.id for each in _read_wallet(data).active if each.kind == "room")
            self._go_to(next(rooms, None))
        elif subject == b"notices":
            for notice in _read_notices(data).items:
                is_new = notice.type == "tournament_moved" and notice.at > self._last_notice
                if is_new and notice.room_id == self._room_id:
                    self._last_notice = notice.at
                    self._moved_at = parse_timestamp(notice.at) / SECOND
            self._note_move()
        elif self._room_id is None:  # It is told at a pace, so at a table it may be behind.
            self._go_to(_read_entry(data).your_room_id)

    def _go_to(self, room_id: str | None) -> None:
        if room_id != self._room_id:
            self._room_id, self._cursor, self._move, self._arrived_at = room_id, None, None, 0
            raise Moved

    def _see(self, table: Table) -> None:
        self._go_to(table.tournament.your_room_id)
        if self._cursor is not None:
            check_events(self._cursor, table)
        self._cursor, self._arrived_at = table.cursor, self._arrived_at or time.time()
        self._note_move()
        if table.hand and not self._has_cards:  # Everyone is dealt the first hand.
            self._has_cards = True
            self._night.dealt_in_after.append(time.time() - self._night.starts_at)
        move = move_due(table)
        if move and move != self._move:
            self._offers = {each.type for each in table.hand.legal_actions} if table.hand else set()
            self._has_move.set()
        self._move = move

    def _note_move(self) -> None:
        """Once they have both their new table, and the notice that says when the move fell due."""
        if self._moved_at and self._arrived_at:
            self._night.moved_after.append(self._arrived_at - self._moved_at)
            self._moved_at = None

    async def play(self) -> None:
        while await self._has_move.wait():
            self._has_move.clear()
            await asyncio.sleep(thought())
            if self._move is None:
                continue
            command, body = self._move
            self._has_move.clear()
            with suppress(Refused):  # The table has moved on.
                if command == "actions":
                    with self._night.stopwatch.timing():
                        await self._post(command, {**body, "type": _choose(self._offers)})
                else:
                    await self._post(command, body)

    async def _post(self, command: str, body: Json) -> None:
        path = f"{HOLDEM}/rooms/{self._room_id}/{command}"
        request = "POST", path, self._token, body, idempotency_header() + Streamer.POST_HEADERS
        with closing(Connection(self._night.url)) as line:
            await self._night.retries.until_answered(lambda: line.fetch(*request), line)


class Moved(Exception):
    """Ends the stream of the place that an entrant has left."""


def _choose(offers: set[str]) -> str:
    if "raise" not in offers and "check" not in offers:
        return min(offers - {"fold"}) if random() < CALLING_A_SHOVE else "fold"
    if "all_in" in offers and random() < SHOVING:
        return "all_in"
    return choose_action(can_check="check" in offers)


async def hold(url: str, pids: dict[str, int], entrants: int, seconds: float) -> None:
    tokens: list[str] = []

    async def sign_up() -> None:
        with closing(PatientConnection(url)) as line:
            tokens.append(await line.sign_up())

    await repeat(entrants + 1, sign_up)
    organiser, starts_at = tokens.pop(), round(time.time() + 5 + entrants * SECONDS_TO_ENTER)
    asked = {"name": "Benchmark", "starts_at": timestamp(starts_at * SECOND)}
    with closing(PatientConnection(url)) as line:
        made = await line.ask("POST", f"{HOLDEM}/tournaments", organiser, asked)
    night, path = Night(url, made["id"], starts_at), f"{HOLDEM}/tournaments/{made['id']}"
    waiting, invite = iter(tokens), {"invite_code": made["invite_code"]}

    async def enter() -> None:
        with closing(PatientConnection(url)) as line:
            await line.fetch("POST", f"{path}/entries", next(waiting), invite)

    def cpu() -> Counter[str]:
        used = {name: cpu_seconds(pid) for name, pid in pids.items()}
        return Counter(used | {"client": time.process_time()})

    began, before = time.time(), cpu()
    await repeat(entrants, enter)
    print(f"  They entered in {time.time() - began:.1f} s. {_cpu_used(cpu() - before)}", flush=True)
    async with asyncio.TaskGroup() as tasks:
        jobs = []
        for token in tokens:
            entrant = Entrant(night, token)
            jobs += [tasks.create_task(entrant.follow()), tasks.create_task(entrant.play())]
            await asyncio.sleep(SECONDS_TO_ENTER / 4)
        if time.time() > starts_at:
            raise SystemExit("The machine is too busy: the start came before everyone was there.")
        await asyncio.sleep(starts_at - time.time())
        before = cpu()
        while len(night.dealt_in_after) < entrants and time.time() < starts_at + seconds:
            await asyncio.sleep(0.1)
        dealt = cpu()
        print(
            f"  Dealt in: {_times(night.dealt_in_after)}. {_cpu_used(dealt - before)}", flush=True
        )
        await asyncio.sleep(starts_at + seconds - time.time())
        finished, unfinished = night.stopwatch.take()
        actions = [ms / 1000 for ms in finished + unfinished]
        print(f"  Actions answered: {_times(actions)}. {_cpu_used(cpu() - dealt)}")
        print(f"  Moves: {_times(night.moved_after)}.")
        for job in jobs:
            job.cancel()
    retries = night.retries
    print(f"  {retries.refusals:,} 503s, and {retries.broken_connections:,} broken connections.")
    with closing(PatientConnection(url)) as line:
        shown = await line.ask("GET", path, organiser)
        print(f"  {shown['players_left']} are left, at {len(shown['tables'])} tables.")
        if sum(each["stack"] for each in shown["standings"]) != entrants * shown["terms"]["chips"]:
            raise SystemExit("Chips were made or lost.")
        if not shown["finished_at"]:
            await line.ask("POST", f"{path}/cancel", organiser, {})


def _times(seconds: list[float]) -> str:
    if len(seconds) < 2:
        return f"only {len(seconds)}"
    slowest = max(seconds)
    figures = median(seconds), min(p99(seconds), slowest), slowest
    said = "median {:,.0f} ms, 99th percentile {:,.0f} ms, slowest {:,.0f} ms"
    return f"{len(seconds):,}; " + said.format(*(1000 * each for each in figures))


def _cpu_used(seconds: Counter[str]) -> str:
    return "CPU: " + ", ".join(f"{name} {used:.1f} s" for name, used in seconds.items())


@click.command()
@click.option("--entrants", type=click.IntRange(2, 500), default=500, show_default=True)
@click.option("--seconds", type=click.IntRange(1, 3600), default=240, show_default=True)
@click.argument("databases", nargs=-1, type=click.Choice(DATABASES))
def main(entrants: int, seconds: int, databases: tuple[str, ...]) -> None:
    """Times a scheduled start, the actions and the moves, on each database unless one is named.

    Each entrant follows a stream as the page does, thinks for two to six seconds, and now and then
    goes all in. Those who are waiting or out follow the standings. A move is timed from the end of
    the hand that lets it happen. After so many seconds of play the organiser cancels the rest, and
    the books must balance.
    """
    for kind in databases or DATABASES:
        with empty_database(kind) as database, running(database, workers=WORKERS[kind]) as server:
            print(f"{kind}, {entrants} entrants. Workers: {server.workers}", flush=True)
            pids = {"server": server.process.pid}
            pids |= {"PostgreSQL": postgres_pid(database)} if kind == "postgres" else {}
            run_crowd(hold(server.url, pids, entrants, seconds))
            if server.log.count("Booting worker") > WORKERS[kind]:
                raise SystemExit("A worker died, and was replaced.")
            if found := server.staff().get(f"{AUDIT}/reconciliation")["discrepancies"]:
                raise SystemExit(f"The books do not balance: {found}")
            print("  The books balance.")


if __name__ == "__main__":
    main()
