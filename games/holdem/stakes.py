"""The blinds and the ante: what a room may choose, and a tournament's usual levels (T1)."""

from typing import Any, NamedTuple

from marshmallow import ValidationError, post_load, validates_schema

from games.contract import Json, Setup
from games.fields import Request, whole

MOST_BLIND = 100_000_000
_BIG_BLINDS = (50, 100, 150, 200, 300, 400, 600, 800, 1200, 1600, 2400, 4000, 6000, 10_000)
LADDER = tuple({"small_blind": big // 2, "big_blind": big, "ante": 0} for big in _BIG_BLINDS)


class Blinds(NamedTuple):
    small: int
    big: int
    ante: int = 0


def blinds_of(setup: Setup) -> Blinds:
    stakes = {**setup.rules, **setup.options}
    return Blinds(stakes["small_blind"], stakes["big_blind"], stakes.get("ante", 0))


class HoldemStakes(Request):
    small_blind = whole("At most the big blind.", least=1, most=MOST_BLIND, suggested=25)
    big_blind = whole(least=1, most=MOST_BLIND, suggested=50)
    ante = whole(
        "From everyone dealt in. At most the big blind.",
        most=MOST_BLIND,
        optional=True,
        suggested=0,
    )

    @validates_schema
    def _within_the_big_blind(self, stakes: Json, **_: Any) -> None:
        big = stakes["big_blind"]
        for name, least in (("small_blind", 1), ("ante", 0)):
            if stakes.get(name, 0) > big:
                raise ValidationError(f"Must be from {least} to the big blind, {big:,}.", name)

    @post_load
    def _with_ante(self, stakes: Json, **_: Any) -> Json:
        return {**stakes, "ante": stakes.get("ante", 0)}
