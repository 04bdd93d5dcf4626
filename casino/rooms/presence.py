"""When each room last heard from its members. Reads note that without writing the room."""

from contextlib import suppress

from sqlalchemy import (
    Executable,
    Label,
    Text,
    bindparam,
    cast,
    delete,
    func,
    insert,
    select,
    tuple_,
    update,
)
from sqlalchemy.orm import InstrumentedAttribute

from casino.accounts.models import PlayerRow, PresenceRow
from casino.core.clock import SECOND
from casino.rooms.models import RoomRow, WatcherRow
from casino.rooms.room import LastHeard
from casino.rooms.schedule import SILENCE
from casino.storage.context import Tx

NOTED_EVERY = 5 * SECOND
"""A read or a refusal this soon after the last noted request is not noted."""
_BATCHED_UNTIL = SILENCE - 15 * SECOND
"""Until then no step depends on a note, so the outcome is the same whenever it is written (M10)."""

HEARD = (
    select(
        func.aggregate_strings(PresenceRow.player_id + " " + cast(PresenceRow.heard_at, Text), ",")
    )
    .where(PresenceRow.room_id == RoomRow.id)
    .label("heard")
)
"""A column to read along with a room, for `parse`."""
# Looked up for each. For a join, PostgreSQL may read every player until it has analysed them.
_PERSON = (
    select(PlayerRow.id + " " + func.coalesce(PlayerRow.avatar, "") + "\t" + PlayerRow.name)
    .where(PlayerRow.id == PresenceRow.player_id)
    .scalar_subquery()
)

_IS_THEIRS = PresenceRow.room_id == bindparam("room"), PresenceRow.player_id == bindparam("player")
_ADD = insert(PresenceRow)
_SET = update(PresenceRow).where(*_IS_THEIRS)
_DELETE = delete(PresenceRow).where(*_IS_THEIRS)


def _advancing(model: type[PresenceRow] | type[WatcherRow]) -> Executable:
    key = (model.room_id, model.player_id)
    theirs = select(*key).where(key[0] == bindparam("room"), key[1] == bindparam("player"))
    # A batch holds no room's lock, so waiting for a row could deadlock with whoever does.
    free = theirs.with_for_update(skip_locked=True).correlate(None)
    behind = update(model).where(tuple_(*key).in_(free), model.heard_at < bindparam("at"))
    return behind.values(heard_at=bindparam("at"))


OF_A_MEMBER, OF_A_WATCHER = _advancing(PresenceRow), _advancing(WatcherRow)


def parse(column: str | None) -> LastHeard:
    heard = {}
    for pair in column.split(",") if column else ():
        with suppress(ValueError):  # Its member then counts as heard at the room's latest step.
            player_id, at = pair.split()
            heard[player_id] = int(at)
    return heard


def names_in(room_id: InstrumentedAttribute[str]) -> Label[str]:
    """A column for `learn_names`. It spares each read of a room a second statement."""
    names = select(func.aggregate_strings(_PERSON, "\n")).select_from(PresenceRow)
    return names.where(PresenceRow.room_id == room_id).label("names")


def learn_names(tx: Tx, column: str | None) -> None:
    """And the avatars that they have chosen."""
    for line in column.split("\n") if column else ():
        who, _, name = line.partition("\t")
        player_id, _, avatar = who.partition(" ")
        tx.names[player_id], tx.avatars[player_id] = name, avatar or None


def save(tx: Tx, room_id: str, stored: LastHeard, heard: LastHeard) -> None:
    """The caller holds the room's lock."""
    for player_id in stored.keys() - heard.keys():
        tx.run(_DELETE, room=room_id, player=player_id)
    for player_id, at in heard.items():
        if player_id not in stored:
            tx.run(_DELETE, room=room_id, player=player_id)  # in case `parse` passed one over
            tx.run(_ADD, room_id=room_id, player_id=player_id, heard_at=at)
        elif at != stored[player_id]:
            tx.run(_SET, room=room_id, player=player_id, heard_at=at)


def forget(tx: Tx, room_id: str) -> None:
    tx.run(delete(PresenceRow).where(PresenceRow.room_id == room_id))


def note_later(
    tx: Tx, advance: Executable, room_id: str, player_id: str, stored: int | None
) -> bool:
    """Note a read of a room with nothing overdue. If this is false, it must be written now."""
    if stored is None or (quiet := tx.now - stored) >= _BATCHED_UNTIL:
        return False
    if quiet < NOTED_EVERY:
        return True
    # A sandbox's clock can jump past the silence while the note waits, in this worker or another.
    return not tx.casino.is_sandbox and tx.casino.batch.add(
        advance, (room_id, player_id), room=room_id, player=player_id, at=tx.now
    )
