"""A player's one seat or ticket in each room game (M1). The primary key enforces it."""

from sqlalchemy import delete, select, update

from casino.accounts.models import PlaceRow
from casino.core.problems import Problem
from casino.storage.context import Tx


def take_place(tx: Tx, game_id: str, player_id: str, room_id: str | None) -> None:
    if not tx.insert_new(PlaceRow, player_id=player_id, game=game_id, room_id=room_id):
        held = seated_in(tx, game_id, player_id)
        way_out = (
            "Leave your room first. If you have chips in its match, that must finish too."
            if held
            else "Cancel your Quick Match ticket first."
        )
        raise Problem("already_seated", way_out, room_id=held)


def seated_in(tx: Tx, game_id: str, player_id: str) -> str | None:
    query = select(PlaceRow.room_id).filter_by(player_id=player_id, game=game_id)
    return tx.run(query).scalar()


def move_place(tx: Tx, game_id: str, player_id: str, room_id: str) -> None:
    tx.run(update(PlaceRow).filter_by(player_id=player_id, game=game_id).values(room_id=room_id))


def free_place(tx: Tx, game_id: str, player_id: str) -> None:
    tx.run(delete(PlaceRow).filter_by(player_id=player_id, game=game_id))
