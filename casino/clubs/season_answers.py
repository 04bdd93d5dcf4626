"""A club's seasons as its members get them: the table, and each night's results (G3)."""

from collections import defaultdict
from typing import Annotated

from msgspec import Struct, structs
from sqlalchemy import bindparam, case, func, select

from casino.accounts.clubs import require_role
from casino.accounts.lookup import people_of
from casino.accounts.tournaments import TournamentRow
from casino.clubs.seasons import read_season
from casino.core.clock import optional_timestamp, timestamp
from casino.core.values import Player, Positive, Signed, Timestamp, Whole
from casino.rooms.history import cash_nets
from casino.rooms.season_points import SeasonNightRow, SeasonResultRow, SeasonRow
from casino.storage.context import Tx
from casino.storage.models import AnyRow
from casino.storage.paging import Page, PageOf

MOST_NIGHTS_A_PAGE = 20
"""Each may have hundreds of results."""

Points = Annotated[Positive | None, "Null for a guest, who scores nothing."]


class SeasonSummary(Struct, kw_only=True):
    id: str
    club_id: str
    name: Annotated[str, "Chosen by a player: render it as text, never as markup."]
    started_at: Timestamp
    ended_at: Annotated[Timestamp | None, "Null while it is open."]


class SeasonStanding(Struct, kw_only=True):
    rank: Annotated[Positive, "By points. Those with equal points share the better one."]
    player: Player
    points: Whole
    wins: Annotated[Whole, "Tournaments in which they came first."]
    played: Annotated[Whole, "Tournaments in which they scored."]
    cash_net: Annotated[
        Signed, "In the club's cash games that finished within the season, after any voids."
    ]


class Season(SeasonSummary, kw_only=True):
    nights: Annotated[Whole, "How many tournaments it has scored."]
    standings: Annotated[
        list[SeasonStanding],
        "Everyone who has scored in it or played in one of its cash games, best first.",
    ]


class NightResult(Struct):
    player: Player
    place: Annotated[Positive, "Among any computers too. Those who tie share the better one."]
    prize: Whole
    points: Points


class SeasonNight(Struct, kw_only=True):
    id: Annotated[str, "The match's, or the scheduled tournament's."]
    tournament_id: Annotated[str | None, "Null for a tournament in one room."]
    name: Annotated[str | None, "A scheduled tournament's: render it as text, never as markup."]
    game: str
    finished_at: Timestamp
    results: Annotated[list[NightResult], "Its people, best first."]


class OwnResult(Struct, kw_only=True):
    """For a player's export. They may have been a guest, so it names nothing of the club's."""

    season_id: str
    night_id: str
    game: str
    finished_at: Timestamp
    place: Positive
    prize: Whole
    points: Points


_OF_SEASON = SeasonNightRow.season_id == bindparam("season")
_OF_NIGHT = SeasonResultRow.night_id == SeasonNightRow.id
_COUNT_NIGHTS = select(func.count()).where(_OF_SEASON)
_SCORES = (
    select(
        SeasonResultRow.player_id,
        func.sum(SeasonResultRow.points),
        func.count(case((SeasonResultRow.place == 1, SeasonResultRow.place))),
        func.count(),
    )
    .join(SeasonNightRow, _OF_NIGHT)
    .where(_OF_SEASON, SeasonResultRow.points.is_not(None))
    .group_by(SeasonResultRow.player_id)
)
_RESULTS = select(SeasonResultRow).where(
    SeasonResultRow.night_id.in_(bindparam("nights", expanding=True))
)


def list_seasons(tx: Tx, player_id: str, club_id: str, page: Page) -> PageOf[SeasonSummary]:
    require_role(tx, club_id, player_id)
    query = page.newest_first(select(SeasonRow).filter_by(club_id=club_id), SeasonRow.number)
    return page.of(tx.all(query), _summary, "number")


def show_season(tx: Tx, player_id: str, club_id: str, season_id: str) -> Season:
    require_role(tx, club_id, player_id)
    season = read_season(tx, club_id, season_id)
    return Season(
        **structs.asdict(_summary(season)),
        nights=int(tx.run(_COUNT_NIGHTS, season=season_id).scalar_one()),
        standings=_standings(tx, season),
    )


def list_season_nights(
    tx: Tx, player_id: str, club_id: str, season_id: str, page: Page
) -> PageOf[SeasonNight]:
    require_role(tx, club_id, player_id)
    read_season(tx, club_id, season_id)
    query = (
        select(SeasonNightRow, TournamentRow.id.label("tournament_id"), TournamentRow.name)
        .outerjoin(TournamentRow, TournamentRow.id == SeasonNightRow.id)
        .where(SeasonNightRow.season_id == season_id)
    )
    nights = tx.all(page.newest_first(query, SeasonNightRow.number))
    rows = tx.all(_RESULTS, nights=[each.id for each in nights[: page.limit]])
    people, results = people_of(tx, (row.player_id for row in rows)), defaultdict(list)
    for row in sorted(rows, key=lambda row: (row.place, row.number)):
        results[row.night_id].append(
            NightResult(people[row.player_id], row.place, row.prize, row.points)
        )

    def show(night: AnyRow) -> SeasonNight:
        return SeasonNight(
            id=night.id,
            tournament_id=night.tournament_id,
            name=night.name,
            game=night.game,
            finished_at=timestamp(night.finished_at),
            results=results[night.id],
        )

    return page.of(nights, show, "number")


def list_seasons_started(tx: Tx, player_id: str, page: Page) -> PageOf[SeasonSummary]:
    query = page.newest_first(select(SeasonRow).filter_by(started_by=player_id), SeasonRow.number)
    return page.of(tx.all(query), _summary, "number")


def list_own_results(tx: Tx, player_id: str, page: Page) -> PageOf[OwnResult]:
    night = (SeasonNightRow.season_id, SeasonNightRow.game, SeasonNightRow.finished_at)
    query = (
        select(SeasonResultRow, *night)
        .join(SeasonNightRow, _OF_NIGHT)
        .where(SeasonResultRow.player_id == player_id)
    )

    def show(row: AnyRow) -> OwnResult:
        return OwnResult(
            season_id=row.season_id,
            night_id=row.night_id,
            game=row.game,
            finished_at=timestamp(row.finished_at),
            place=row.place,
            prize=row.prize,
            points=row.points,
        )

    return page.of(tx.all(page.newest_first(query, SeasonResultRow.number)), show, "number")


def _summary(season: AnyRow) -> SeasonSummary:
    return SeasonSummary(
        id=season.id,
        club_id=season.club_id,
        name=season.name,
        started_at=timestamp(season.started_at),
        ended_at=optional_timestamp(season.ended_at),
    )


def _standings(tx: Tx, season: AnyRow) -> list[SeasonStanding]:
    scores = {player_id: score for player_id, *score in tx.all(_SCORES, season=season.id)}
    cash = cash_nets(tx, season.club_id, season.started_at, season.ended_at)
    standings = []
    for player_id, player in people_of(tx, [*scores, *cash]).items():
        points, wins, played = map(int, scores.get(player_id, (0, 0, 0)))
        net = cash.get(player_id, 0)
        standings.append(
            SeasonStanding(
                rank=1, player=player, points=points, wins=wins, played=played, cash_net=net
            )
        )
    standings.sort(key=lambda each: (-each.points, -each.wins, -each.cash_net, each.player.id))
    ranks: dict[int, int] = {}
    for position, each in enumerate(standings, 1):
        each.rank = ranks.setdefault(each.points, position)
    return standings
