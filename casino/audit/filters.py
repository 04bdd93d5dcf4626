"""Turns what an auditor asked for into what `Search` takes.

A filter that names nothing is refused, since an empty answer would pass for a finding.
"""

from datetime import UTC, date, datetime, time, timedelta, tzinfo
from typing import Annotated, NamedTuple, TypeVar

from sqlalchemy import select

from casino.accounts.models import PlayerRow
from casino.accounts.names import name_key
from casino.core.clock import SECOND, parse_timestamp
from casino.core.problems import invalid
from casino.core.words import isolated
from casino.hands.models import HandRow
from casino.journal.models import IndexRow
from casino.journal.records import FinishedStatus
from casino.storage.context import Tx
from casino.storage.paging import PageOf
from games.contract import Json

T = TypeVar("T")
Warnings = Annotated[list[str], "Sentences to show, such as why nothing can match. Usually empty."]
LookedFor = Annotated[list[str], "In sentences to show. No report clears anybody."]
WouldMiss = Annotated[list[str], "What could have happened without showing here, in sentences."]


class Criteria(NamedTuple):
    """Which hands are wanted. None is any."""

    game: str | None = None
    player: str | None = None
    """An id."""
    match: str | None = None
    """A match's id, or a scheduled tournament's for all its tables."""
    status: FinishedStatus | None = None
    since: int | None = None
    until: int | None = None
    players: tuple[str, ...] = ()
    """The ids of people who must all have been dealt in."""

    @property
    def everyone(self) -> list[str]:
        """Those of `player` and `players`."""
        return list(dict.fromkeys(filter(None, (self.player, *self.players))))

    @property
    def period(self) -> tuple[int, int] | None:
        if self.since is None and self.until is None:
            return None
        return self.since or 0, 2**62 if self.until is None else self.until


class Filters(NamedTuple):
    criteria: Criteria
    zone: tzinfo
    warnings: list[str]


class FilteredPage(PageOf[T]):
    warnings: Warnings


def read_filters(tx: Tx, query: Json) -> Filters:
    game, match, player, warnings = query.get("game"), query.get("match"), query.get("player"), []
    since, until = read_period(query)
    if player is not None and (player := player_named(tx, player)) is None:
        raise invalid({"player": ["No player has that name or id."]})
    if match:
        if (its_game := game_of_match(tx, match)) is None:
            raise invalid({"match": ["No match or tournament has that id."]})
        if game not in (None, its_game):
            warnings.append(f"That match is of {its_game}, not of {game}.")
    players = tuple(dict.fromkeys(_one_of_players(tx, each) for each in query.get("players", ())))
    criteria = Criteria(game, player, match, query.get("status"), since, until, players)
    return Filters(criteria, query.get("tz", UTC), warnings)


def _one_of_players(tx: Tx, id_or_name: str) -> str:
    if (found := player_named(tx, id_or_name)) is None:
        raise invalid({"players": [f"No player has the name or id “{isolated(id_or_name)}”."]})
    return found


def read_period(query: Json) -> tuple[int | None, int | None]:
    """Whichever of `from` and `to` were given, or follow from `day`."""
    zone = query.get("tz", UTC)
    since, until = (
        parse_timestamp(query[end], zone) if end in query else None for end in ("from", "to")
    )
    if since is not None and until is not None and since >= until:
        before, after = "before the end of the period", "after the start of the period"
        raise invalid({"from": [f"Must be {before}."], "to": [f"Must be {after}."]})
    if day := query.get("day"):
        start, end = _bounds_of_day(day, zone)
        since = start if since is None else max(start, since)
        until = end if until is None else min(end, until)
        if since >= until:
            raise invalid({"day": ["Must have some time within the period."]})
    return since, until


def _bounds_of_day(day: date, zone: tzinfo) -> tuple[int, int]:
    """Its first moment and the next day's. Where clocks change, that is not 24 hours."""
    start, end = (datetime.combine(each, time(), zone) for each in (day, day + timedelta(1)))
    return round(start.timestamp()) * SECOND, round(end.timestamp()) * SECOND


def player_named(tx: Tx, id_or_name: str) -> str | None:
    """An id wins, so that nobody can hide behind a name that is another player's id."""
    for theirs in (PlayerRow.id == id_or_name, PlayerRow.name_key == name_key(id_or_name)):
        if found := tx.run(select(PlayerRow.id).where(theirs)).scalar():
            return str(found)
    return None


def game_of_match(tx: Tx, match_id: str) -> str | None:
    """A match that began a moment ago is not sealed yet, but it has a stored hand."""
    for table in (IndexRow, HandRow):
        if found := tx.first(select(table.game).where(table.match_id == match_id).limit(1)):
            return str(found.game)
    return None
