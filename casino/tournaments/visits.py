"""How a request, or the server, reaches a tournament: its overdue steps come first (M10)."""

from contextlib import suppress

from sqlalchemy import Executable, bindparam, func, select, union_all

from casino.accounts.tournaments import IS_UNFINISHED, TournamentRow
from casino.core.ids import is_tournament_id
from casino.core.problems import not_found
from casino.rooms.director import store
from casino.rooms.director.director import Director
from casino.rooms.models import RoomRow
from casino.rooms.store import tournament_due_at
from casino.rooms.visits import FarBehind, retry_until_caught_up
from casino.storage.context import Casino, Tx

_TIMES: Executable = union_all(
    select(TournamentRow.id, TournamentRow.game, TournamentRow.due_at).where(
        IS_UNFINISHED, TournamentRow.due_at <= bindparam("by")
    ),
    select(RoomRow.tournament_id, func.min(RoomRow.game), func.min(RoomRow.due_at))
    .where(RoomRow.tournament_id.is_not(None), RoomRow.due_at.between(0, bindparam("by")))
    .group_by(RoomRow.tournament_id),
)


def lock_up_to_date(tx: Tx, tournament_id: str) -> Director:
    """Lock it and play its overdue steps. No later refusal undoes them."""
    if not is_tournament_id(tournament_id):
        raise not_found("tournament")
    director = Director.lock(tx, tournament_id)
    is_done = director.catch_up()
    director.save()
    tx.keep()
    if not is_done:
        raise FarBehind
    director.move_to_present()
    return director


def bring_up_to_date(casino: Casino, tournament_id: str) -> None:
    """Most of the time a read shows that there is nothing to do."""
    with casino.read() as tx:
        row = store.read_row(tx, tournament_id)
        stored, limit = store.read_only(row), tx.now + casino.settings.turn_time
        is_sound = stored and (stored.tournament.settled or stored.now <= limit)
        is_due = row.game in casino.games and tournament_due_at(tx, tournament_id, "") <= tx.now
    if is_due or not is_sound:
        retry_until_caught_up(casino, lambda: _step(casino, tournament_id))


def due_times(casino: Casino, by: int) -> list[tuple[int, str]]:
    """When each tournament that has a step due by then has its first, earliest first."""
    with casino.read() as tx:
        rows = tx.all(_TIMES, by=by)
    first: dict[str, int] = {}
    for tournament_id, game, at in rows:
        if game in casino.games:
            first[tournament_id] = min(at, first.get(tournament_id, at))
    return sorted((at, tournament_id) for tournament_id, at in first.items())


def step(casino: Casino, tournament_id: str) -> None:
    """One that is far behind goes on at the next call."""
    with suppress(FarBehind):
        _step(casino, tournament_id)


def _step(casino: Casino, tournament_id: str) -> None:
    with casino.write() as tx:
        lock_up_to_date(tx, tournament_id)
