"""Saves and loads rooms, and tells a damaged one from a sound one before it can move."""

from typing import NamedTuple

from sqlalchemy import bindparam, func, insert, select, update

from casino.accounts.lookup import fill_names
from casino.accounts.tournaments import TournamentRow
from casino.core.canonical import from_json, to_json
from casino.core.clock import LAST_TIME, SECOND
from casino.core.ids import tournament_of
from casino.hands.hand import Hand
from casino.hands.models import HandRow
from casino.hands.store import read_hand
from casino.rooms import presence
from casino.rooms.models import EventsRow, RoomRow
from casino.rooms.room import LastHeard, Room
from casino.storage.checksums import checksum, is_sound
from casino.storage.context import Tx
from casino.storage.link import Result
from casino.storage.models import AnyRow
from games.contract import Json

STORED_VERSION = 3
"""Version 2 reads alike and a migration converts 1, so only the checksum says what is sound."""

_IS_ROOM = RoomRow.id == bindparam("room")
# One statement, so that all of it is of the same moment without a lock.
_READ = (
    select(RoomRow.state, RoomRow.checksum, RoomRow.due_at)
    .add_columns(presence.HEARD, presence.names_in(RoomRow.id), HandRow)
    .select_from(RoomRow)
    .outerjoin(HandRow, HandRow.id == RoomRow.hand_id)
    .where(_IS_ROOM)
)
# Apart from the read: a join that had waited for the lock would give the hand from before the wait.
_LOCK = select(RoomRow.id).where(_IS_ROOM).with_for_update()
_TOURNAMENT_DUE = select(
    TournamentRow.due_at,
    select(func.min(RoomRow.due_at))
    .where(RoomRow.tournament_id == TournamentRow.id, RoomRow.id != bindparam("room"))
    .scalar_subquery()
    .label("of_tables"),
).where(TournamentRow.id == bindparam("tournament"))
_OTHERS_MAY_LAG = SECOND
"""Another table's own followers, or the server, will have seen to its step by then."""
_UPDATE = update(RoomRow).where(_IS_ROOM)
_ADD_EVENTS = insert(EventsRow)
_EVENTS = (
    select(EventsRow.events)
    .where(EventsRow.room_id == bindparam("room"))
    .where(EventsRow.cursor > bindparam("after"), EventsRow.cursor <= bindparam("until"))
    .order_by(EventsRow.cursor)
)

AddressedEvent = tuple[str | None, Json]
"""With the one player who may see it, if it is private."""


class Saved(NamedTuple):
    """What the database holds of a room, so that only changes are written."""

    state: str
    due_at: int | None


class Loaded(NamedTuple):
    room: Room
    heard: LastHeard
    hand: Hand | None
    saved: Saved
    noted: LastHeard
    """As the presence table has it."""


def lock_room(tx: Tx, room_id: str) -> None:
    """A tournament and all its tables have one lock, so their records are in one order."""
    if tournament_id := tournament_of(room_id):
        tx.lock(f"tournament {tournament_id}")
    else:
        tx.lock_rows(_LOCK, room=room_id)


def tournament_due_at(tx: Tx, tournament_id: str, room_id: str) -> int:
    """When a request to this table must first catch the rest of its tournament up."""
    own, others = tx.first(_TOURNAMENT_DUE, tournament=tournament_id, room=room_id) or (0, 0)
    return min(own or LAST_TIME, (others or LAST_TIME) + _OTHERS_MAY_LAG)


def last_cursor(tx: Tx, room_id: str, row: AnyRow | None) -> int:
    """Of a damaged room. Clients discard an answer with a lower cursor than they have had."""
    of_events = select(func.max(EventsRow.cursor)).where(EventsRow.room_id == room_id)
    cursors = (tx.run(of_events).scalar(), row and row.cursor, 0)
    return max(cursor for cursor in cursors if type(cursor) is int)


def ask_for_room(tx: Tx, room_id: str) -> Result:
    return tx.run(_READ, room=room_id)


def load_room(tx: Tx, room_id: str, asked: Result | None = None) -> Loaded | None:
    """None if it is damaged, or missing. Ask first, for its query to travel with later ones."""
    row = (asked or ask_for_room(tx, room_id)).first()
    if row is None:
        return None
    presence.learn_names(tx, row.names)
    hand, noted = read_hand(tx, row) if row.id else None, presence.parse(row.heard)
    room = from_json(row.state, Room) if is_sound(row.state, row.checksum) else None
    if room is None or room.id != room_id or not _holds_together(room, hand):
        return None
    heard = {member.id: noted.get(member.id, room.now) for member in room.members}
    return Loaded(room, heard, hand, Saved(row.state, row.due_at), noted)


def save_room(tx: Tx, room: Room, due_at: int | None, saved: Saved | None) -> Saved:
    state = to_json(room)
    columns = {
        "version": STORED_VERSION,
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
        tx.run(insert(RoomRow), id=room.id, tournament_id=room.tournament_id, **columns)
    elif (state, due_at) != saved:
        tx.run(_UPDATE, room=room.id, **columns)
    return Saved(state, due_at)


def add_events(tx: Tx, room: Room, events: list[AddressedEvent]) -> None:
    tx.run(_ADD_EVENTS, room_id=room.id, cursor=room.cursor, at=tx.now, events=to_json(events))


def ask_for_events(tx: Tx, room_id: str, after: int, until: int) -> Result:
    return tx.run(_EVENTS, room=room_id, after=after, until=until)


def events_in(tx: Tx, asked: Result) -> list[AddressedEvent]:
    """Damaged events are as good as expired."""
    found = []
    for (text,) in asked:
        events = from_json(text, list[AddressedEvent]) or []
        if events and '"name":""' in text:
            fill_names(tx, [event for _, event in events])
        found += [each for each in events if type(each[1].get("cursor")) is int]
    return found


def _holds_together(room: Room, hand: Hand | None) -> bool:
    """A checksum cannot tell that the room's hand is gone, or is no longer its own."""
    match = room.match
    if room.table and match and room.hand_id is None:  # It may wait for its first deal.
        return room.status != "playing"
    if match is None or hand is None:
        return (match, hand, room.hand_id) == (None,) * 3 and room.status in ("lobby", "closed")
    return (
        (hand.id, hand.owner_id, hand.game.spec.id) == (room.hand_id, room.id, room.game)
        and (hand.match_id, hand.number) == (match.id, match.hand_number)
        and hand.is_open == (room.status == "playing")
        and match.settled == (room.status in ("lobby", "closed"))
    )
