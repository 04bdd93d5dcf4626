"""A player's one seat or ticket in each room game (M1), and the games that they have left (T8)."""

from collections.abc import Sequence

from sqlalchemy import bindparam, delete, exists, func, select, update

from casino.accounts.coins import notify_wallets
from casino.accounts.models import EntryRow, PlaceRow, PresenceRow
from casino.core.problems import Problem
from casino.rooms.store import lock_room
from casino.storage.context import Tx
from casino.storage.models import AnyRow

MOST_LEFT_RUNNING = 3
NO_PLACE = ("already_seated", "too_many_games_left")
"""The refusals of `take_place`."""

# A room keeps someone who has left among its members until it has paid them.
_LEFT_RUNNING = select(func.count()).where(
    PresenceRow.player_id == bindparam("player"),
    ~exists().where(
        EntryRow.player_id == PresenceRow.player_id, EntryRow.room_id == PresenceRow.room_id
    ),
    ~exists().where(
        PlaceRow.player_id == PresenceRow.player_id,
        PlaceRow.room_id == PresenceRow.room_id,
        PlaceRow.left_at.is_(None),
    ),
)


def lock_seating(tx: Tx, player_id: str) -> None:
    """Makes a player's sitting down take turns with whatever should keep them from it."""
    tx.lock(f"seating {player_id}")


def take_place(tx: Tx, game_id: str, player_id: str, room_id: str | None) -> None:
    """A seat that the player has left gives way, and cannot be resumed after that (M8)."""
    theirs = {"player_id": player_id, "game": game_id}
    tx.run(delete(PlaceRow).filter_by(**theirs).where(PlaceRow.left_at.is_not(None)))
    if not tx.insert_new(PlaceRow, **theirs, room_id=room_id):
        held = seated_in(tx, game_id, player_id)
        way_out = "Leave your room first." if held else "Cancel your Quick Match ticket first."
        raise Problem("already_seated", way_out, room_id=held)
    if (left := tx.run(_LEFT_RUNNING, player=player_id).one()[0]) >= MOST_LEFT_RUNNING:
        detail = f"You have left {left} games that are still running. Sit down again as they end."
        raise Problem("too_many_games_left", detail)
    notify_wallets(tx, player_id)


def lock_for_move(tx: Tx, game_id: str, player_id: str, to: str | None) -> None:
    """Before `take_place`. The old room frees that place as it settles, with wallets locked."""
    for room_id in sorted(filter(None, {seated_in(tx, game_id, player_id), to})):
        lock_room(tx, room_id)


def seated_in(tx: Tx, game_id: str, player_id: str) -> str | None:
    query = select(PlaceRow.room_id).filter_by(player_id=player_id, game=game_id)
    return tx.run(query).scalar()


def places_in(tx: Tx, room_id: str) -> Sequence[AnyRow]:
    return tx.all(select(PlaceRow).filter_by(room_id=room_id))


def places_of(tx: Tx, player_id: str) -> Sequence[AnyRow]:
    return tx.all(select(PlaceRow).filter_by(player_id=player_id))


def move_place(tx: Tx, game_id: str, player_id: str, room_id: str) -> None:
    tx.run(update(PlaceRow).filter_by(player_id=player_id, game=game_id).values(room_id=room_id))
    notify_wallets(tx, player_id)


def leave_place(tx: Tx, room_id: str, player_id: str) -> None:
    tx.run(update(PlaceRow).filter_by(player_id=player_id, room_id=room_id).values(left_at=tx.now))
    notify_wallets(tx, player_id)


def resume_place(tx: Tx, room_id: str, player_id: str) -> bool:
    """False if they have taken another place since they left this one."""
    theirs = update(PlaceRow).filter_by(player_id=player_id, room_id=room_id)
    notify_wallets(tx, player_id)
    return bool(tx.run(theirs.values(left_at=None)).rowcount)


def free_place(tx: Tx, game_id: str, player_id: str, room_id: str | None) -> None:
    """Only if it is still in that room, or still a ticket."""
    tx.run(delete(PlaceRow).filter_by(player_id=player_id, game=game_id, room_id=room_id))
    notify_wallets(tx, player_id)
