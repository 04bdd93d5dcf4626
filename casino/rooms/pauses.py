"""The host's pause: it begins when no hand is open, and ends after a minute's notice (C9)."""

from casino.core.clock import timestamp
from casino.core.problems import Problem
from casino.rooms import events, members, schedule
from casino.rooms.room import Pause, RoomMatch
from casino.rooms.session import RoomSession


def pause(session: RoomSession, match: RoomMatch) -> None:
    if match.is_paused:
        return
    if not schedule.pause_left(match, session.room.now):
        raise Problem("cannot_pause", "This game has used up its hour of pauses.")
    match.pause = Pause(since=match.pause.since if match.pause else None)
    session.emit(events.Paused())
    begin_if_asked(session, match)


def resume(session: RoomSession, match: RoomMatch) -> None:
    room = session.room
    if match.pause is None or not match.is_paused:
        return
    if match.pause.since is None:  # The hand was still being played, so nobody has wandered off.
        match.pause = None
        session.emit(events.Resumed(None))
        return
    match.pause.resumes_at = room.now + schedule.NOTICE_OF_RESUMING
    session.emit(events.Resumed(timestamp(match.pause.resumes_at)))
    for member in room.members:
        if session.is_silent(member, room.now):
            members.set_ready(session, member, False)


def begin_if_asked(session: RoomSession, match: RoomMatch) -> None:
    if match.pause and match.pause.since is None and not session.open_hand:
        match.pause.since = session.room.now
        for member in session.room.members:
            members.set_ready(session, member, False)


def take_due_step(session: RoomSession, match: RoomMatch) -> None:
    """The hour is used up, or the notice is over."""
    room = session.room
    assert match.pause and match.pause.since is not None
    if match.is_paused:
        resume(session, match)
        return
    length, match.pause = room.now - match.pause.since, None
    match.paused_for += length
    schedule.delay_clocks(room, session.heard, length, room.now)
    room.since = room.deadline = room.now
    session.emit(events.PauseEnded())
