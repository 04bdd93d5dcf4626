"""Every change to a club's seasons: starting one, ending it, and erasing a name from it (G3).

Nothing here asks whether the caller may. The caller holds the lock on rosters.
"""

from sqlalchemy import insert, select, union, update

from casino.accounts.clubs import ClubMemberRow
from casino.accounts.names import title_after_erasure
from casino.core.clock import DAY
from casino.core.cooperation import cooperatively
from casino.core.ids import new_id
from casino.core.problems import not_found, slow_down
from casino.rooms.season_points import SeasonNightRow, SeasonResultRow, SeasonRow
from casino.storage.context import Tx
from casino.storage.models import AnyRow
from casino.storage.scrubbing import scrub_after

LONGEST_NAME = 60
MOST_STARTED_A_DAY = 10


def read_season(tx: Tx, club_id: str, season_id: str) -> AnyRow:
    season = tx.first(select(SeasonRow).filter_by(id=season_id, club_id=club_id))
    if season is None:
        raise not_found("season")
    return season


def start(tx: Tx, club_id: str, organiser_id: str, name: str) -> str:
    """Ends the one that is open, and gives the new one's id."""
    end_open_season(tx, club_id)
    latest = _latest(tx, club_id, MOST_STARTED_A_DAY)
    # One that is dated much later was started by a clock that has since gone back.
    recent = [each.started_at for each in latest if abs(tx.now - each.started_at) < DAY]
    if len(recent) == MOST_STARTED_A_DAY:
        raise slow_down("seasons started in a day", min(recent) + DAY - tx.now)
    season_id = new_id(tx.now)
    tx.run(
        insert(SeasonRow),
        id=season_id,
        club_id=club_id,
        name=name,
        started_by=organiser_id,
        started_at=max(tx.now, latest[0].ended_at if latest else 0),
    )
    return season_id


def end(tx: Tx, season: AnyRow) -> None:
    """One that has ended stays as it is."""
    if season.ended_at is None:
        tx.run(update(SeasonRow).filter_by(id=season.id), ended_at=max(tx.now, season.started_at))


def end_open_season(tx: Tx, club_id: str) -> None:
    for season in _latest(tx, club_id, 1):
        end(tx, season)


def erase_from_seasons(tx: Tx, player: AnyRow) -> None:
    """While they are still in their clubs. Their results stay, under their id.

    Their name goes only from seasons that they had to do with.
    """
    theirs = union(
        select(SeasonRow.id).filter_by(started_by=player.id),
        select(SeasonRow.id)
        .join(ClubMemberRow, ClubMemberRow.club_id == SeasonRow.club_id)
        .where(ClubMemberRow.player_id == player.id),
        select(SeasonNightRow.season_id)
        .join(SeasonResultRow, SeasonResultRow.night_id == SeasonNightRow.id)
        .where(SeasonResultRow.player_id == player.id),
    )
    has_changed = False
    for season in cooperatively(tx.all(select(SeasonRow).where(SeasonRow.id.in_(theirs)))):
        name = title_after_erasure(player, season.name, season.started_by, season.started_at)
        if name != season.name:
            tx.run(update(SeasonRow).filter_by(id=season.id), name=name)
            has_changed = True
    tx.run(update(SeasonRow).filter_by(started_by=player.id).values(started_by=None))
    if has_changed:
        scrub_after(tx, SeasonRow)


def _latest(tx: Tx, club_id: str, count: int) -> list[AnyRow]:
    """Newest first."""
    of_club = select(SeasonRow).filter_by(club_id=club_id)
    return list(tx.all(of_club.order_by(SeasonRow.number.desc()).limit(count)))
