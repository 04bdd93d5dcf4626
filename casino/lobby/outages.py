"""Time in which no server could write counts against nobody (D5).

Servers keep a heartbeat. Whichever finds a gap in it moves every room, watcher and ticket on by
that much, in the transaction of the next beat. So nothing else has to know of outages.
"""

import logging
import secrets
from functools import partial
from typing import NamedTuple

from sqlalchemy import ColumnElement, case, select, true, update

from casino.core.clock import SECOND
from casino.core.cooperation import cooperatively
from casino.core.ids import tournament_of
from casino.live.notifier import EVERYONE
from casino.lobby import quick_match
from casino.lobby.quick_match import TicketRow
from casino.rooms import events, schedule, store
from casino.rooms.director.director import Director
from casino.rooms.director.store import read_row
from casino.rooms.models import IS_OPEN, RoomRow, WatcherRow
from casino.rooms.session import RoomSession
from casino.storage.backend import TRANSIENT_DB_ERRORS
from casino.storage.context import Casino, Tx
from casino.storage.heartbeat import BEAT_EVERY, LONGEST_GAP, HeartbeatRow, SharedClock
from casino.storage.models import AnyRow
from casino.tournaments.removals import unfinished

log = logging.getLogger(__name__)

_BALLAST_BYTES = 256 * 1024
"""More than any play writes."""
_ROOMS_A_TURN = 100
"""Rooms between yields. A yield is slow, since every waiting request is refused during it."""

_THE_ROW = HeartbeatRow.id == 1
_LAST = select(HeartbeatRow.at, HeartbeatRow.doubted).where(_THE_ROW)
_SET = update(HeartbeatRow).where(_THE_ROW)


class Beat(NamedTuple):
    at: int
    lost: int
    """The length of the outage that it ended, or 0."""


def watch_for_outages(casino: Casino) -> None:
    """For a server, which must then call `casino.heartbeat.beat` every second."""
    casino.heartbeat.start(partial(_renew, casino))


def _renew(casino: Casino) -> int:
    heartbeat = casino.heartbeat
    if isinstance(heartbeat.clock, SharedClock):
        heartbeat.clock.set_by(casino.database)
    if heartbeat.write_failed:
        with casino.write() as tx:
            tx.run(_SET, doubted=True)
        heartbeat.write_failed = False
    with casino.read() as tx:
        at = _time_of(tx.first(_LAST))
    if at is not None and 0 <= heartbeat.clock() - at < BEAT_EVERY:
        return at  # One beat does for all workers.
    with casino.write() as tx:
        return write_beat(tx).at


def write_beat(tx: Tx) -> Beat:
    """Write a beat. If an outage came since the last, first put every deadline off by as long."""
    heartbeat = tx.casino.heartbeat
    tx.lock("heartbeat")
    last = tx.first(_LAST)
    now, at = heartbeat.clock(), _time_of(last)
    # Its own latest beat counts too, or a server with a slower clock would look like an outage.
    gap = 0 if at is None else now - max(at, heartbeat.known_at)
    if last is None:
        tx.insert_new(HeartbeatRow, id=1, at=now, doubted=False)
    elif last.doubted:
        tx.run(_SET, ballast=secrets.token_bytes(_BALLAST_BYTES))
    lost = gap if gap > LONGEST_GAP else 0
    if lost:
        _postpone_deadlines(tx, lost)
        log.info("outage made up", extra={"fields": {"seconds": lost // SECOND}})
        now = heartbeat.clock()  # Or the time that this took would be the next outage.
    tx.run(_SET, at=now, doubted=False, ballast=None)
    return Beat(now, lost)


def _time_of(beat: AnyRow | None) -> int | None:
    """None if there has been none, or it is damaged."""
    return beat.at if beat and type(beat.at) is int and beat.at > 0 else None


def _postpone_deadlines(tx: Tx, lost: int) -> None:
    tx.now = tx.casino.clock()
    quick_match.lock_queues(tx)
    tx.run(
        update(TicketRow)
        .where(quick_match.IS_SEARCHING)
        .values(
            heard_at=_at_most(TicketRow.heard_at + lost, tx.now),
            deadline=_at_most(
                TicketRow.deadline + lost, tx.now + tx.casino.settings.quick_match_time
            ),
        )
    )
    rooms = select(RoomRow.id).where(IS_OPEN, RoomRow.tournament_id.is_(None))
    ids = sorted(tx.run(rooms).scalars()) + unfinished(tx, true())
    for first in cooperatively(range(0, len(ids), _ROOMS_A_TURN)):
        for each in ids[first : first + _ROOMS_A_TURN]:
            try:
                (_postpone_tournament if tournament_of(each) else _postpone_room)(tx, each, lost)
            except TRANSIENT_DB_ERRORS:
                raise
            except Exception:  # One bad room must not keep the casino shut (V1).
                log.exception("room not moved on", extra={"fields": {"room_id": each}})
    still_there = WatcherRow.heard_at > tx.now - lost - schedule.SILENCE
    heard_at = _at_most(WatcherRow.heard_at + lost, tx.now)
    tx.run(update(WatcherRow).where(still_there).values(heard_at=heard_at))
    tx.notify(EVERYONE)


def _at_most(time: ColumnElement[int], latest: int) -> ColumnElement[int]:
    """An outage is counted from the last beat, and play may have gone on a little after that."""
    return case((time > latest, latest), else_=time)


def _postpone_room(tx: Tx, room_id: str, lost: int) -> None:
    """No step is played. A damaged room needs no times, since it is rebuilt without them."""
    store.lock_room(tx, room_id)
    if session := RoomSession.read(tx, room_id):
        schedule.shift(session.room, session.heard, lost, tx.now)
        if session.room.running:
            session.emit(events.DeadlineMoved(session.shown_deadline))
        session.save()


def _postpone_tournament(tx: Tx, tournament_id: str, lost: int) -> None:
    store.lock_room(tx, tournament_id)
    director = Director(tx, read_row(tx, tournament_id))
    director.move_clock(lost)
    director.save()
