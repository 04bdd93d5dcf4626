"""The filters that every audit list, export and report takes."""

import re
from datetime import date
from typing import Any, get_args
from zoneinfo import ZoneInfo

from marshmallow import ValidationError, fields, validate

from casino.api.schemas.fields import Fields, game_filter, identifier
from casino.core.clock import parse_timestamp
from casino.core.periods import zone_named
from casino.core.registry import Registry
from casino.journal.records import FinishedStatus
from games.fields import MAX_SEAT, choice

MOST_TOGETHER = MAX_SEAT + 1


class _Day(fields.Field[date]):
    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> date:
        try:
            if re.fullmatch("[1-8][0-9]{3}-[0-9]{2}-[0-9]{2}", value):
                return date.fromisoformat(value)
        except ValueError:
            pass
        raise ValidationError("Must be a date such as 2026-01-31.")


class Moment(fields.Field[str]):
    """It stays text, since what it means may depend on `tz`."""

    def __init__(self, about: str) -> None:
        about += " Without an offset, it is in `tz`."
        super().__init__(metadata={"description": about, "type": "string", "format": "date-time"})

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> str:
        # An unescaped + in an offset arrives as a space.
        text = value if isinstance(value, str) else ""
        written = re.sub(r"(?<=:\d\d) (?=\d\d:\d\d$)|(?<=\.\d{3}) ", "+", text)
        try:
            parse_timestamp(written)
        except ValueError:
            raise ValidationError("Must be a time such as 2026-01-31T18:00:00Z.") from None
        return written


class _Zone(fields.Field[ZoneInfo]):
    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> ZoneInfo:
        try:
            return zone_named(str(value).replace(" ", "+"))  # An unescaped + arrives as a space.
        except ValueError as fault:
            raise ValidationError(str(fault)) from None


def searchable(about: str, *, least: int = 1) -> fields.String:
    """A name or an id, or part of one."""

    def is_text(value: str) -> None:
        if re.search(r"[\x00\ud800-\udfff]", value):
            raise ValidationError("Must be text.")

    length = validate.Length(least, 200)
    return fields.String(validate=[length, is_text], metadata={"description": about})


class _Players(fields.Field[list[str]]):
    def __init__(self) -> None:
        about = (
            f"Only hands that all of these were dealt into: up to {MOST_TOGETHER} ids or names, "
            "with commas between them. If a name has a comma in it, give its id."
        )
        super().__init__(metadata={"description": about, "type": "string"})

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> list[str]:
        given = [each.strip() for each in value.split(",")]
        if not all(given) or len(given) > MOST_TOGETHER:
            raise ValidationError(f"Must be 1 to {MOST_TOGETHER} names or ids, between commas.")
        return [searchable("").deserialize(each) for each in given]


def filter_fields(games: Registry, *, together: bool = False) -> Fields:
    """`together` adds `players`. Without it that is refused, as by a report on pairs."""
    return {
        "game": game_filter(games, "Only this game's hands."),
        "player": searchable("Only hands that the player with this id or name was in."),
        **({"players": _Players()} if together else {}),
        "match": identifier(
            "Only hands of the match, or the scheduled tournament, with this id.", optional=True
        ),
        "status": choice(
            get_args(FinishedStatus), "A hand that was voided later is `voided`.", optional=True
        ),
        **period_fields("hands that finished"),
    }


def period_fields(things: str) -> Fields:
    day = {"description": f"Only {things} on this day.", "format": "date"}
    return {
        "from": Moment(f"Only {things} at or after this time."),
        "to": Moment(f"Only {things} before this time."),
        "day": _Day(metadata={"type": "string", **day}),
        "tz": zone_field("`day`, `from` and `to`"),
    }


def zone_field(of: str) -> fields.Field[ZoneInfo]:
    about = f"The IANA time zone of {of}. UTC unless given."
    return _Zone(metadata={"type": "string", "description": about})


def excel_field() -> fields.Boolean:
    about = "Start a CSV with a byte-order mark, which Excel needs to read it as UTF-8."
    return fields.Boolean(
        truthy={"true", "True"},
        falsy={"false", "False"},
        error_messages={"invalid": "Must be true or false."},
        metadata={"description": about},
    )
