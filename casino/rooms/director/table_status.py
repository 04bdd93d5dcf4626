"""What a tournament tells each of its tables: the level, and why it must wait."""

from casino.core.clock import SECOND, timestamp
from casino.matches.formats.format import Level
from casino.matches.tournaments.tournament import Tournament
from casino.rooms import events, members, schedule
from casino.rooms.director.store import Stored
from casino.rooms.room import TableStatus, Wait
from casino.rooms.session import RoomSession

_STOPS_CLOCKS = ("paused", "resuming", "break")


def level_of(state: Tournament) -> Level:
    """As its tables and the tournament itself both show it."""
    level = Level(state.level, state.stakes_at(state.level), 0, state.stakes_at(state.level + 1))
    level.on_break = state.on_break
    if state.paused_at is not None:
        level.paused_with = -((state.paused_at - state.ends_at) // SECOND)
    elif not state.settled:
        level.ends_at = timestamp(state.ends_at)
    return level


def statuses(stored: Stored) -> dict[str, TableStatus]:
    state = stored.tournament
    if not state.tables:
        return {}
    holds, level, found = state.holds(), level_of(state), {}
    for room_id in state.tables:
        wait: Wait | None = holds.get(room_id)
        until = state.ends_at if wait == "break" else None
        if wait == "paused" and stored.resumes_at:
            wait, until = "resuming", stored.resumes_at
        elif wait is None and state.hand_for_hand:  # All the tables deal a round at once.
            wait, until = "hand_for_hand", stored.round_at
        found[room_id] = TableStatus(level, wait, until)
    return found


def set_status(session: RoomSession, status: TableStatus) -> None:
    room, table = session.room, session.room.table
    assert table
    was, table.status = table.status, status
    if status.level != was.level:
        session.emit(events.LevelChanged(status.level))
    if (status.wait, status.until) != (was.wait, was.until):
        session.emit(events.WaitChanged(status.wait))
    if status.wait == "paused" != was.wait:
        for member in room.members:
            members.set_ready(session, member, False)
    if status.wait in _STOPS_CLOCKS:
        table.stopped_at = table.stopped_at or room.now
    elif table.stopped_at:
        schedule.delay_clocks(room, session.heard, room.now - table.stopped_at, room.now)
        table.stopped_at = None
