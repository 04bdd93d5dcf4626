"""Building blocks for schemas, shared by the games and the host so that types stay exact.

Every field is required unless it says `optional=True`.
"""

from collections.abc import Iterable
from typing import Any, TypedDict, Unpack

from marshmallow import EXCLUDE, RAISE, Schema, fields, validate

from games.contract import DECK
from games.field_messages import reword

MAX_COINS = 2**53 - 1
"""The largest whole number that every JSON reader holds exactly."""
MAX_SEAT = 9
_NOT_A_CARD = "Must be written as rank then suit, such as As or Td."


class Request(Schema):
    """Something that a client sends. Unknown fields are refused."""

    class Meta:
        unknown = RAISE

    def on_bind_field(self, field_name: str, field_obj: "fields.Field[Any]") -> None:
        reword(field_obj)


class Shape(Schema):
    """Something that the server sends. Later releases may add fields."""

    class Meta:
        unknown = EXCLUDE


class Options(TypedDict, total=False):
    optional: bool
    nullable: bool
    title: str
    """Its label on a form or on the generic table. Without one, its name is spelt out."""
    suggested: object
    """What a form starts with. The server never fills it in."""


def declared(about: str, options: Options, **metadata: Any) -> dict[str, Any]:
    """The keyword arguments that any marshmallow field takes."""
    metadata |= {key: value for key, value in options.items() if key in ("title", "suggested")}
    return {
        "required": not options.get("optional", False),
        "allow_none": options.get("nullable", False),
        "metadata": {"description": about, **metadata} if about else metadata,
    }


class _Whole(fields.Integer):
    """Takes 61 and 61.0, as JSON Schema does, but not 1.9, "61" or true."""

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> int:
        if type(value) is int or (type(value) is float and value.is_integer()):
            return int(value)
        raise self.make_error("invalid")


class _Flag(fields.Boolean):
    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> bool:
        if isinstance(value, bool):
            return value
        raise self.make_error("invalid")


def whole(
    about: str = "", *, least: int = 0, most: int = MAX_COINS, **options: Unpack[Options]
) -> fields.Integer:
    return _Whole(validate=validate.Range(least, most), **declared(about, options))


def signed(about: str = "", **options: Unpack[Options]) -> fields.Integer:
    return whole(about, least=-MAX_COINS, **options)


def seat(about: str = "", **options: Unpack[Options]) -> fields.Integer:
    field = whole(about, most=MAX_SEAT, **options)
    field.metadata = {**field.metadata, "holds": "seat"}
    return field


def number(about: str = "", **options: Unpack[Options]) -> fields.Float:
    return fields.Float(**declared(about, options))


def flag(about: str = "", **options: Unpack[Options]) -> fields.Boolean:
    return _Flag(**declared(about, options))


def text(about: str = "", **options: Unpack[Options]) -> fields.String:
    return fields.String(**declared(about, options))


def choice(values: Iterable[str], about: str = "", **options: Unpack[Options]) -> fields.String:
    return fields.String(validate=validate.OneOf(list(values)), **declared(about, options))


def card(about: str = "", **options: Unpack[Options]) -> fields.String:
    """Rank then suit, such as `As`."""
    return fields.String(
        validate=lambda value: validate.OneOf(DECK, error=_NOT_A_CARD)(value),
        **declared(about, options, pattern="^[2-9TJQKA][cdhs]$", holds="card"),
    )


def nested(schema: type[Schema], about: str = "", **options: Unpack[Options]) -> fields.Nested:
    return fields.Nested(schema, **declared(about, options))


def many(
    item: "fields.Field[Any] | type[Schema]", about: str = "", **options: Unpack[Options]
) -> "fields.List[Any]":
    return fields.List(nested(item) if isinstance(item, type) else item, **declared(about, options))
