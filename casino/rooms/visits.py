"""How a request reaches a room: overdue steps first, and only then is the asker heard (M10)."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from sqlalchemy import bindparam, select

from casino.core.clock import MINUTE, SECOND
from casino.core.problems import Problem, not_found
from casino.hands.hand import Malfunction
from casino.rooms import play
from casino.rooms.answers import show_room
from casino.rooms.feed import events_after
from casino.rooms.models import RoomRow
from casino.rooms.room import Member, Room
from casino.rooms.table import Table, topic_of
from casino.storage.context import Casino, Tx
from casino.storage.waiting import Look, wait_for_news
from games.contract import Game, Json

NOTED_EVERY = 5 * SECOND
"""A read this soon after the last noted request is not noted, so most reads write nothing."""
IDLE_NOTED_EVERY = 10 * MINUTE
"""For an unready member of a lobby, whose silence counts only towards its 24 hours."""

T = TypeVar("T")
Change = Callable[[Table, Member], None]

_PEEK = select(RoomRow.cursor, RoomRow.due_at).where(RoomRow.id == bindparam("room"))


class _Behind(Exception):
    def __init__(self, room_id: str) -> None:
        super().__init__("The room has overdue steps.")
        self.room_id = room_id


def arrive(tx: Tx, room_id: str) -> Table:
    """Lock a room and bring it up to now."""
    return bring_up_to_date(Table.lock(tx, room_id))


def bring_up_to_date(table: Table) -> Table:
    play.catch_up(table)
    table.room.now = max(table.room.now, table.tx.now)
    return table


def enter(tx: Tx, room_id: str) -> Table:
    """As `arrive`, for a request that may yet be refused. Only for use within `caught_up`."""
    table = Table.lock(tx, room_id)
    damaged = table.hand and table.hand.is_open and table.hand.play is None
    if table.overdue and not damaged:
        raise _Behind(room_id)
    return bring_up_to_date(table)


def caught_up(casino: Casino, request: Callable[[], bytes]) -> bytes:
    """Run `request` once its room's overdue steps are committed.

    Played in the request's own transaction, a refusal would undo them, and could quote a deal or a
    commitment that then never happened.
    """
    while True:
        try:
            return request()
        except _Behind as behind:
            advance(casino, behind.room_id)


def depart(table: Table) -> None:
    """Play whatever a change made due at once, and save."""
    play.catch_up(table)
    table.save()


def advance(casino: Casino, room_id: str) -> None:
    """Play a room's overdue steps, with nobody heard from."""
    with casino.write() as tx:
        depart(Table.lock(tx, room_id))


def change(tx: Tx, game: Game, room_id: str, player_id: str, what: Change) -> Table:
    table = enter(tx, room_id)
    member = _admit(table.room, game, player_id)
    if member is None:
        raise not_found("seat of yours in that room")
    member.heard_at = table.room.now
    what(table, member)
    depart(table)
    return table


def after_refusal(casino: Casino, game: Game, room_id: str, player_id: str) -> None:
    """A refused request rolls back, yet the room has still heard from its sender."""
    with suppress(Problem), casino.write() as tx:
        _hear(tx, game, room_id, player_id)


def answer(table: Table, player_id: str, after: int | None) -> Json:
    """The answer to a change. The caller holds the room's lock."""
    return _shown(table, lambda: show_room(table, player_id, _events(table, player_id, after)))


def watch(
    casino: Casino, game: Game, room_id: str, player_id: str, after: int | None, wait: float
) -> Json:
    """The room, as soon as it has an event for this player after `after`, or after `wait`."""
    arriving = True

    def look(must_answer: bool) -> Look:
        nonlocal arriving

        def show(table: Table) -> Look:
            events = _events(table, player_id, after)
            news = events is None or events or table.room.status == "closed"
            if news or must_answer or after is None:
                return Look(show_room(table, player_id, events))
            return Look(None, table.due_at)

        if not arriving and not must_answer:
            with casino.read() as tx:
                cursor, due_at = tx.run(_PEEK, room=room_id).one()
            if cursor == after and due_at is not None and due_at > tx.now:
                return Look(None, due_at)
        # Only a request's arrival shows that its player is there: they may be gone by its end.
        heard, arriving = arriving, False
        return _read(casino, game, room_id, player_id, show, heard=heard)

    return wait_for_news(casino, topic_of(room_id), wait, look)


def _read(
    casino: Casino,
    game: Game,
    room_id: str,
    player_id: str,
    show: Callable[[Table], Look],
    *,
    heard: bool,
) -> Look:
    failure: tuple[str | None, Malfunction] | None = None
    with casino.read() as tx:
        table = Table.read(tx, room_id)
        if not table.overdue:
            member = _admit(table.room, game, player_id)
            try:
                if not (heard and member and _worth_noting(table, member)):
                    return show(table)
            except Malfunction as fault:
                failure = table.room.hand_id, fault
    with casino.write() as tx:
        table = _hear(tx, game, room_id, player_id if heard else None)
        if failure and table.hand and table.hand.is_open and table.hand.id == failure[0]:
            play.void(table, failure[1])
            table.save()
        if table.room.game == game.spec.id and table.room.may_read(player_id):
            return _shown(table, lambda: show(table))
    raise not_found("room")


def _shown(table: Table, show: Callable[[], T]) -> T:
    """A hand that cannot be shown is voided, and shown so. The caller holds the room's lock."""
    try:
        return show()
    except Malfunction as fault:
        play.void(table, fault)
        table.save()
        return show()


def _hear(tx: Tx, game: Game, room_id: str, player_id: str | None) -> Table:
    table = Table.lock(tx, room_id)
    play.catch_up(table)
    room = table.room
    member = room.member(player_id) if player_id and room.game == game.spec.id else None
    if member and _worth_noting(table, member):
        member.heard_at = room.now = max(room.now, tx.now)
    table.save()
    return table


def _worth_noting(table: Table, member: Member) -> bool:
    status = table.room.status
    every = IDLE_NOTED_EVERY if status == "lobby" and not member.ready else NOTED_EVERY
    return status != "closed" and table.tx.now - member.heard_at >= every


def _admit(room: Room, game: Game, player_id: str) -> Member | None:
    if room.game != game.spec.id or not room.may_read(player_id):
        raise not_found("room")
    return room.member(player_id)


def _events(table: Table, player_id: str, after: int | None) -> list[Json] | None:
    return [] if after is None else events_after(table, player_id, after)
