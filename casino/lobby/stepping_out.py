"""Takes a player out of wherever they are waiting to play, for a break, a suspension or erasure."""

from collections.abc import Iterator
from contextlib import contextmanager

from casino.accounts.protection import VerifiedCaller
from casino.accounts.standing import begin_break
from casino.lobby import activity, queue
from casino.lobby.queue import find_ticket
from casino.rooms import members, visits
from casino.rooms.places import places_of
from casino.rooms.session import RoomSession
from casino.storage.context import Casino, Tx


def take_break(casino: Casino, verified: VerifiedCaller, until: int) -> None:
    activity.catch_up(casino, verified.caller)
    with casino.write() as tx, stepping_out(tx, verified.caller.id):
        begin_break(tx, verified.lock(tx), until)


@contextmanager
def stepping_out(tx: Tx, player_id: str) -> Iterator[list[RoomSession]]:
    """Gives their rooms, locked and up to date (M10). Afterwards they have no ticket or lobby seat.

    A running match keeps them until it settles, and a cash table until its hand ends. Call
    `catch_up` before the transaction: if two matches settled in it, it would lock their wallets out
    of order.
    """
    games = activity.lock_seating_and_queues(tx, player_id)
    rooms = sorted(place.room_id for place in places_of(tx, player_id) if place.room_id)
    locked = {room_id: RoomSession.lock(tx, room_id) for room_id in rooms}
    sessions = [visits.caught_up(tx, room_id, session) for room_id, session in locked.items()]
    yield sessions
    for game in games:
        ticket = find_ticket(tx, game.spec.id, player_id)
        if ticket and ticket.status == "searching":
            queue.end_ticket(tx, game, player_id, "cancelled")
    for session in sessions:
        member, match = session.room.member(player_id), session.room.running
        if member and not (match and match.chips_of(member)):
            members.unseat(session, member)
        visits.clear_seats(session)
