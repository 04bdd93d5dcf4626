"""Keeps one small row for each room that the lobby shows or counts, so that it reads no room."""

from typing import NamedTuple

from sqlalchemy import bindparam, delete, insert, select

from casino.core.canonical import to_json
from casino.rooms.models import OpenTableRow
from casino.rooms.room import Room, TableKind
from casino.storage.context import Tx

LOBBY_TOPIC = "lobby"
JOINABLE = 100
"""More than a table has people."""

_DELETE = delete(OpenTableRow).where(OpenTableRow.room_id == bindparam("room"))
_ADD = insert(OpenTableRow)


class OpenTable(NamedTuple):
    """The columns of `OpenTableRow` that can change."""

    kind: TableKind
    under_way: bool
    people: int
    rank: int = 0
    free_seats: int | None = None
    host_id: str | None = None
    player_ids: str | None = None
    removed_ids: str | None = None


def summary_of(room: Room) -> OpenTable | None:
    """Of an unlisted room it keeps only a count, so no query can give more away."""
    people = [member.id for member in room.members if member.cover != "left"]
    under_way = room.running is not None
    if room.status == "closed" or (room.kind == "unlisted" and not under_way):
        return None
    if room.kind == "unlisted":
        return OpenTable(room.kind, under_way, len(people))
    host = room.member_at(room.creator)
    return OpenTable(
        room.kind,
        under_way,
        len(people),
        rank=len(people) + JOINABLE * bool(room.free_seats),
        free_seats=room.free_seats,
        host_id=host.id if host else None,
        player_ids=" ".join(people),
        removed_ids=" ".join(room.removed),
    )


def save_summary(tx: Tx, room: Room, summary: OpenTable | None) -> None:
    """The caller holds the room's lock."""
    tx.run(_DELETE, room=room.id)
    if summary:
        is_shown = room.kind != "unlisted"
        tx.run(
            _ADD,
            room_id=room.id,
            game=room.game,
            club_id=room.club_id,
            house_table=room.house_table,
            seats=room.size if is_shown else None,
            terms=to_json(room.terms) if is_shown and room.terms else None,
            **summary._asdict(),
        )
    tx.notify(LOBBY_TOPIC)


def recall(tx: Tx, room: Room) -> None:
    """Give a room that is being rebuilt what only its row still knows. Saving it writes another."""
    if row := tx.first(select(OpenTableRow).filter_by(room_id=room.id)):
        room.listed, room.club_id = row.kind == "listed", row.club_id
        room.removed = (row.removed_ids or "").split()
        save_summary(tx, room, None)
