"""What becomes of tournaments when a player must go, or a club or a game is closed."""

from collections.abc import Collection
from functools import partial

from sqlalchemy import ColumnElement, func, select, update
from sqlalchemy.orm import aliased

from casino.accounts.models import EntryRow
from casino.accounts.names import title_after_erasure
from casino.accounts.tournaments import IS_UNFINISHED, TournamentRow
from casino.core.cooperation import cooperatively
from casino.rooms.director import entries, notices
from casino.rooms.director.director import Director
from casino.rooms.room import new_invite_code
from casino.rooms.visits import retry_until_caught_up
from casino.storage.context import Casino, Tx
from casino.storage.models import AnyRow
from casino.storage.scrubbing import scrub_after
from casino.tournaments.commands import take_out
from casino.tournaments.visits import lock_up_to_date


def unfinished(tx: Tx, which: ColumnElement[bool]) -> list[str]:
    """In the order that they are locked in."""
    return sorted(tx.run(select(TournamentRow.id).where(which, IS_UNFINISHED)).scalars())


def lock_entered(tx: Tx, player_id: str) -> list[Director]:
    """Those that have yet to start. None is caught up: that could lock wallets out of order."""
    theirs = select(EntryRow.tournament_id).filter_by(player_id=player_id, status="registered")
    return [Director.lock(tx, each) for each in sorted(tx.run(theirs).scalars())]


def withdraw(directors: Collection[Director], player_id: str, why: notices.Withdrawal) -> None:
    """From those that have yet to start."""
    for director in directors:
        if not director.state.level:
            director.move_to_present()
        if take_out(director, player_id):
            director.tell([player_id], notices.withdrawn(why, director.state.terms.buy_in))
        director.save()


def expel(tx: Tx, club_id: str, directors: Collection[Director], player_id: str) -> None:
    """`directors` are the club's. They play out any that has started, and its invite changes."""
    withdraw(directors, player_id, "removed")
    new_codes = {director.row.invite_code: new_invite_code() for director in directors}
    for old, new in new_codes.items():
        tx.run(update(TournamentRow).filter_by(invite_code=old, club_id=club_id), invite_code=new)
    for director in directors:
        if player_id not in director.state.entrants:
            entries.forget(tx, director.state.id, player_id)


def lock_of_club(tx: Tx, club_id: str) -> list[Director]:
    return [Director.lock(tx, each) for each in unfinished(tx, TournamentRow.club_id == club_id)]


def stop_all(casino: Casino, which: ColumnElement[bool], operator_id: str, reason: str) -> None:
    """Each has a transaction of its own, so that wallets are locked in order."""

    def stop(tournament_id: str) -> None:
        with casino.write() as tx:
            lock_up_to_date(tx, tournament_id).stop_for(operator_id, reason)

    while True:  # Catching one up may open next week's.
        with casino.read() as tx:
            found = unfinished(tx, which)
        if not found:
            return
        for each in cooperatively(found):
            retry_until_caught_up(casino, partial(stop, each))


def erase_name(tx: Tx, player: AnyRow) -> None:
    """From the names of those that they organised or played in, which may be named for them."""
    theirs = select(EntryRow.tournament_id).filter_by(player_id=player.id)
    # A weekly tournament's name was written for its first week.
    week = aliased(TournamentRow)
    first_week = select(func.min(week.created_at)).where(
        week.organiser_id == TournamentRow.organiser_id,
        week.first_starts_at == TournamentRow.first_starts_at,
    )
    written_at = func.coalesce(first_week.scalar_subquery(), TournamentRow.created_at).label("at")
    named = select(TournamentRow.id, TournamentRow.name, TournamentRow.organiser_id, written_at)
    for which in (TournamentRow.organiser_id == player.id, TournamentRow.id.in_(theirs)):
        for row in tx.all(named.where(which)):
            left = title_after_erasure(player, row.name, row.organiser_id, row.at)
            if left != row.name:
                tx.run(update(TournamentRow).filter_by(id=row.id), name=left)
                scrub_after(tx, TournamentRow)
