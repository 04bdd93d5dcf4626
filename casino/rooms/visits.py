"""How a request reaches a room: overdue steps first, and only then is the asker heard (M10)."""

import time
from collections.abc import Callable
from typing import TypeVar

from casino.core.ids import tournament_of
from casino.core.problems import Problem, not_found
from casino.core.registry import HostedGame
from casino.hands.hand import Malfunction
from casino.rooms import members, play, stepping
from casino.rooms.answers import RoomAnswer, RoomViews
from casino.rooms.presence import NOTED_EVERY
from casino.rooms.room import Member
from casino.rooms.salvage import salvage
from casino.rooms.seating import seating_of
from casino.rooms.session import RoomSession
from casino.storage.context import Casino, Tx
from casino.storage.heartbeat import Stalled

Command = Callable[[RoomSession, Member], None]
SeatlessCommand = Callable[[RoomSession, str], None]
"""Of a watcher, or of an organiser who has no seat."""
T = TypeVar("T")

RETRY_SECONDS = 20
_PAUSE = 0.005
"""Long enough for another process to take the lock."""


class TryAgain(Problem):
    """A new transaction may well succeed."""

    def __init__(self, detail: str) -> None:
        super().__init__("unavailable", detail)


class FarBehind(TryAgain):
    def __init__(self) -> None:
        super().__init__("The table is catching up on a long absence. Try again.")


def retry_until_caught_up(casino: Casino, attempt: Callable[[], T]) -> T:
    """`attempt` is a whole transaction. Each one keeps the steps that it has played."""
    give_up = time.monotonic() + RETRY_SECONDS
    while True:
        try:
            return attempt()
        except (TryAgain, Stalled):
            if casino.notifier.closing or time.monotonic() > give_up:
                raise
        time.sleep(_PAUSE)


def lock_up_to_date(tx: Tx, room_id: str) -> RoomSession:
    """Lock a room, repair it and play its overdue steps. No later refusal undoes any of that."""
    return repair_and_catch_up(tx, room_id, RoomSession.lock(tx, room_id))


def repair_and_catch_up(tx: Tx, room_id: str, session: RoomSession | None) -> RoomSession:
    """The rest of `lock_up_to_date`, for a caller who has just called `RoomSession.lock`."""
    if session is None:
        tournament_id = tournament_of(room_id)
        session = stepping.rebuild_table(tx, tournament_id, room_id) if tournament_id else None
        session = session or salvage(tx, room_id)
        tx.keep()
    elif session.needs_a_write:
        is_done = stepping.catch_up(session)
        tx.keep()
        if not is_done:
            raise FarBehind
    session.room.now = session.now
    return session


def bring_up_to_date(casino: Casino, room_id: str) -> RoomSession:
    """As `lock_up_to_date`, but most of the time a read shows that there is nothing to do."""
    with casino.read() as tx:
        session = RoomSession.read(tx, room_id)
        if session and not session.needs_a_write:
            return session

    def under_lock() -> RoomSession:
        with casino.write() as tx:
            return lock_up_to_date(tx, room_id)

    return retry_until_caught_up(casino, under_lock)


def note_visit(session: RoomSession, member: Member) -> None:
    """A request shows that its player is there, even one that is then refused."""
    if member.is_elsewhere and session.room.running:
        seating_of(session).mark_present(member)
        session.note_heard(member)
        session.save()
        session.tx.keep()
    elif session.now - session.heard[member.id] >= NOTED_EVERY:
        session.note_heard(member)
        session.save_presence()
        session.tx.keep()


def run_command(
    tx: Tx,
    game: HostedGame,
    room_id: str,
    player_id: str,
    command: Command,
    without_a_seat: SeatlessCommand | None = None,
) -> RoomSession:
    session = lock_up_to_date(tx, room_id)
    if member := members.require_reader(session, game, player_id):
        note_visit(session, member)
        session.note_heard(member)
        with play.end_match_on_malfunction(session):
            command(session, member)
    elif without_a_seat and (
        session.room.table or player_id in {*session.watchers, *session.organisers}
    ):
        with play.end_match_on_malfunction(session):
            without_a_seat(session, player_id)
    else:
        raise not_found("seat of yours in that room")
    stepping.catch_up(session)  # The command may have made a step due at once.
    return session


def clear_seats(session: RoomSession) -> None:
    """After a block or a break, whoever must go does, unless a hand or a match holds them."""
    if session.room.status == "lobby":
        members.clear_lobby(session)
    with play.end_match_on_malfunction(session):
        seating_of(session).between_hands()
    stepping.catch_up(session)


def answer(session: RoomSession, player_id: str, after: int | None) -> RoomAnswer:
    return void_if_unshowable(
        session, lambda: RoomViews(session).show(player_id, session.events_after(player_id, after))
    )


def void_if_unshowable(session: RoomSession, show: Callable[[], T]) -> T:
    """A hand that cannot be shown is voided, and shown so. The caller holds the room's lock."""
    session.game.require_installed()
    try:
        return show()
    except Malfunction as fault:
        play.void(session, fault)
        stepping.save(session)
        return show()
