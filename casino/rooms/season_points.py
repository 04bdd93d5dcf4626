"""What a club's tournament scores in its season (G3). `casino.clubs` runs and shows seasons.

A night is scored once, as it ends, so a past table does not change as members come and go.
"""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import ForeignKey, Index, UniqueConstraint, bindparam, insert, select
from sqlalchemy.orm import Mapped, mapped_column

from casino.accounts.clubs import ClubMemberRow
from casino.rooms.open_tables import LOBBY_TOPIC
from casino.storage.context import Tx
from casino.storage.models import Model, Serial, partial_index


class SeasonRow(Model):
    """It runs from its start to just before its end. A club's seasons never overlap."""

    __tablename__ = "seasons"
    __table_args__ = (
        Index("seasons_of_club", "club_id", "number"),
        Index("seasons_by_starter", "started_by", "number"),
        partial_index("seasons_one_open", "club_id", where="ended_at IS NULL", unique=True),
    )

    number: Mapped[Serial]
    id: Mapped[str] = mapped_column(unique=True)
    club_id: Mapped[str] = mapped_column(ForeignKey("clubs.id"))
    name: Mapped[str]
    """Stored nowhere else."""
    started_by: Mapped[str | None]
    """Until they are erased."""
    started_at: Mapped[int]
    ended_at: Mapped[int | None]


class SeasonNightRow(Model):
    """It has no foreign keys, nor has a result, since checking one would lock a row out of turn."""

    __tablename__ = "season_nights"
    __table_args__ = (Index("season_nights_of_season", "season_id", "number"),)

    number: Mapped[Serial]
    id: Mapped[str] = mapped_column(unique=True)
    """The id of the match, or of the scheduled tournament."""
    season_id: Mapped[str]
    game: Mapped[str]
    finished_at: Mapped[int]


class SeasonResultRow(Model):
    __tablename__ = "season_results"
    __table_args__ = (
        UniqueConstraint("night_id", "player_id", name="season_results_once"),
        Index("season_results_of_player", "player_id", "number"),
    )

    number: Mapped[Serial]
    night_id: Mapped[str]
    player_id: Mapped[str]
    place: Mapped[int]
    prize: Mapped[int]
    points: Mapped[int | None]
    """Null for a guest."""


class Finisher(NamedTuple):
    player_id: str
    place: int
    prize: int


_LAST_STARTED = (
    select(SeasonRow.id, SeasonRow.ended_at)
    .where(SeasonRow.club_id == bindparam("club"), SeasonRow.started_at <= bindparam("at"))
    .order_by(SeasonRow.number.desc())
    .limit(1)
)
_MEMBERS = select(ClubMemberRow.player_id).where(ClubMemberRow.club_id == bindparam("club"))
_ADD_RESULT = insert(SeasonResultRow)


def score_night(
    tx: Tx, club_id: str, night_id: str, game: str, at: int, finishers: Sequence[Finisher]
) -> None:
    """For a tournament that was played out. `finishers` are its people, each once.

    It goes by the season that was open `at` its end, since a room may catch up later. It takes no
    lock, so the caller may hold a room's.
    """
    season = tx.first(_LAST_STARTED, club=club_id, at=at)
    if season is None or (season.ended_at is not None and season.ended_at <= at):
        return
    if not tx.insert_new(
        SeasonNightRow, id=night_id, season_id=season.id, game=game, finished_at=at
    ):
        return
    members = set(tx.run(_MEMBERS, club=club_id).scalars())
    worst_first = sorted((each.place for each in finishers), reverse=True)
    results = [
        {
            "night_id": night_id,
            **each._asdict(),
            "points": 1 + worst_first.index(each.place) if each.player_id in members else None,
        }
        for each in finishers
    ]
    tx.connection.execute(_ADD_RESULT, results)
    tx.notify(LOBBY_TOPIC)
