"""Quick Match: each game's queue of tickets. Every change to a queue holds its lock."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from threading import Lock
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Struct
from sqlalchemy import (
    Text,
    bindparam,
    delete,
    exists,
    func,
    insert,
    literal_column,
    or_,
    select,
    update,
)
from sqlalchemy.orm import Mapped, mapped_column

import wallet
from casino.accounts.blocks import blocks_among
from casino.accounts.models import BlockRow, PlayerRow
from casino.accounts.notices import Cause, leave_notice
from casino.accounts.restrictions import require_adult, require_may_sit
from casino.accounts.tokens import Caller
from casino.core.clock import SECOND, timestamp
from casino.core.ids import new_id
from casino.core.problems import Problem, not_found
from casino.core.registry import HostedGame
from casino.core.values import Timestamp, Whole
from casino.hands.switches import AFTER_FAULTS, require_enabled, switched_off
from casino.live.followers import Follower, News
from casino.live.waiting import wait_for_news
from casino.matches.terms import defaults_of
from casino.rooms import members, play
from casino.rooms.places import free_place, lock_for_move, lock_seating, move_place, take_place
from casino.storage.backend import TRANSIENT_DB_ERRORS
from casino.storage.context import Casino, Tx
from casino.storage.models import AnyRow, Model, partial_index


class TicketRow(Model):
    """A player's latest ticket in a game."""

    __tablename__ = "tickets"
    __table_args__ = (
        partial_index("tickets_searching", "game", "group_number", where="status = 'searching'"),
    )

    player_id: Mapped[str] = mapped_column(primary_key=True)
    game: Mapped[str] = mapped_column(primary_key=True)
    id: Mapped[str]
    status: Mapped[str]
    reason: Mapped[str | None]
    """Why it was dropped."""
    group_number: Mapped[int]
    """Lower for an older group."""
    place: Mapped[int]
    """Lower for an earlier ticket in its group."""
    deadline: Mapped[int]
    """When its group starts, however small."""
    heard_at: Mapped[int]
    """While a long poll waits on it, when that will end."""
    room_id: Mapped[str | None]


TICKET_SILENCE = 30 * SECOND
LEAST_ABSENCE = 10 * SECOND
"""However short the search, someone who has been silent for only this long is still there."""
NOTED_EVERY = 2 * SECOND
TicketStatus = Literal["searching", "matched", "dropped", "cancelled"]
DropReason = Literal["silent", "insufficient_coins", "game_disabled", "adults_only"]

_WHY_DROPPED: dict[DropReason, str] = {
    "silent": "your device had gone silent",
    "insufficient_coins": "you could no longer afford the buy-in",
    "game_disabled": "the game was closed",
    "adults_only": "your profile no longer says that you are an adult",
}

IS_SEARCHING = TicketRow.status == literal_column("'searching'")

Group = Sequence[AnyRow]

_LONGEST_WAIT_SECONDS = 20
_queue_writer = Lock()

_IN_QUEUE = IS_SEARCHING, TicketRow.game == bindparam("id")
_GROUP = (
    select(TicketRow, PlayerRow.adult_at)
    .join(PlayerRow, PlayerRow.id == TicketRow.player_id)
    .where(*_IN_QUEUE, TicketRow.group_number == bindparam("number"))
    .order_by(TicketRow.place)
)
_OLDEST = (
    select(TicketRow.group_number)
    .where(*_IN_QUEUE)
    .group_by(TicketRow.group_number)
    .order_by(TicketRow.group_number)
    .limit(1)
)
_DUE = _OLDEST.having(
    or_(
        func.count() >= bindparam("size"),
        func.min(TicketRow.deadline) <= bindparam("now"),
        func.min(TicketRow.deadline) > bindparam("latest"),
    )
    & (func.max(TicketRow.heard_at) >= bindparam("present"))
    | (func.min(TicketRow.heard_at) <= bindparam("quiet"))
)
_PLAYER = bindparam("player", type_=Text)
_IS_BLOCKED = or_(
    exists().where(BlockRow.blocker_id == _PLAYER, BlockRow.blocked_id == TicketRow.player_id),
    exists().where(BlockRow.blocker_id == TicketRow.player_id, BlockRow.blocked_id == _PLAYER),
)
_GROUP_WITH_SPACE = _OLDEST.add_columns(
    (func.max(TicketRow.place) + 1).label("place"), func.min(TicketRow.deadline).label("deadline")
).having(
    func.count() < bindparam("size"),
    func.count().filter(_IS_BLOCKED) == 0,
    func.min(TicketRow.deadline) > bindparam("now"),
)
_LAST_GROUP = select(func.max(TicketRow.group_number)).where(*_IN_QUEUE)
_CHANGE = update(TicketRow).where(
    TicketRow.player_id == _PLAYER, TicketRow.game == bindparam("of_game")
)


class Position(NamedTuple):
    group_number: int
    place: int
    deadline: int


def topic_of(game_id: str, player_id: str) -> str:
    return f"ticket:{game_id}:{player_id}"


def lock_queue(tx: Tx, game: HostedGame) -> None:
    tx.lock(f"queue {game.spec.id}")


def lock_queues(tx: Tx) -> list[HostedGame]:
    """Always in one order, and before any room. Gives the room games."""
    games = [game for _, game in sorted(tx.casino.games.items()) if game.spec.room]
    for game in games:
        lock_queue(tx, game)
    return games


@contextmanager
def one_writer_at_a_time() -> Iterator[None]:
    """Around a transaction that will lock a queue.

    A crowd then waits here, where it holds no connections and meets no database timeout.
    """
    if not _queue_writer.acquire(timeout=_LONGEST_WAIT_SECONDS):
        raise Problem("unavailable", "Quick Match is very busy. Try again in a moment.")
    try:
        yield
    finally:
        _queue_writer.release()


def advance(casino: Casino, game: HostedGame) -> None:
    """Drop the silent and start the groups that are due."""
    while True:
        with casino.read() as tx:
            if _due_group(tx, game) is None:
                return
        # A transaction for each group, so that wallets are always locked in one order.
        with one_writer_at_a_time(), casino.write() as tx:
            lock_queue(tx, game)
            if (group_number := _due_group(tx, game)) is not None:
                _advance_group(tx, game, group_number)


def _find_position(tx: Tx, game: HostedGame, player_id: str) -> Position:
    """Where a ticket goes: the oldest group with room and no block, or else a new one."""
    with_space = tx.run(
        _GROUP_WITH_SPACE, id=game.spec.id, player=player_id, size=_group_size(game), now=tx.now
    )
    last = tx.run(_LAST_GROUP, id=game.spec.id).scalar()
    if group := with_space.first():
        return Position(*group)
    tx.now = tx.casino.clock()  # The wait for the queue's lock may have been long.
    deadline = tx.now + tx.casino.settings.quick_match_time
    return Position(0 if last is None else last + 1, 0, deadline)


def _advance_group(tx: Tx, game: HostedGame, group_number: int) -> None:
    """Drop from a group whoever cannot play, and start it now if it is due. Never backdated.

    If nobody in it is present it waits, since that keeps nobody waiting.
    """
    group = _tickets_in_group(tx, game, group_number)
    tx.casino.heartbeat.require_no_outage()
    absent = [ticket for ticket in group if ticket.heard_at < _present_since(tx)]
    starting = _is_due(tx, game, group) and len(absent) < len(group)
    held = (
        wallet.balances(tx.connection, [t.player_id for t in group], lock=True) if starting else {}
    )
    off = switched_off(tx, game.spec.id) if starting else None
    staying = []
    for ticket in group:
        if ticket.heard_at + TICKET_SILENCE <= tx.now or (starting and ticket in absent):
            _drop(tx, game, ticket.player_id, "silent")
        elif off:
            words = None if off.reason == AFTER_FAULTS else off.reason
            _drop(tx, game, ticket.player_id, "game_disabled", words)
        elif ticket.adult_at is None:
            _drop(tx, game, ticket.player_id, "adults_only")
        elif starting and held[ticket.player_id] < defaults_of(game).buy_in:
            _drop(tx, game, ticket.player_id, "insufficient_coins")
        else:
            staying.append(ticket)
    if starting and _is_due(tx, game, staying):
        _start_match(tx, game, staying)


def _drop(
    tx: Tx, game: HostedGame, player_id: str, why: DropReason, operators_words: str | None = None
) -> None:
    end_ticket(tx, game, player_id, "dropped", why)
    by: Cause = "operator" if operators_words else "casino"
    leave_notice(
        tx,
        player_id,
        "ticket_dropped",
        f"Your Quick Match search ended, as {_WHY_DROPPED[why]}. You paid nothing.",
        by=by,
        reason=operators_words,
        coins=0,
        game=game.spec.id,
        key=f"ticket:{game.spec.id}",
    )


def _present_since(tx: Tx) -> int:
    """Whoever was last heard from before this has been silent for most of a search."""
    return tx.now - max(tx.casino.settings.quick_match_time // 2, LEAST_ABSENCE)


def separate_blocked(tx: Tx, game: HostedGame, blocker_id: str) -> None:
    """Move a blocker out of a group that holds someone whom they block."""
    theirs = select(TicketRow.group_number).where(*_IN_QUEUE, TicketRow.player_id == blocker_id)
    if (group_number := tx.run(theirs, id=game.spec.id).scalar()) is not None:
        pairs = blocks_among(
            tx, [each.player_id for each in _tickets_in_group(tx, game, group_number)]
        )
        if any(blocker == blocker_id for blocker, _ in pairs):
            _change_ticket(tx, game, blocker_id, **_find_position(tx, game, blocker_id)._asdict())


def end_ticket(
    tx: Tx, game: HostedGame, player_id: str, status: TicketStatus, reason: DropReason | None = None
) -> None:
    _change_ticket(tx, game, player_id, status=status, reason=reason)
    free_place(tx, game.spec.id, player_id, None)


def _change_ticket(tx: Tx, game: HostedGame, player_id: str, **changes: Any) -> None:
    tx.run(_CHANGE, player=player_id, of_game=game.spec.id, **changes)
    tx.notify(topic_of(game.spec.id, player_id))


def _tickets_in_group(tx: Tx, game: HostedGame, group_number: int) -> Group:
    group = tx.all(_GROUP, id=game.spec.id, number=group_number)
    tx.now = tx.casino.clock()  # The wait for the queue's lock may have been long.
    return group


def _due_group(tx: Tx, game: HostedGame) -> int | None:
    """The oldest that is due to start, or has a silent ticket."""
    times = {"now": tx.now, "latest": tx.now + _longest_wait(tx), "quiet": tx.now - TICKET_SILENCE}
    times["present"] = _present_since(tx)
    return tx.run(_DUE, id=game.spec.id, size=_group_size(game), **times).scalar()


def _group_size(game: HostedGame) -> int:
    assert game.spec.room
    return game.spec.room.max_seats


def _is_due(tx: Tx, game: HostedGame, group: Group) -> bool:
    if not group:
        return False
    wait = group[0].deadline - tx.now
    return len(group) == _group_size(game) or not 0 < wait <= _longest_wait(tx)


def _longest_wait(tx: Tx) -> int:
    """A deadline further off than this was set by a clock that has since gone back."""
    return tx.casino.settings.quick_match_time + tx.casino.settings.turn_time


def _start_match(tx: Tx, game: HostedGame, group: Group) -> None:
    session = members.open_room(tx, game, "public", _group_size(game))
    for ticket in group:
        members.seat(session, ticket.player_id)
        move_place(tx, game.spec.id, ticket.player_id, session.room.id)
        _change_ticket(tx, game, ticket.player_id, status="matched", room_id=session.room.id)
    play.start(session)
    play.catch_up(session)


class Ticket(Struct):
    id: str
    status: TicketStatus
    reason: Annotated[DropReason | None, "Why it was dropped."]
    deadline: Annotated[Timestamp, "When its group starts, with computers in the empty seats."]
    players: Annotated[Whole, "People in its group, you included, while searching."]
    room_id: Annotated[str | None, "Once matched."]
    server_time: Timestamp


def take_ticket(tx: Tx, game: HostedGame, player: Caller) -> Ticket:
    lock_seating(tx, player.id)
    require_may_sit(tx, player.id)
    require_adult(tx, player.id)
    lock_queue(tx, game)
    lock_for_move(tx, game.spec.id, player.id, None)
    require_enabled(tx, game.spec.id)
    take_place(tx, game.spec.id, player.id, None)
    coins, balance = defaults_of(game).buy_in, wallet.read_wallet(tx.connection, player.id).balance
    if balance < coins:
        detail = f"The buy-in is {coins:,} coins, and you have {balance:,}."
        raise Problem("insufficient_coins", detail)
    whose = {"player_id": player.id, "game": game.spec.id}
    position = _find_position(tx, game, player.id)
    tx.run(delete(TicketRow).filter_by(**whose))
    columns = whose | position._asdict()
    tx.run(insert(TicketRow), id=new_id(tx.now), status="searching", heard_at=tx.now, **columns)
    _advance_group(tx, game, position.group_number)
    return _show_ticket(tx, game, _require_ticket(tx, game, player.id))


def wait_for_ticket(casino: Casino, game: HostedGame, player_id: str, wait: float) -> Ticket:
    """The ticket, as soon as it is no longer searching, or after `wait`."""

    def look(follower: Follower[Ticket]) -> News[Ticket]:
        advance(casino, game)
        with casino.read() as tx:
            ticket = _require_ticket(tx, game, player_id)
            if follower.must_answer or ticket.status != "searching":
                return News(_show_ticket(tx, game, ticket))
        return News(None, ticket.deadline)

    with _present(casino, game, player_id, wait):
        follower = Follower(topic_of(game.spec.id, player_id), look)
        return wait_for_news(casino.notifier, follower, wait)


def cancel_ticket(casino: Casino, game: HostedGame, player_id: str) -> None:
    """The queue is not advanced first: cancelling wins until the buy-in is charged."""
    with one_writer_at_a_time(), casino.write() as tx:
        lock_queue(tx, game)
        ticket = find_ticket(tx, game.spec.id, player_id)
        if ticket and ticket.status == "matched":
            detail = "It is too late to cancel. Go to your room."
            raise Problem("match_started", detail, room_id=ticket.room_id)
        if ticket and ticket.status == "searching":
            end_ticket(tx, game, player_id, "cancelled")
        else:
            free_place(tx, game.spec.id, player_id, None)  # in case damage lost its ticket


def find_ticket(tx: Tx, game_id: str, player_id: str) -> AnyRow | None:
    return tx.first(select(TicketRow).filter_by(player_id=player_id, game=game_id))


def _require_ticket(tx: Tx, game: HostedGame, player_id: str) -> AnyRow:
    ticket = find_ticket(tx, game.spec.id, player_id)
    if ticket is None:
        raise not_found("ticket")
    return ticket


@contextmanager
def _present(casino: Casino, game: HostedGame, player_id: str, wait: float) -> Iterator[None]:
    """Surrounds a request for a ticket. Its player is heard from for as long as it waits."""
    with casino.read() as tx:
        ticket = _require_ticket(tx, game, player_id)
    until = tx.now + round(wait * SECOND)
    # Unless the clock has gone back, a later time is that of another request which still waits.
    is_noted = until - (0 if wait else NOTED_EVERY) < ticket.heard_at < tx.now + TICKET_SILENCE
    if is_noted or ticket.status != "searching" or ticket.heard_at + TICKET_SILENCE <= tx.now:
        yield
        return
    theirs = update(TicketRow).filter_by(player_id=player_id, game=game.spec.id, id=ticket.id)
    with casino.write() as tx:
        tx.run(theirs.values(heard_at=until))
    try:
        yield
    finally:
        if casino.clock() < until:  # The client may have hung up.
            with suppress(*TRANSIENT_DB_ERRORS), casino.write() as tx:
                tx.run(theirs.filter_by(heard_at=until).values(heard_at=tx.now))


def skip_time(tx: Tx, length: int) -> None:
    """A sandbox's clock is about to jump. Whoever is waiting on a ticket is there throughout."""
    lock_queues(tx)
    waiting = update(TicketRow).where(IS_SEARCHING, TicketRow.heard_at > tx.now)
    tx.run(waiting.values(heard_at=TicketRow.heard_at + length))


def _show_ticket(tx: Tx, game: HostedGame, ticket: AnyRow) -> Ticket:
    searching = ticket.status == "searching"
    return Ticket(
        id=ticket.id,
        status=ticket.status,
        reason=ticket.reason,
        deadline=timestamp(ticket.deadline),
        players=len(_tickets_in_group(tx, game, ticket.group_number)) if searching else 0,
        room_id=ticket.room_id,
        server_time=timestamp(tx.now),
    )
