"""Turns what an auditor asked for into what `Search` takes, and says if it can match nothing."""

from datetime import UTC, date, datetime, time, timedelta, tzinfo
from typing import NamedTuple

from sqlalchemy import select

from casino.accounts.models import PlayerRow
from casino.accounts.names import name_key
from casino.core.clock import SECOND
from casino.hands.models import HandRow
from casino.journal.models import IndexRow
from casino.storage.context import Tx
from games.contract import Json

_LONGEST_QUOTE = 64
_AS_GIVEN = ("game", "match", "status", "from", "to")


class Filters(NamedTuple):
    values: Json
    """Any of `game`, `player` (an id), `match`, `status`, `from` and `to`."""
    zone: tzinfo
    warnings: list[str]


def read_filters(tx: Tx, query: Json) -> Filters:
    values = {name: query[name] for name in _AS_GIVEN if name in query}
    filters = Filters(values, query.get("tz", UTC), [])
    if values.get("from", -(2**62)) >= values.get("to", 2**62):
        filters.warnings.append("The start of the period is not before its end.")
    elif "day" in query:
        start, end = bounds_of(query["day"], filters.zone)
        values["from"] = max(start, values.get("from", start))
        values["to"] = min(end, values.get("to", end))
        if values["from"] >= values["to"]:
            filters.warnings.append(f"{query['day']} is outside the period that was also given.")
    if "player" in query:
        values["player"] = player_named(tx, query["player"]) or ""
        if not values["player"]:
            filters.warnings.append(f"No player has the name or id {_quoted(query['player'])}.")
    if "match" in query:
        game = game_of_match(tx, query["match"])
        if game is None:
            filters.warnings.append(f"No match has the id {_quoted(query['match'])}.")
        elif game != query.get("game", game):
            filters.warnings.append(f"That match is of {game}, not of {query['game']}.")
    return filters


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


def _quoted(text: str) -> str:
    """Cut short, since a download's warnings must fit in a header."""
    shown = text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "\u2026"
    return f"\u201c{shown}\u201d"
