"""The filters that every audit list, export and report takes."""

import re
from datetime import date
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from marshmallow import Schema, ValidationError, fields

from casino.backoffice.bodies import FINISHED
from casino.core.registry import Registry
from casino.core.shapes import Body, Fields, QueryMoment, extend, identifier, page_of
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


def searchable(about: str, **more: Any) -> fields.String:
    """A name or an id, or part of one."""

    def check(value: str) -> None:
        if not 1 <= len(value) <= 200 or re.search(r"[\x00\ud800-\udfff]", value):
            raise ValidationError("Must be 1 to 200 characters of text.")

    spec = {"description": f"{about} From 1 to 200 characters."}
    return fields.String(validate=check, metadata=spec, **more)


def filter_fields(games: Registry) -> Fields:
    day = {"description": "Only hands that finished on this day.", "format": "date"}
    zone = {"description": "The IANA time zone of `day`. UTC unless given."}
    return {
        "game": choice(games, "Only this game's hands.", optional=True),
        "player": searchable("Only hands that the player with this id or name was in."),
        "match": identifier("Only hands of the match with this id.", optional=True),
        "status": choice(FINISHED, "A hand that was voided later is `voided`.", optional=True),
        "from": QueryMoment("Only hands that finished at or after this time."),
        "to": QueryMoment("Only hands that finished before this time."),
        "day": _Day(metadata={"type": "string", **day}),
        "tz": _Zone(metadata={"type": "string", **zone}),
    }


def warnings_field() -> fields.Field[Any]:
    return many(text(), "Why the filters can match nothing, in sentences to show. Usually empty.")


def filtered_page_of(item: Body) -> type[Schema]:
    page = page_of(item)
    return extend(page, page.__name__, warnings=warnings_field())
