"""How a request reaches a room: overdue steps first, and only then is the asker heard (M10)."""

import time
from collections.abc import Callable
from typing import TypeVar

from casino.core.problems import Problem, not_found
from casino.hands.absent import require_installed
from casino.hands.hand import Malfunction
from casino.rooms import members, open_seats, play, schedule
from casino.rooms.answers import show_room
from casino.rooms.feed import events_after
from casino.rooms.presence import NOTED_EVERY
from casino.rooms.room import Member
from casino.rooms.salvage import salvage
from casino.rooms.session import Table
from casino.storage.context import Casino, Tx
from casino.storage.heartbeat import Stalled
from games.contract import Game, Json

Command = Callable[[Table, Member], None]
T = TypeVar("T")

PATIENCE = 20
"""Seconds."""
_PAUSE = 0.005
"""Long enough for another process to take the lock."""


class FarBehind(Problem):
    def __init__(self) -> None:
        super().__init__("unavailable", "The table is catching up on a long absence. Try again.")


def patiently(casino: Casino, attempt: Callable[[], T]) -> T:
    """`attempt` is a whole transaction. Each one keeps the steps that it has played."""
    give_up = time.monotonic() + PATIENCE
    while True:
        try:
            return attempt()
        except (FarBehind, Stalled):
            if casino.bell.closing or time.monotonic() > give_up:
                raise
        time.sleep(_PAUSE)


def lock_up_to_date(tx: Tx, room_id: str) -> Table:
    """Lock a room, mend it and play its overdue steps. No later refusal undoes any of that."""
    return caught_up(tx, room_id, Table.lock(tx, room_id))


def caught_up(tx: Tx, room_id: str, table: Table | None) -> Table:
    """The rest of `lock_up_to_date`, for a caller who has just had `table` from `Table.lock`."""
    if table is None:
        table = salvage(tx, room_id)
        tx.keep()
    elif table.needs_attention:
        mend(table)
        play.catch_up(table)
        tx.keep()
        if table.overdue:
            raise FarBehind
    table.room.now = table.now
    return table


def bring_up_to_date(casino: Casino, room_id: str) -> Table:
    """As `lock_up_to_date`, but most of the time a read shows that there is nothing to do."""
    with casino.read() as tx:
        table = Table.read(tx, room_id)
    if table and not table.needs_attention:
        return table

    def under_lock() -> Table:
        with casino.write() as tx:
            return lock_up_to_date(tx, room_id)

    return patiently(casino, under_lock)


def note_visit(table: Table, member: Member) -> None:
    """A request shows that its player is there, even one that is then refused."""
    if table.now - table.heard[member.id] >= NOTED_EVERY:
        table.hear(member)
        table.save_presence()
        table.tx.keep()


def carry_out(
    tx: Tx,
    game: Game,
    room_id: str,
    player_id: str,
    command: Command,
    of_a_watcher: Callable[[Table, str], None] | None = None,
) -> Table:
    table = lock_up_to_date(tx, room_id)
    if member := members.admit(table, game, player_id):
        note_visit(table, member)
        table.hear(member)
        with play.ending_on_a_fault(table):
            command(table, member)
    elif of_a_watcher and player_id in table.watchers:
        of_a_watcher(table, player_id)
    else:
        raise not_found("seat of yours in that room")
    play.catch_up(table)  # The command may have made a step due at once.
    return table


def clear_seats(table: Table) -> None:
    """After a block or a break, whoever must go does, unless a hand or a match holds them."""
    if table.room.status == "lobby":
        members.clear_lobby(table)
    with play.ending_on_a_fault(table):
        open_seats.between_hands(table)
    play.catch_up(table)


def answer(table: Table, player_id: str, after: int | None) -> Json:
    """A hand that cannot be shown is voided, and shown so. The caller holds the room's lock."""
    require_installed(table.game)
    try:
        return show_room(table, player_id, events_after(table, player_id, after))
    except Malfunction as fault:
        play.void(table, fault)
        table.save()
        return show_room(table, player_id, events_after(table, player_id, after))


def mend(table: Table) -> None:
    if table.ahead_of_the_clock:
        schedule.shift(table.room, table.heard, 0, table.tx.now)
