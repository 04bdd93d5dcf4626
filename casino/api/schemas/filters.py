"""The filters that every audit list, export and report takes."""

import re
from datetime import date
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from marshmallow import Schema, ValidationError, fields

from casino.backoffice.bodies import FINISHED
from casino.core.registry import Registry
from casino.core.shapes import Body, Fields, QueryMoment, extend, game_filter, identifier, page_of
from games.fields import choice, many, text

_zone_names = cache(available_timezones)


class _Day(fields.Field[date]):
    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> date:
        try:
            if re.fullmatch("[1-8][0-9]{3}-[0-9]{2}-[0-9]{2}", value):
                return date.fromisoformat(value)
        except ValueError:
            pass
        raise ValidationError("Must be a date such as 2026-01-31.")


class _Zone(fields.Field[ZoneInfo]):
    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> ZoneInfo:
        name = value.replace(" ", "+")  # An unescaped + arrives as a space.
        if name not in _zone_names():
            raise ValidationError("Must be an IANA time zone, such as Europe/London.")
        return ZoneInfo(name)


def searchable(about: str, *, least: int = 1, **more: Any) -> fields.String:
    """A name or an id, or part of one."""

    def check(value: str) -> None:
        if not least <= len(value) <= 200 or re.search(r"[\x00\ud800-\udfff]", value):
            raise ValidationError(f"Must be {least} to 200 characters of text.")

    # In words, since a bound that the released `player` did not have would read as a break.
    spec = {"description": f"{about} At most 200 characters."}
    return fields.String(validate=check, metadata=spec, **more)


def filter_fields(games: Registry) -> Fields:
    return {
        "game": game_filter(games, "Only this game's hands."),
        "player": searchable("Only hands that the player with this id or name was in."),
        "match": identifier("Only hands of the match with this id.", optional=True),
        "status": choice(FINISHED, "A hand that was voided later is `voided`.", optional=True),
        **period_fields("hands that finished"),
    }


def period_fields(things: str) -> Fields:
    day = {"description": f"Only {things} on this day.", "format": "date"}
    return {
        "from": QueryMoment(f"Only {things} at or after this time."),
        "to": QueryMoment(f"Only {things} before this time."),
        "day": _Day(metadata={"type": "string", **day}),
        "tz": zone_field("`day`"),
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


def warnings_field() -> fields.Field[Any]:
    return many(text(), "Why the filters can match nothing, in sentences to show. Usually empty.")


def filtered_page_of(item: Body) -> type[Schema]:
    page = page_of(item)
    return extend(page, page.__name__, warnings=warnings_field())
