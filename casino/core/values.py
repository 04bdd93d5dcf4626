"""The field types that records and answers are built from.

A plain string in `Annotated` describes a field in the spec. Limits go into the JSON Schema, where
`casino verify` and clients see them. Reading does not apply them, so whatever was stored opens.
"""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from casino.core.ids import ID_PATTERN
from games.fields import MAX_COINS, MAX_SEAT


def json_schema(**keywords: Any) -> Meta:
    return Meta(extra_json_schema=keywords)


Whole = Annotated[int, json_schema(minimum=0, maximum=MAX_COINS)]
Positive = Annotated[int, json_schema(minimum=1, maximum=MAX_COINS)]
Signed = Annotated[int, json_schema(minimum=-MAX_COINS, maximum=MAX_COINS)]
Share = Annotated[float, json_schema(minimum=0, maximum=1)]
SeatNumber = Annotated[int, json_schema(minimum=0, maximum=MAX_SEAT)]
Id = Annotated[str, json_schema(pattern=f"^{ID_PATTERN}$")]
Timestamp = Annotated[str, json_schema(format="date-time")]
Card = Annotated[str, json_schema(pattern="^[2-9TJQKA][cdhs]$")]
Hex32 = Annotated[str, json_schema(pattern="^[0-9a-fA-F]{32}$")]
Hex64 = Annotated[str, json_schema(pattern="^[0-9a-fA-F]{64}$")]
SeatKind = Literal["human", "computer"]
Visibility = Literal["private", "public"]


class PlayerName(str):
    """A person's name in an answer. `to_json` stores it empty, so only their account holds it."""

    __slots__ = ()


class Player(Struct):
    id: str
    name: Annotated[PlayerName, "Chosen by the player: render it as text, never as markup."]
