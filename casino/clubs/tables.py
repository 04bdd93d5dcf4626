"""A club's tables: opening one, and clearing them of someone whom the club removes (G2)."""

from sqlalchemy import bindparam, select

from casino.accounts.clubs import ORGANISING, lock_club, role_in
from casino.accounts.restrictions import require_may_sit
from casino.core.problems import Problem, not_found
from casino.core.registry import HostedGame
from casino.rooms import entering, hosting, play, visits
from casino.rooms.answers import RoomAnswer
from casino.rooms.models import OpenTableRow
from casino.rooms.places import lock_seating
from casino.rooms.session import RoomSession
from casino.storage.context import Tx
from casino.tournaments import removals
from games.contract import Json

MOST_TABLES = 20

_OPEN = (
    select(OpenTableRow.room_id)
    .where(OpenTableRow.club_id == bindparam("club"))
    .order_by(OpenTableRow.room_id)
)


def open_table_ids(tx: Tx, club_id: str) -> list[str]:
    return tx.run(_OPEN, club=club_id).scalars()


def open_table(tx: Tx, game: HostedGame, player_id: str, request: Json) -> RoomAnswer:
    club_id, sits = request["club_id"], request.get("sit", True)
    session = entering.new_room(tx, game, request)
    lock_seating(tx, player_id)
    require_may_sit(tx, player_id)
    lock_club(tx, club_id)
    if (role := role_in(tx, club_id, player_id)) is None:
        raise not_found("club")
    if not sits and role not in ORGANISING:
        raise Problem("organiser_only", "Only an organiser can open a table without sitting at it.")
    if len(open_table_ids(tx, club_id)) >= MOST_TABLES:
        detail = f"The club has {MOST_TABLES} tables open, which is the most. Close one first."
        raise Problem("too_many_tables", detail)
    session.room.club_id = club_id
    if sits:
        entering.take_seat(session, player_id)
    else:
        session.room.hostless, session.room.creator = True, None
    session.save()
    return visits.answer(session, player_id, None)


def expel(tx: Tx, club_id: str, player_id: str) -> None:
    """The caller holds the player's seating lock and the club's. Every table gets a new invite."""
    locked = {room_id: RoomSession.lock(tx, room_id) for room_id in open_table_ids(tx, club_id)}
    tournaments = removals.lock_of_club(tx, club_id)
    # Only their own tables catch up: settling others too would lock wallets out of order.
    for room_id, session in locked.items():
        if session and session.room.member(player_id):
            locked[room_id] = visits.repair_and_catch_up(tx, room_id, session)
    for session in locked.values():
        if session is None or session.room.status == "closed":
            continue
        member = session.room.member(player_id)
        with play.end_match_on_malfunction(session):
            hosting.turn_out(session, member, player_id)
        if member:
            play.catch_up(session)
        else:
            session.save()
    removals.expel(tx, club_id, tournaments, player_id)
