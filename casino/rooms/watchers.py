"""Who is watching a room (T5). They are no part of its state, so they cannot hold it up."""

from typing import NamedTuple

from sqlalchemy import BindParameter, and_, bindparam, delete, exists, insert, or_, select, update

from casino.accounts.models import BlockRow, PlayerRow
from casino.core.values import Player, PlayerName
from casino.rooms.models import WatcherRow
from casino.rooms.room import Room
from casino.rooms.schedule import SILENCE
from casino.storage.context import Tx

MOST_WATCHERS = 100

_MEMBERS: BindParameter[str] = bindparam("members", expanding=True)
_BLOCKED = or_(
    and_(BlockRow.blocker_id == WatcherRow.player_id, BlockRow.blocked_id.in_(_MEMBERS)),
    and_(BlockRow.blocked_id == WatcherRow.player_id, BlockRow.blocker_id.in_(_MEMBERS)),
)
_WATCHING = (
    select(WatcherRow.player_id, PlayerRow.name, WatcherRow.since, WatcherRow.heard_at)
    .join(PlayerRow, PlayerRow.id == WatcherRow.player_id)
    .where(WatcherRow.room_id == bindparam("room"), WatcherRow.heard_at > bindparam("quiet"))
    .where(~exists().where(_BLOCKED))
)


class Watcher(NamedTuple):
    player: Player
    since: int
    heard_at: int


def watchers_of(tx: Tx, room: Room) -> dict[str, Watcher]:
    """Not the silent, nor anyone whom a block parts from a member, whenever it was made."""
    members = [member.id for member in room.members]
    rows = tx.all(_WATCHING, room=room.id, quiet=tx.now - SILENCE, members=members)
    return {
        player_id: Watcher(Player(player_id, PlayerName(name)), since, heard_at)
        for player_id, name, since, heard_at in sorted(rows, key=lambda row: row.since)
    }


def add_watcher(tx: Tx, room: Room, player_id: str) -> None:
    gone = or_(WatcherRow.player_id == player_id, WatcherRow.heard_at <= tx.now - SILENCE)
    tx.run(delete(WatcherRow).where(WatcherRow.room_id == room.id, gone))
    whose = {"room_id": room.id, "player_id": player_id}
    tx.run(insert(WatcherRow), **whose, since=room.cursor, heard_at=tx.now)


def note_watcher_heard(tx: Tx, room: Room, player_id: str) -> None:
    tx.run(update(WatcherRow).filter_by(room_id=room.id, player_id=player_id), heard_at=tx.now)


def drop_watcher(tx: Tx, room: Room, player_id: str) -> None:
    tx.run(delete(WatcherRow).filter_by(room_id=room.id, player_id=player_id))
