"""Creating a private room, and getting into one by its invite, to play or to watch."""

from typing import Annotated

from msgspec import Struct
from sqlalchemy import select

from casino.accounts.blocks import is_blocked_with_any
from casino.accounts.lookup import people_of
from casino.accounts.restrictions import require_may_sit
from casino.accounts.tokens import Caller
from casino.core.problems import Problem, invalid, not_found
from casino.core.registry import HostedGame
from casino.core.values import Player, Whole
from casino.matches.formats.format import Format, InvalidTerm
from casino.matches.terms import complete_terms, usual_terms
from casino.rooms import members, play, visits
from casino.rooms.answers import RoomAnswer, show_terms
from casino.rooms.models import RoomRow
from casino.rooms.places import lock_for_move, take_place
from casino.rooms.room import Member
from casino.rooms.seating import seating_of
from casino.rooms.session import RoomSession
from casino.rooms.watchers import MOST_WATCHERS
from casino.storage.context import Casino, Tx
from games.contract import Json

_UNAVAILABLE = {
    "full": "This room is full. Try again when someone has left.",
    "playing": "A match is being played in this room. Try again when it ends.",
    "removed": "The host removed you from this game, so you cannot come back to it.",
    "no_watchers": "This room does not allow watchers.",
    "closed": "This room has closed. Ask for another invite.",
}


class Invite(Struct, kw_only=True):
    game: str
    room_id: str
    creator: Player | None
    players: list[Player]
    seats: Whole
    buy_in: Whole
    terms: Format
    under_way: Annotated[bool, "A match is running."]
    can_join: bool
    can_watch: bool
    reason: Annotated[str | None, "Why you cannot join, as `room_unavailable` would give it."]


def create(tx: Tx, game: HostedGame, player: Caller, seats: int, asked: Json) -> RoomAnswer:
    assert game.spec.room
    try:
        terms = complete_terms(game, seats, asked)
    except InvalidTerm as fault:
        raise invalid({f"terms.{fault.term}": [str(fault)]}) from None
    is_usual = terms == usual_terms(game) and seats <= game.spec.room.max_seats
    lock_seating(tx, player.id)
    require_may_sit(tx, player.id)
    session = members.open_room(tx, game, "private", seats, None if is_usual else terms)
    take_place(tx, game.spec.id, player.id, session.room.id)
    members.seat(session, player.id)
    session.save()
    return visits.answer(session, player.id, None)


def preview(casino: Casino, game: HostedGame, player: Caller, code: str) -> Invite:
    with casino.read() as tx:
        room_id = _room_id(tx, game, code)
    visits.bring_up_to_date(casino, room_id)
    with casino.read() as tx:
        session = RoomSession.read(tx, room_id)
        if session is None:
            raise not_found("invite")
        _require_code(session, code)
        no_seat, no_view = _why_no_seat(session, player), _why_no_watching(session, player)
        if no_seat and no_view:
            raise _unavailable(no_seat)
        room, people = session.room, people_of(tx, (each.id for each in session.room.members))
        creator = room.member_at(room.creator)
        return Invite(
            game=room.game,
            room_id=room.id,
            creator=people[creator.id] if creator else None,
            players=[people[member.id] for member in room.members],
            seats=room.size,
            buy_in=session.terms.buy_in,
            terms=show_terms(session.terms, session.turn_time),
            under_way=room.running is not None,
            can_join=not no_seat,
            can_watch=not no_view,
            reason=no_seat,
        )


def join(tx: Tx, game: HostedGame, player: Caller, code: str) -> RoomAnswer:
    """Joining a room that one is already in just gives the room."""
    lock_seating(tx, player.id)
    require_may_sit(tx, player.id)
    room_id = _room_id(tx, game, code)
    lock_for_move(tx, game.spec.id, player.id, room_id)
    session = visits.lock_up_to_date(tx, room_id)
    _require_code(session, code)
    if reason := _why_no_seat(session, player):
        raise _unavailable(reason)
    if member := session.room.member(player.id):
        session.note_heard(member)
    else:
        take_place(tx, game.spec.id, player.id, session.room.id)
        members.seat(session, player.id)
        with play.end_match_on_malfunction(session):
            seating_of(session).between_hands()
    play.catch_up(session)
    return visits.answer(session, player.id, None)


def watch(tx: Tx, game: HostedGame, player: Caller, code: str) -> RoomAnswer:
    """Someone who has a seat there just gets the room."""
    session = visits.lock_up_to_date(tx, _room_id(tx, game, code))
    _require_code(session, code)
    if member := _own_seat(session, player):
        session.note_heard(member)
    elif reason := _why_no_watching(session, player):
        raise _unavailable(reason)
    else:
        members.start_watching(session, player.id)
    play.catch_up(session)
    return visits.answer(session, player.id, None)


def lock_seating(tx: Tx, player_id: str) -> None:
    """Makes a player's sitting down take turns with whatever should keep them from it."""
    tx.lock(f"seating {player_id}")


def _room_id(tx: Tx, game: HostedGame, code: str) -> str:
    room_id = tx.run(select(RoomRow.id).filter_by(invite_code=code, game=game.spec.id)).scalar()
    if room_id is None:
        raise not_found("invite")
    return str(room_id)


def _require_code(session: RoomSession, code: str) -> None:
    if session.room.invite_code != code:
        raise not_found("invite")


def _unavailable(reason: str) -> Problem:
    return Problem("room_unavailable", _UNAVAILABLE[reason], reason=reason)


def _own_seat(session: RoomSession, player: Caller) -> Member | None:
    member = session.room.member(player.id)
    return (
        None
        if session.room.status == "closed" or members.has_taken_another_seat(session, member)
        else member
    )


def _is_blocked(session: RoomSession, player: Caller) -> bool:
    """They are then told just what they would be told if the room were full."""
    return is_blocked_with_any(
        session.tx, player.id, [member.id for member in session.room.members]
    )


def _why_no_seat(session: RoomSession, player: Caller) -> str | None:
    room, match = session.room, session.room.running
    if _own_seat(session, player):
        return None
    if room.status == "closed":
        return "closed"
    if match and (reason := seating_of(session).why_no_newcomer(match, player.id)):
        return reason
    return "full" if len(room.members) == room.size or _is_blocked(session, player) else None


def _why_no_watching(session: RoomSession, player: Caller) -> str | None:
    room = session.room
    if room.status == "closed":
        return "closed"
    if not (room.terms and room.terms.watchers):
        return "no_watchers"
    if room.running and player.id in room.running.removed:
        return "removed"
    if room.member(player.id) and not _own_seat(session, player):
        return "playing"  # Their old seat is still being played.
    full = len(session.watchers) >= MOST_WATCHERS and player.id not in session.watchers
    return "full" if full or _is_blocked(session, player) else None
