"""A room's invite: which room it leads to, and what it shows of that."""

from typing import Annotated

from msgspec import Struct
from sqlalchemy import select

from casino.accounts.lookup import people_of
from casino.core.problems import not_found
from casino.core.registry import HostedGame
from casino.core.values import Player, Whole
from casino.matches.formats.format import Format
from casino.rooms import visits
from casino.rooms.answers import show_terms
from casino.rooms.entering import unavailable, why_no_seat, why_no_watching
from casino.rooms.models import RoomRow
from casino.rooms.session import RoomSession
from casino.storage.context import Casino, Tx


class Invite(Struct, kw_only=True):
    game: str
    room_id: str
    listed: Annotated[bool, "It is public, so only adults may join or watch."]
    club_id: Annotated[str | None, "The club whose table it is. A guest does not join the club."]
    creator: Player | None
    players: list[Player]
    seats: Whole
    buy_in: Whole
    terms: Format
    under_way: Annotated[bool, "A match is running."]
    can_join: bool
    can_watch: bool
    reason: Annotated[str | None, "Why you cannot join, as `room_unavailable` would give it."]


def preview(casino: Casino, game: HostedGame, player_id: str, code: str) -> Invite:
    with casino.read() as tx:
        room_id = room_of(tx, game, code)
    visits.bring_up_to_date(casino, room_id)
    with casino.read() as tx:
        session = RoomSession.read(tx, room_id)
        if session is None or session.room.invite_code != code:
            raise not_found("invite")
        no_seat, no_view = why_no_seat(session, player_id), why_no_watching(session, player_id)
        if no_seat and no_view:
            raise unavailable(no_seat)
        room, people = session.room, people_of(tx, (each.id for each in session.room.members))
        creator = room.member_at(room.creator)
        return Invite(
            game=room.game,
            room_id=room.id,
            listed=room.listed,
            club_id=room.club_id,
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


def room_of(tx: Tx, game: HostedGame, code: str) -> str:
    room_id = tx.run(select(RoomRow.id).filter_by(invite_code=code, game=game.spec.id)).scalar()
    if room_id is None:
        raise not_found("invite")
    return str(room_id)
