"""Fields and schema combinators that the host's routes share."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, Unpack

from marshmallow import Schema, ValidationError, fields, validate

from casino.accounts.names import LONGEST, SHORTEST, clean_name
from casino.core.ids import ID_PATTERN
from casino.core.registry import HostedGame
from casino.core.schemas import extend, load, pascal
from games.contract import Json
from games.fields import MAX_COINS, Options, choice, declared


class Union:
    """One of several schemas, told apart by the constant field `tag`."""

    def __init__(
        self,
        name: str,
        tag: str,
        variants: Mapping[str, type[Schema]],
        otherwise: type[Schema] | None = None,
    ) -> None:
        self.name = name
        self.tag = tag
        self.variants = variants
        self.otherwise = otherwise
        """In an answer, the shape for any other value of `tag`."""

    def load(self, data: Json) -> Json:
        kind = data.get(self.tag)
        if not isinstance(kind, str) or kind not in self.variants:
            raise ValidationError({self.tag: [f"Must be one of: {', '.join(self.variants)}."]})
        return load(self.variants[kind], data)


class OneOf(fields.Field[Json]):
    def __init__(self, union: Union, about: str = "", **options: Unpack[Options]) -> None:
        super().__init__(**declared(about, options))
        self.union = union

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> Json:
        if not isinstance(value, dict):
            raise ValidationError("Must be an object.")
        return self.union.load(value)


Body = type[Schema] | Union
Fields = dict[str, fields.Field[Any]]


def tagged(
    prefix: str, suffix: str, schemas: Mapping[str, type[Schema]], **shared: "fields.Field[Any]"
) -> Union:
    """A union on `type`, with variants named like Holdem + Fold + Action."""
    variants = {
        kind: extend(schema, prefix + pascal(kind) + suffix, type=choice([kind]), **shared)
        for kind, schema in schemas.items()
    }
    return Union(prefix + suffix, "type", variants)


def title_of(game: HostedGame) -> str:
    """The game's prefix in schema names and operation ids."""
    return pascal(game.spec.id)


def moment(about: str = "", **options: Unpack[Options]) -> fields.String:
    return fields.String(**declared(about, options, format="date-time"))


def matching(
    pattern: str, wanted: str, about: str = "", **options: Unpack[Options]
) -> fields.String:
    def check(value: str) -> None:
        if not re.fullmatch(pattern, value):
            raise ValidationError(f"Must be {wanted}.")

    return fields.String(validate=check, **declared(about, options, pattern=f"^{pattern}$"))


def identifier(about: str = "", **options: Unpack[Options]) -> fields.String:
    return matching(ID_PATTERN, "an id", about, **options)


def words(longest: int, wanted: str, about: str, *, optional: bool = False) -> fields.String:
    """Free text, which says something and which any database can store."""

    def check(value: str) -> None:
        if not value.strip() or "\0" in value:
            raise ValidationError(f"Must be {wanted}.")

    return fields.String(
        required=not optional,
        validate=[validate.Length(1, longest), check],
        metadata={"description": about},
    )


def other_than(values: Iterable[str], about: str) -> fields.String:
    return fields.String(**declared(about, {}, **{"not": {"enum": list(values)}}))


def game_filter(games: Iterable[str], about: str) -> fields.String:
    """Plugins add to the games, so a client may ask for one that its spec lacks."""
    known = list(games)

    def check(value: str) -> None:
        validate.OneOf(known)(value)  # Out of apispec's sight, which would close the list.

    members = [{"type": "string", "enum": known}, {"type": "string"}]
    about += " Any `id` in this server's lobby."
    return fields.String(validate=check, **declared(about, {"optional": True}, anyOf=members))


def hexadecimal(digits: int, about: str = "", **options: Unpack[Options]) -> fields.String:
    return matching(f"[0-9a-fA-F]{{{digits}}}", f"{digits} hex digits", about, **options)


class _Digits(fields.Integer):
    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> int:
        if not re.fullmatch("-?[0-9]{1,20}", value):
            raise ValidationError("Must be a whole number.")
        return int(value)


def query_whole(about: str, least: int = 0, most: int = MAX_COINS, **more: Any) -> fields.Integer:
    """An optional whole number in a query string."""
    return _Digits(validate=validate.Range(least, most), metadata={"description": about}, **more)


class _Name(fields.String):
    def __init__(self, shortest: int, longest: int, **options: Any) -> None:
        super().__init__(validate=validate.Length(shortest, longest), **options)
        self._lengths = (shortest, longest)

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> str:
        try:
            return clean_name(super()._deserialize(value, attr, data, **kwargs), *self._lengths)
        except ValueError as fault:
            raise ValidationError(str(fault)) from None


def new_name(
    about: str, *, required: bool = False, shortest: int = SHORTEST, longest: int = LONGEST
) -> fields.String:
    return _Name(shortest, longest, required=required, metadata={"description": about})
