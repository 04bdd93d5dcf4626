"""Turns what an auditor asked for into what `Search` takes.

A filter that names nothing is refused, since an empty answer would pass for a finding.
"""

from datetime import UTC, date, datetime, time, timedelta, tzinfo
from typing import NamedTuple

from sqlalchemy import select

from casino.accounts.models import PlayerRow
from casino.accounts.names import name_key
from casino.core.clock import SECOND, parse_timestamp
from casino.core.problems import invalid
from casino.hands.models import HandRow
from casino.journal.models import IndexRow
from casino.storage.context import Tx
from games.contract import Json


class Filters(NamedTuple):
    values: Json
    """Any of `game`, `player` (an id), `match`, `status`, `from` and `to`."""
    zone: tzinfo
    warnings: list[str]


def read_filters(tx: Tx, query: Json) -> Filters:
    values: Json = {name: query[name] for name in ("game", "match", "status") if name in query}
    values |= read_period(query)
    warnings = []
    if "player" in query:
        values["player"] = player_named(tx, query["player"])
        if values["player"] is None:
            raise invalid({"player": ["No player has that name or id."]})
    if "match" in query:
        game = game_of_match(tx, query["match"])
        if game is None:
            raise invalid({"match": ["No match has that id."]})
        if game != query.get("game", game):
            warnings.append(f"That match is of {game}, not of {query['game']}.")
    return Filters(values, query.get("tz", UTC), warnings)


def read_period(query: Json) -> dict[str, int]:
    """Whichever of `from` and `to` were given, or follow from `day`."""
    zone = query.get("tz", UTC)
    ends = query.keys() & {"from", "to"}
    period = {end: parse_timestamp(query[end], zone) for end in ends}
    if len(period) == 2 and period["from"] >= period["to"]:
        raise invalid(
            {
                "from": ["Must be before the end of the period."],
                "to": ["Must be after the start of the period."],
            }
        )
    if "day" in query:
        start, end = bounds_of(query["day"], zone)
        period = {
            "from": max(start, period.get("from", start)),
            "to": min(end, period.get("to", end)),
        }
        if period["from"] >= period["to"]:
            raise invalid({"day": ["Must have some time within the period."]})
    return period


def bounds_of(day: date, zone: tzinfo) -> tuple[int, int]:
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
