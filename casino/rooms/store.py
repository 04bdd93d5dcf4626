"""Saves and loads rooms, and tells a damaged one from a sound one before it can move."""

from typing import NamedTuple

from sqlalchemy import bindparam, insert, select, update

from casino.accounts.lookup import read_with_names
from casino.core.canonical import to_json
from casino.hands.hand import Hand
from casino.hands.models import HandRow
from casino.hands.store import read_hand
from casino.rooms import presence
from casino.rooms.models import RoomRow
from casino.rooms.room import Heard, Match, Member, Room
from casino.storage.checksums import checksum, is_sound
from casino.storage.context import Tx
from casino.storage.name_slots import emptied
from games.contract import Json

FORMAT_VERSION = 2
"""A migration converts earlier ones, so only the checksum says what is sound."""

_IS_ROOM = RoomRow.id == bindparam("room")
# One statement, so that all of it is of the same moment without a lock.
_READ = (
    select(RoomRow.state, RoomRow.checksum, RoomRow.due_at)
    .add_columns(presence.HEARD, presence.NAMES, HandRow)
    .select_from(RoomRow)
    .outerjoin(HandRow, HandRow.id == RoomRow.hand_id)
    .where(_IS_ROOM)
)
# Apart from the read: a join that had waited for the lock would give the hand from before the wait.
_LOCK = select(RoomRow.id).where(_IS_ROOM).with_for_update()
_UPDATE = update(RoomRow).where(_IS_ROOM)


class Saved(NamedTuple):
    """What the database holds of a room, so that only changes are written."""

    state: str
    due_at: int | None


class Loaded(NamedTuple):
    room: Room
    heard: Heard
    hand: Hand | None
    saved: Saved
    noted: Heard
    """As the presence table has it."""


def lock_room(tx: Tx, room_id: str) -> None:
    tx.lock_rows(_LOCK, room=room_id)


def load_room(tx: Tx, room_id: str) -> Loaded | None:
    """None if it is damaged, or missing."""
    row = tx.first(_READ, room=room_id)
    if row is None:
        return None
    tx.names.update(presence.names_in(row.names))
    hand, noted = read_hand(tx, row) if row.id else None, presence.parse(row.heard)
    if not is_sound(row.state, row.checksum):
        return None
    try:
        room = _room(read_with_names(tx, row.state))
        heard = {member.id: int(noted.get(member.id, room.now)) for member in room.members}
        if room.id != room_id or not _holds_together(room, hand):
            return None
    except (ValueError, LookupError, TypeError, AttributeError):
        return None
    return Loaded(room, heard, hand, Saved(row.state, row.due_at), noted)


def save_room(tx: Tx, room: Room, due_at: int | None, saved: Saved | None) -> Saved:
    state = emptied(to_json(room))
    columns = {
        "version": FORMAT_VERSION,
        "game": room.game,
        "status": room.status,
        "invite_code": room.invite_code,
        "hand_id": room.hand_id,
        "cursor": room.cursor,
        "due_at": due_at,
        "state": state,
        "checksum": checksum(state),
    }
    if saved is None:
        tx.run(insert(RoomRow), id=room.id, **columns)
    elif (state, due_at) != saved:
        tx.run(_UPDATE, room=room.id, **columns)
    return Saved(state, due_at)


def _room(state: Json) -> Room:
    state["members"] = [Member(**member) for member in state["members"]]
    state["match"] = state["match"] and Match(**state["match"])
    return Room(**state)


def _holds_together(room: Room, hand: Hand | None) -> bool:
    """A checksum cannot tell that the room's hand is gone, or is no longer its own."""
    match = room.match
    if match is None or hand is None:
        return (match, hand, room.hand_id) == (None,) * 3 and room.status in ("lobby", "closed")
    return (
        (hand.id, hand.owner_id, hand.game.spec.id) == (room.hand_id, room.id, room.game)
        and (hand.match_id, hand.number) == (match.id, match.hand_number)
        and hand.is_open == (room.status == "playing")
        and match.settled == (room.status in ("lobby", "closed"))
    )
