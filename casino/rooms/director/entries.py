"""Keeps a row for each player of a tournament, so that finding theirs reads no tournament."""

from collections.abc import Collection, Iterable, Mapping

from sqlalchemy import bindparam, case, delete, insert, select, union_all, update

from casino.accounts.coins import notify_wallets
from casino.accounts.models import HAS_ENTERED, EntryRow, EntryStatus, PlaceRow
from casino.journal.records import Finish
from casino.storage.context import Tx

_IS_THEIRS = (
    EntryRow.tournament_id == bindparam("tournament"),
    EntryRow.player_id == bindparam("player"),
)
_SET = update(EntryRow).where(*_IS_THEIRS)
_DELETE = delete(EntryRow).where(*_IS_THEIRS)
_ADD = insert(EntryRow)
_AT_A_TABLE = union_all(
    select(PlaceRow.player_id).where(
        PlaceRow.player_id.in_(bindparam("players", expanding=True)),
        PlaceRow.room_id.is_not(None),
        PlaceRow.left_at.is_(None),
    ),
    select(EntryRow.player_id).where(
        EntryRow.player_id.in_(bindparam("entrants", expanding=True)), EntryRow.status == "playing"
    ),
)


def invite(tx: Tx, tournament_id: str, players: Iterable[str]) -> None:
    """To a new tournament, which they may then read and enter."""
    rows = [{"tournament_id": tournament_id, "player_id": e, "status": "invited"} for e in players]
    if rows:
        tx.connection.execute(_ADD, rows)


def register(tx: Tx, tournament_id: str, player_id: str) -> None:
    forget(tx, tournament_id, player_id)
    tx.run(_ADD, tournament_id=tournament_id, player_id=player_id, status="registered")


def forget(tx: Tx, tournament_id: str, player_id: str) -> None:
    tx.run(_DELETE, tournament=tournament_id, player=player_id)
    notify_wallets(tx, player_id)


def set_status(
    tx: Tx, tournament_id: str, status: EntryStatus, rooms: Mapping[str, str | None]
) -> None:
    """`rooms` is by player."""
    for player_id, room_id in rooms.items():
        tx.run(_SET, tournament=tournament_id, player=player_id, status=status, room_id=room_id)
    notify_wallets(tx, *rooms)


def finish(tx: Tx, tournament_id: str, players: Collection[Finish]) -> None:
    """For every row, since one that was rebuilt from the ledger may not know all its players."""
    ending = case((HAS_ENTERED, "finished"), else_="missed")
    tx.run(
        update(EntryRow).filter_by(tournament_id=tournament_id).values(status=ending, room_id=None)
    )
    for each in players:
        if each.place:
            won = {"place": each.place, "prize": each.prize}
            tx.run(_SET, tournament=tournament_id, player=each.player_id, **won)
    notify_wallets(tx, *(each.player_id for each in players))


def at_other_tables(tx: Tx, players: list[str]) -> set[str]:
    """Of those who are about to be seated."""
    return set(tx.run(_AT_A_TABLE, players=players, entrants=players).scalars())
