"""Creating a room, and getting into one to play or to watch, however it was found."""

from casino.accounts.blocks import is_blocked_with_any
from casino.accounts.clubs import role_in
from casino.accounts.restrictions import require_adult, require_may_sit
from casino.core.problems import Problem, invalid, not_found
from casino.core.registry import HostedGame
from casino.matches.formats.format import InvalidTerm
from casino.matches.terms import complete_terms, usual_terms
from casino.rooms import members, play, stepping, visits
from casino.rooms.answers import RoomAnswer
from casino.rooms.places import lock_for_move, lock_seating, take_place
from casino.rooms.room import Member
from casino.rooms.seating import seating_of
from casino.rooms.session import RoomSession
from casino.rooms.watchers import MOST_WATCHERS
from casino.storage.context import Tx
from games.contract import Json

_UNAVAILABLE = {
    "full": "This room is full. Try again when someone has left.",
    "playing": "A match is being played in this room. Try again when it ends.",
    "removed": "The host removed you from this game, so you cannot come back to it.",
    "no_watchers": "This room does not allow watchers.",
    "closed": "This room has closed.",
}


def new_room(tx: Tx, game: HostedGame, request: Json) -> RoomSession:
    """With nobody in it, and not yet saved."""
    assert game.spec.room
    seats, listed = request["seats"], request.get("listed", False)
    try:
        terms = complete_terms(game, seats, request.get("terms", {}))
    except InvalidTerm as fault:
        raise invalid({f"terms.{fault.term}": [str(fault)]}) from None
    is_usual = terms == usual_terms(game) and seats <= game.spec.room.max_seats
    return members.open_room(
        tx,
        game,
        "public" if listed else "private",
        seats,
        None if is_usual else terms,
        listed=listed,
    )


def create(tx: Tx, game: HostedGame, player_id: str, request: Json) -> RoomAnswer:
    session = new_room(tx, game, request)
    lock_seating(tx, player_id)
    require_may_sit(tx, player_id)
    take_seat(session, player_id)
    session.save()
    return visits.answer(session, player_id, None)


def take_seat(session: RoomSession, player_id: str) -> None:
    """The caller holds their seating lock, and has found that there is one for them."""
    _require_of_age(session, player_id)
    take_place(session.tx, session.room.game, player_id, session.room.id)
    members.seat(session, player_id)
    with play.end_match_on_malfunction(session):
        seating_of(session).between_hands()


def join(
    tx: Tx, game: HostedGame, player_id: str, room_id: str, invite_code: str | None = None
) -> RoomAnswer:
    """Joining a room that one is already in just gives the room."""
    lock_seating(tx, player_id)
    require_may_sit(tx, player_id)
    lock_for_move(tx, game.spec.id, player_id, room_id)
    session = _reach(tx, game, player_id, room_id, invite_code)
    if reason := why_no_seat(session, player_id):
        raise unavailable(reason)
    if member := session.room.member(player_id):
        session.note_heard(member)
    else:
        take_seat(session, player_id)
    stepping.catch_up(session)
    return visits.answer(session, player_id, None)


def watch(
    tx: Tx, game: HostedGame, player_id: str, room_id: str, invite_code: str | None = None
) -> RoomAnswer:
    """Someone who has a seat there just gets the room, and so does an organiser."""
    session = _reach(tx, game, player_id, room_id, invite_code)
    if member := _own_seat(session, player_id):
        session.note_heard(member)
    elif not (session.room.table or player_id in session.organisers):
        if reason := why_no_watching(session, player_id):
            raise unavailable(reason)
        _require_of_age(session, player_id)
        members.start_watching(session, player_id)
    stepping.catch_up(session)
    return visits.answer(session, player_id, None)


def why_no_seat(session: RoomSession, player_id: str) -> str | None:
    room, match = session.room, session.room.running
    if _own_seat(session, player_id):
        return None
    if room.status == "closed":
        return "closed"
    if room.has_removed(player_id):
        return "removed"
    if match and (reason := seating_of(session).why_no_newcomer(match, player_id)):
        return reason
    return "full" if len(room.members) == room.size or _is_blocked(session, player_id) else None


def why_no_watching(session: RoomSession, player_id: str) -> str | None:
    room = session.room
    if room.status == "closed":
        return "closed"
    if not (room.terms and room.terms.watchers):
        return "no_watchers"
    if room.has_removed(player_id):
        return "removed"
    if room.member(player_id) and not _own_seat(session, player_id):
        return "playing"  # Their old seat is still being played.
    full = len(session.watchers) >= MOST_WATCHERS and player_id not in session.watchers
    return "full" if full or _is_blocked(session, player_id) else None


def unavailable(reason: str) -> Problem:
    return Problem("room_unavailable", _UNAVAILABLE[reason], reason=reason)


def _reach(
    tx: Tx, game: HostedGame, player_id: str, room_id: str, invite_code: str | None
) -> RoomSession:
    """Their right to it is read under its lock, which a removal holds too."""
    session = visits.lock_up_to_date(tx, room_id)
    room = session.room
    if invite_code is not None:
        if room.invite_code != invite_code:
            raise not_found("invite")
    elif room.table:
        if member := members.require_reader(session, game, player_id):
            visits.note_visit(session, member)
    elif room.game != game.spec.id or not (
        room.listed or (room.club_id and role_in(tx, room.club_id, player_id))
    ):
        raise not_found("room")
    return session


def _require_of_age(session: RoomSession, player_id: str) -> None:
    if session.room.visibility == "public":
        require_adult(session.tx, player_id)


def _own_seat(session: RoomSession, player_id: str) -> Member | None:
    member = session.room.member(player_id)
    return (
        None
        if session.room.status == "closed" or members.has_taken_another_seat(session, member)
        else member
    )


def _is_blocked(session: RoomSession, player_id: str) -> bool:
    """They are then told just what they would be told if the room were full."""
    return is_blocked_with_any(
        session.tx, player_id, [member.id for member in session.room.members]
    )
