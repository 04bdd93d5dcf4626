"""Creating a private room, and getting into one by its invite (M1, M15)."""

from sqlalchemy import select

from casino.accounts.blocks import kept_apart
from casino.accounts.tokens import Caller
from casino.core.problems import Problem, not_found
from casino.rooms import play, seating, visits
from casino.rooms.answers import show_invite
from casino.rooms.models import RoomRow
from casino.rooms.places import lock_for_move, take_place
from casino.rooms.table import Table
from casino.storage.context import Casino, Tx
from games.contract import Game, Json

_UNAVAILABLE = {
    "full": "This room is full. Try again when someone has left.",
    "playing": "A match is being played in this room. Try again when it ends.",
    "closed": "This room has closed. Ask for another invite.",
}


def create(tx: Tx, game: Game, player: Caller, seats: int) -> Json:
    lock_company(tx, player.id)
    table = seating.open_room(tx, game, "private", seats)
    take_place(tx, game.spec.id, player.id, table.room.id)
    seating.seat(table, player.id, player.name)
    table.save()
    return visits.answer(table, player.id, None)


def preview(casino: Casino, game: Game, player: Caller, code: str) -> Json:
    with casino.read() as tx:
        room_id = _room_id(tx, game, code)
    visits.bring_up_to_date(casino, room_id)
    with casino.read() as tx:
        table = Table.read(tx, room_id)
        if table is None:
            raise not_found("invite")
        _require_welcome(table, player, code)
        return show_invite(table)


def join(tx: Tx, game: Game, player: Caller, code: str) -> Json:
    """Joining a room that one is already in just gives the room."""
    lock_company(tx, player.id)
    room_id = _room_id(tx, game, code)
    lock_for_move(tx, game.spec.id, player.id, room_id)
    table = visits.lock_up_to_date(tx, room_id)
    _require_welcome(table, player, code)
    if member := table.room.member(player.id):
        table.hear(member)
    else:
        take_place(tx, game.spec.id, player.id, table.room.id)
        seating.seat(table, player.id, player.name)
    play.catch_up(table)
    return visits.answer(table, player.id, None)


def lock_company(tx: Tx, player_id: str) -> None:
    """Makes a player's sitting down and blocking take turns, so neither overlooks the other."""
    tx.lock(f"company {player_id}")


def _room_id(tx: Tx, game: Game, code: str) -> str:
    room_id = tx.run(select(RoomRow.id).filter_by(invite_code=code, game=game.spec.id)).scalar()
    if room_id is None:
        raise not_found("invite")
    return str(room_id)


def _require_welcome(table: Table, player: Caller, code: str) -> None:
    room = table.room
    if room.invite_code != code:
        raise not_found("invite")
    member = room.member(player.id)
    if room.status != "closed" and member and not seating.has_moved_on(table, member):
        return
    blocked = kept_apart(table.tx, player.id, [member.id for member in room.members])
    # Someone who is blocked is told just what they would be told if the room were full.
    if blocked or room.status != "lobby" or len(room.members) == room.size:
        reason = {"lobby": "full", "closed": "closed"}.get(room.status, "playing")
        raise Problem("room_unavailable", _UNAVAILABLE[reason], reason=reason)
