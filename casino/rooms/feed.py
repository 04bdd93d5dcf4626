"""A room's events after a cursor, as one player may see them."""

from sqlalchemy import bindparam, select

from casino.accounts.lookup import read_with_names
from casino.rooms.models import EventsRow
from casino.rooms.session import RoomSession
from casino.storage.context import Tx
from games.contract import Json

MAX_BACKLOG = 2000

_STORED = (
    select(EventsRow.events)
    .where(
        EventsRow.room_id == bindparam("room"),
        EventsRow.cursor > bindparam("after"),
        EventsRow.cursor <= bindparam("until"),
    )
    .order_by(EventsRow.cursor)
)


def events_after(session: RoomSession, player_id: str, after: int | None) -> list[Json] | None:
    """None if they cannot all be given, and the client has to start from the room as it is."""
    if after is None:
        return []
    room = session.room
    after = max(after, session.joined_at(player_id))
    wanted = room.cursor - after
    if not 0 <= wanted <= MAX_BACKLOG:
        return None
    events, until = session.events, room.cursor - len(session.events)
    if after < until:
        rows = session.tx.all(_STORED, room=room.id, after=after, until=until)
        events = [each for row in rows for each in _readable(session.tx, row.events)] + events
    events = [each for each in events if each[1]["cursor"] > after]
    if len(events) < wanted:
        return None
    theirs = (None,) if player_id in session.watchers else (None, player_id)
    return [event for audience, event in events if audience in theirs]


def _readable(tx: Tx, stored: str) -> list[tuple[str | None, Json]]:
    """Damaged events are as good as expired."""
    try:
        return [
            (audience, event)
            for audience, event in read_with_names(tx, stored)
            if event["cursor"] > 0
        ]
    except (ValueError, LookupError, TypeError):
        return []
