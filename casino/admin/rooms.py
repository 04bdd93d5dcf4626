"""Open rooms as an operator sees them, with no card and no invite; and closing them (A7, T8)."""

from contextlib import suppress
from functools import partial
from typing import Annotated

from msgspec import Struct
from sqlalchemy import select

from casino.accounts.tournaments import TournamentRow
from casino.admin import reasons
from casino.core.clock import timestamp
from casino.core.cooperation import cooperatively
from casino.core.problems import Problem, not_found
from casino.core.values import Timestamp, Visibility, Whole
from casino.hands.switches import is_enabled
from casino.journal.queue import queue_record
from casino.journal.records import RoomClosed
from casino.rooms import stepping, visits
from casino.rooms.answers import Seat, show_seats
from casino.rooms.models import IS_OPEN, RoomRow
from casino.rooms.room import RoomStatus
from casino.rooms.session import RoomSession
from casino.storage.context import Casino, Tx
from casino.storage.models import AnyRow
from casino.storage.paging import Page, PageOf
from casino.tournaments.removals import stop_all


class RunningMatch(Struct):
    id: str
    hand_number: Whole
    hands: Annotated[Whole, "0 if there is no limit."]
    buy_in: Whole


class RoomSummary(Struct):
    """A room without its cards or its invite. One that cannot be read has only an id and a game."""

    id: str
    game: str
    visibility: Visibility | None = None
    status: RoomStatus | None = None
    format: Annotated[str | None, "`match`, `cash` or `tournament`."] = None
    tournament_id: Annotated[str | None, "If it is a table of one. Closing it stops that."] = None
    seats: Annotated[list[Seat], "With stacks as of the last finished hand."] = []
    match: RunningMatch | None = None
    hand_id: Annotated[str | None, "The open hand's."] = None
    active_at: Annotated[Timestamp | None, "Its latest step, or request from a member."] = None


class RoomsClosed(Struct):
    closed: Annotated[Whole, "How many were open."]


def list_open_rooms(tx: Tx, after: str | None, limit: int) -> PageOf[RoomSummary]:
    """As last saved: looking moves no room on."""
    # Sorting by an expression keeps the planner on the small index of open rooms.
    query = select(RoomRow.id, RoomRow.game).where(IS_OPEN, RoomRow.id + "" > (after or ""))
    rows = tx.all(query.order_by(RoomRow.id + "").limit(limit + 1))
    return Page(None, limit).of(rows, lambda row: _show_row(tx, row), "id")


def get_room(tx: Tx, room_id: str) -> RoomSummary:
    row = tx.first(select(RoomRow.id, RoomRow.game).where(RoomRow.id == room_id))
    if row is None:
        raise not_found("room")
    return _show_row(tx, row)


def close_room(tx: Tx, operator_id: str, room_id: str, reason: str) -> RoomSummary:
    session = visits.lock_up_to_date(tx, room_id)
    room = session.room
    if room.status != "closed":
        reason = reasons.redact_for_room(tx, reason, session)
        stepping.close_room(session, reason, operator_id)
        at = timestamp(tx.now)
        closed = RoomClosed(
            at=at, room_id=room.id, game=room.game, reason=reason, operator_id=operator_id
        )
        queue_record(tx, closed)
        session.save()
    return _show_session(session)


def close_rooms_of(casino: Casino, operator_id: str, game_id: str, reason: str) -> RoomsClosed:
    """Close the open rooms of a game that is switched off (T8)."""
    with casino.read() as tx:
        if is_enabled(tx, game_id):
            raise Problem("game_enabled", "Switch the game off before closing all its rooms.")
        rooms = list(tx.run(select(RoomRow.id).where(IS_OPEN, RoomRow.game == game_id)).scalars())
        # Every room's record has the reason, so it must name nobody from any of them.
        reason = reasons.redact_for_game(tx, reason, game_id)
    close_rooms(casino, operator_id, rooms, reason)
    stop_all(casino, TournamentRow.game == game_id, operator_id, reason)
    return RoomsClosed(len(rooms))


def close_rooms(casino: Casino, operator_id: str, room_ids: list[str], reason: str) -> None:
    """Each has a transaction of its own, so that wallets are locked in order and others play on."""

    def close(room_id: str) -> None:
        with casino.write() as tx:
            close_room(tx, operator_id, room_id, reason)

    for room_id in cooperatively(room_ids):
        visits.retry_until_caught_up(casino, partial(close, room_id))


def end_cash_games(casino: Casino, game_id: str) -> None:
    """Once a game is switched off, those between hands end. The others do with their hand (C7)."""
    with casino.read() as tx:
        between = select(RoomRow.id).where(IS_OPEN, RoomRow.status == "review")
        rooms = tx.run(between.where(RoomRow.game == game_id)).scalars()
    for room_id in rooms:
        with suppress(Problem), casino.write() as tx:  # One that cannot move ends before it deals.
            visits.clear_seats(visits.lock_up_to_date(tx, room_id))


def _show_row(tx: Tx, row: AnyRow) -> RoomSummary:
    session = RoomSession.read(tx, row.id)
    return _show_session(session) if session else RoomSummary(row.id, str(row.game))


def _show_session(session: RoomSession) -> RoomSummary:
    room, match, hand = session.room, session.room.running, session.open_hand
    running = None
    if match:
        running = RunningMatch(match.id, match.hand_number, match.hands, match.buy_in)
    return RoomSummary(
        id=room.id,
        game=room.game,
        visibility=room.visibility,
        status=room.status,
        format=terms.name() if (terms := room.chosen_terms) else "match",
        tournament_id=room.tournament_id,
        seats=show_seats(session),
        match=running,
        hand_id=hand.id if hand else None,
        active_at=timestamp(max([room.now, *session.heard.values()])),
    )
