"""Chores that every worker does, safely in several at once. No result depends on them."""

import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from sqlalchemy import ColumnElement, delete, func, select, tuple_

from casino.accounts.attempts import AttemptRow
from casino.accounts.idempotency import KEY_LIFE, KeyRow
from casino.accounts.models import NoticeRow
from casino.accounts.notices import NOTICE_LIFE
from casino.accounts.operator_invites import INVITE_KEPT, InviteRow
from casino.audit.action_index import index_some_actions
from casino.audit.reports.precompute import precompute_some
from casino.audit.statements.totals import add_up_some
from casino.core.clock import DAY, SECOND
from casino.core.cooperation import yield_to_others
from casino.core.logs import describe
from casino.hands.models import MalfunctionRow
from casino.hands.switches import VOID_WINDOW
from casino.journal.sealer import seal
from casino.journal.tree import grow
from casino.lobby import quick_match
from casino.rooms import visits
from casino.rooms.models import EventsRow, HouseReturnRow, RoomRow, WatcherRow
from casino.storage.backend import TRANSIENT_DB_ERRORS
from casino.storage.context import Casino
from casino.storage.models import Model, NotificationRow
from casino.storage.scrubbing import scrub
from casino.tournaments.visits import due_times, step

log = logging.getLogger(__name__)

EVENT_LIFE = DAY
ABANDONED_AFTER = 30 * SECOND
"""Longer than any wait, so that a room with someone watching is left to them."""
_NOTIFICATIONS_KEPT = 10_000
_BATCH = 500
_TOURNAMENTS_EVERY, _TOURNAMENTS_AT_MOST_EVERY = SECOND, SECOND // 4


def run_housekeeping(casino: Casino) -> None:
    of_the_log = seal, grow, precompute_some, add_up_some, index_some_actions
    for chore in (finish_abandoned_rooms, advance_queues, *of_the_log, scrub):
        _attempt(chore, casino)
    # What looks like a long outage may be a clock that is ahead, and soon corrected.
    if casino.heartbeat.is_settled:
        _attempt(expire, casino)


def step_tournaments(casino: Casino) -> float:
    """They start on time and play on unwatched. Gives the seconds until the next look."""
    wait = _TOURNAMENTS_EVERY
    for at, tournament_id in due_times(casino, casino.clock() + _TOURNAMENTS_EVERY):
        wait = min(wait, at - casino.clock())
        if at <= casino.clock() and not casino.notifier.closing:
            _attempt(step, casino, tournament_id)
    return max(wait, _TOURNAMENTS_AT_MOST_EVERY) / SECOND


def finish_abandoned_rooms(casino: Casino) -> None:
    with casino.read() as tx:
        overdue = select(RoomRow.id).where(
            RoomRow.due_at.between(0, tx.now - ABANDONED_AFTER),
            RoomRow.game.in_(list(casino.games)),
        )
        rooms = tx.all(overdue.order_by(RoomRow.due_at).limit(_BATCH))
    for room in rooms:
        if casino.notifier.closing:
            return
        _attempt(_look_in, casino, room.id)


def _look_in(casino: Casino, room_id: str) -> None:
    """Plays its overdue steps. One that is far behind goes on at the next round."""
    with suppress(visits.FarBehind), casino.write() as tx:
        # Saved even if nothing was due: presence may have put off what the row said would be.
        visits.lock_up_to_date(tx, room_id).save()


def advance_queues(casino: Casino) -> None:
    for game in casino.games.values():
        if game.spec.room:
            quick_match.advance(casino, game)


def expire(casino: Casino) -> None:
    now = casino.clock()
    latest_notification = select(func.max(NotificationRow.id)).correlate(None).scalar_subquery()
    _purge(casino, KeyRow, KeyRow.at <= now - KEY_LIFE)
    _purge(casino, EventsRow, EventsRow.at <= now - EVENT_LIFE)
    _purge(casino, WatcherRow, WatcherRow.heard_at <= now - EVENT_LIFE)
    _purge(casino, NoticeRow, NoticeRow.at <= now - NOTICE_LIFE)
    _purge(casino, HouseReturnRow, HouseReturnRow.left_at <= now - DAY)
    _purge(casino, InviteRow, InviteRow.expires_at <= now - INVITE_KEPT)
    _purge(casino, AttemptRow, AttemptRow.resets_at <= now)
    _purge(casino, MalfunctionRow, MalfunctionRow.at <= now - VOID_WINDOW)
    _purge(casino, NotificationRow, NotificationRow.id <= latest_notification - _NOTIFICATIONS_KEPT)


def _purge(casino: Casino, model: type[Model], expired: ColumnElement[bool]) -> None:
    """In small transactions, so that play is never held up for long."""
    key = list(model.__table__.primary_key)
    batch = select(*key).where(expired).limit(_BATCH).correlate(None)
    while not casino.notifier.closing:
        with casino.read() as tx:
            if tx.first(batch.limit(1)) is None:
                return
        with casino.write() as tx:
            # Waiting for rows that a request or another worker holds could deadlock with it.
            free = batch.with_for_update(skip_locked=True)
            if not tx.run(delete(model).where(tuple_(*key).in_(free), expired)).rowcount:
                return
        yield_to_others()


def _attempt(chore: Callable[..., object], *arguments: Any) -> None:
    """A failure is logged under the function's name, so renaming a chore changes the log."""
    yield_to_others()
    try:
        chore(*arguments)
    except TRANSIENT_DB_ERRORS as fault:
        fields = {"chore": chore.__name__, **describe(fault)}
        log.warning("database unavailable", extra={"fields": fields})
    except Exception:
        log.exception("chore failed", extra={"fields": {"chore": chore.__name__}})
