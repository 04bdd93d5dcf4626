"""Makes up what a player might send, from a game's schemas and offers alone."""

from random import Random
from typing import Any

from marshmallow import Schema, fields, validate

from games.checks.fault import Fault
from games.contract import Game, Json


def any_request(schema: type[Schema], rng: Random, given: Json | None = None) -> Json:
    """The required fields, except those that are `given`."""
    wanted = {name: field for name, field in schema().fields.items() if field.required}
    made = {name: _any_value(wanted[name], rng) for name in wanted if name not in (given or {})}
    return {**made, **(given or {})}


def ranges(offer: Json) -> dict[str, tuple[int, int]]:
    """An offer with `min_to` and `max_to` leaves `to` to the player."""
    names = [key.removeprefix("min_") for key in offer if key.startswith("min_")]
    return {name: (offer[f"min_{name}"], offer[f"max_{name}"]) for name in names}


def take(game: Game, offer: Json, rng: Random) -> Json:
    """An action that `offer` allows."""
    chosen = {name: _between(*limits, rng) for name, limits in ranges(offer).items()}
    limits = {f"{end}_{name}" for name in chosen for end in ("min", "max")}
    as_offered = {key: value for key, value in offer.items() if key not in limits}
    return any_request(game.spec.schemas.actions[offer["type"]], rng, as_offered | chosen)


def _between(least: int, most: int, rng: Random) -> int:
    """Mostly the edges and the low end, where the faults and the long hands are."""
    low = rng.randint(least, min(most, 4 * abs(least) + 1))
    return rng.choice([least, least, low, low, rng.randint(least, most), most])


def _any_value(field: "fields.Field[Any]", rng: Random) -> Any:
    for check in field.validators:
        if isinstance(check, validate.OneOf):
            return rng.choice(list(check.choices))
        if isinstance(check, validate.Range) and check.min is not None and check.max is not None:
            return _between(int(check.min), int(check.max), rng)
    if isinstance(field, fields.Boolean):
        return rng.random() < 0.5
    if isinstance(field, fields.Nested):
        return any_request(type(field.schema), rng)
    if isinstance(field, fields.List):
        lengths = [each for each in field.validators if isinstance(each, validate.Length)]
        least = max((each.equal or each.min or 0 for each in lengths), default=0)
        return [_any_value(field.inner, rng) for _ in range(least)]
    raise Fault(f"Give the field {field.name!r} a range or a list of choices.")
