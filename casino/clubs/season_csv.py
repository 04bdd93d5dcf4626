"""A season as a spreadsheet: its table, and then each night's results, newest first."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec import structs

from casino.clubs.season_answers import (
    MOST_NIGHTS_A_PAGE,
    NightResult,
    Season,
    SeasonNight,
    SeasonStanding,
    list_season_nights,
    show_season,
)
from casino.core.cooperation import cooperatively
from casino.core.downloads import Row, as_csv, as_text, csv_headings
from casino.storage.context import Casino
from casino.storage.paging import Page

COLUMNS = (
    *("season", "line", "rank", "player_name", "points", "wins", "played", "cash_net"),
    *("night_name", "finished_at", "game", "place", "prize", "night_points"),
    *("night_id", "player_id"),
)
"""A night's points have a column of their own, so that a sum of either counts nothing twice."""


class SeasonFile(NamedTuple):
    season: Season
    chunks: Iterator[bytes]


def export_season(casino: Casino, player_id: str, club_id: str, season_id: str) -> SeasonFile:
    """The newest nights are read with the table, so one that ends meanwhile is in neither."""
    asked = (player_id, club_id, season_id)
    with casino.snapshot() as tx:
        season = show_season(tx, *asked)
        newest = list_season_nights(tx, *asked, Page(None, MOST_NIGHTS_A_PAGE))

    def chunks() -> Iterator[bytes]:
        named: Row = {"season": as_text(season.name)}
        yield csv_headings(COLUMNS)
        yield as_csv((named | _standing_row(each) for each in season.standings), COLUMNS)
        nights = newest
        while True:
            rows = (_result_row(night, each) for night in nights.items for each in night.results)
            yield as_csv((named | row for row in cooperatively(rows)), COLUMNS)
            if nights.next is None:
                return
            with casino.snapshot() as tx:
                nights = list_season_nights(tx, *asked, Page(int(nights.next), MOST_NIGHTS_A_PAGE))

    return SeasonFile(season, chunks())


def _standing_row(standing: SeasonStanding) -> Row:
    figures: Row = {
        name: cell for name, cell in structs.asdict(standing).items() if name in COLUMNS
    }
    return {"line": "standing", **_player_cells(standing), **figures}


def _result_row(night: SeasonNight, result: NightResult) -> Row:
    return {
        "line": "result",
        **_player_cells(result),
        "night_name": as_text(night.name or ""),
        "finished_at": night.finished_at,
        "game": night.game,
        "place": result.place,
        "prize": result.prize,
        "night_points": result.points,
        "night_id": night.id,
    }


def _player_cells(whose: SeasonStanding | NightResult) -> Row:
    return {"player_name": as_text(whose.player.name), "player_id": whose.player.id}
