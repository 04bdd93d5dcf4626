"""How a request reaches a room: overdue steps first, and only then is the asker heard (M10)."""

from collections.abc import Callable

from casino.core.problems import not_found
from casino.hands.hand import Malfunction
from casino.rooms import play, schedule, seating
from casino.rooms.answers import show_room
from casino.rooms.feed import events_after
from casino.rooms.places import leave_place
from casino.rooms.presence import NOTED_EVERY
from casino.rooms.room import Member
from casino.rooms.salvage import salvage
from casino.rooms.table import Table
from casino.storage.context import Casino, Tx
from games.contract import Game, Json

Command = Callable[[Table, Member], None]


def lock_up_to_date(tx: Tx, room_id: str) -> Table:
    """Lock a room, mend it and play its overdue steps. No later refusal undoes any of that."""
    table = Table.lock(tx, room_id)
    if table is None:
        table = salvage(tx, room_id)
        tx.keep()
    elif table.needs_attention:
        _mend(table)
        play.catch_up(table)
        tx.keep()
    table.room.now = table.now
    return table


def bring_up_to_date(casino: Casino, room_id: str) -> Table:
    """As `lock_up_to_date`, but most of the time a read shows that there is nothing to do."""
    with casino.read() as tx:
        table = Table.read(tx, room_id)
    if table is None or table.needs_attention:
        with casino.write() as tx:
            table = lock_up_to_date(tx, room_id)
    return table


def note_visit(table: Table, member: Member) -> None:
    """A request shows that its player is there, even one that is then refused."""
    if table.now - table.heard[member.id] >= NOTED_EVERY:
        table.hear(member)
        table.save_presence()
        table.tx.keep()


def carry_out(tx: Tx, game: Game, room_id: str, player_id: str, command: Command) -> Table:
    table = lock_up_to_date(tx, room_id)
    member = seating.admit(table, game, player_id)
    if member is None:
        raise not_found("seat of yours in that room")
    note_visit(table, member)
    table.hear(member)
    command(table, member)
    play.catch_up(table)  # The command may have made a step due at once.
    return table


def answer(table: Table, player_id: str, after: int | None) -> Json:
    """A hand that cannot be shown is voided, and shown so. The caller holds the room's lock."""
    try:
        return show_room(table, player_id, events_after(table, player_id, after))
    except Malfunction as fault:
        play.void(table, fault)
        table.save()
        return show_room(table, player_id, events_after(table, player_id, after))


def _mend(table: Table) -> None:
    room = table.room
    if table.ahead_of_the_clock:
        schedule.turn_back(room, table.heard, table.tx.now)
    if table.in_old_format:
        for member in room.members:
            if member.cover == "left":
                leave_place(table.tx, room.id, member.id)
