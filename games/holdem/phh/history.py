"""One recorded hand: its fields checked, and its amounts counted in whole chips."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from games.contract import Json
from games.holdem.phh.notation import Entry, parse
from games.holdem.state import MAX_PLAYERS, MIN_PLAYERS

Amount = int | Decimal

MAX_AMOUNT = 10**15
MAX_PLACES = 8
"""Digits beyond this are taken for the noise of binary floats, as in 0.30000000000000004."""
UNKNOWN_STACK = Decimal("inf")
_BOTTOMLESS = 10**30
"""Stands in for an unknown stack: more chips than all the bets that a file can hold."""


class Unsupported(Exception):
    """The hand is not one that these tables could have dealt, or it cannot be settled."""


@dataclass(frozen=True, slots=True)
class History:
    """Lists are in the file's order of players, which are also their seats. Amounts as written."""

    small_blind: Amount
    big_blind: Amount
    min_bet: Amount
    starting_stacks: list[Amount]
    finishing_stacks: list[Amount] | None
    actions: list[tuple[str, Entry]]
    scale: int
    """Chips to one of the file's units: 1, or 100 for a game in cents."""

    def chips(self, amount: Amount) -> int:
        if isinstance(amount, int):
            return amount * self.scale
        return _BOTTOMLESS if amount == UNKNOWN_STACK else round(amount * self.scale)

    def amount(self, chips: int) -> Amount:
        """Back in the file's units."""
        if chips > _BOTTOMLESS // 2:
            return UNKNOWN_STACK
        whole, part = divmod(chips, self.scale)
        return Decimal(chips) / self.scale if part else whole


def read_history(table: Json) -> History:
    variant = _field(table, "variant")
    if not isinstance(variant, str):
        raise Unsupported("The field variant must be text, such as 'NT'.")
    if variant != "NT":
        raise Unsupported(f"The variant is {variant[:20]!r}, not no-limit Texas Hold'em ('NT').")
    stacks = _amounts(table, "starting_stacks", unknown=True)
    count = len(stacks)
    if not MIN_PLAYERS <= count <= MAX_PLAYERS:
        raise Unsupported(f"A table seats {MIN_PLAYERS} to {MAX_PLAYERS} players, not {count}.")
    # Writers leave out zeros, so antes may be missing and the blinds may stop after two.
    if "antes" in table and any(_amounts(table, "antes")):
        raise Unsupported("The hand has antes.")
    blinds = _amounts(table, "blinds_or_straddles")
    if any(blinds[2:]):
        raise Unsupported("The hand has a straddle or an extra blind.")
    if len(blinds) < 2 or not 0 <= blinds[0] <= blinds[1]:
        raise Unsupported("The field blinds_or_straddles must begin: small blind, big blind.")
    min_bet = table.get("min_bet", blinds[1])
    if not _is_amount(min_bet):
        raise Unsupported("The field min_bet must be a number.")
    finishing = None
    if "finishing_stacks" in table:
        finishing = _amounts(table, "finishing_stacks", unknown=True)
        if len(finishing) != count:
            raise Unsupported(f"The field finishing_stacks must have {count} stacks.")
    texts = _field(table, "actions")
    if not isinstance(texts, list) or not all(isinstance(text, str) for text in texts):
        raise Unsupported("The field actions must be a list of strings.")
    actions = [(text, parse(text)) for text in texts]
    scale = _scale([*blinds, *stacks, *(entry.amount for _, entry in actions)], finishing)
    history = History(blinds[0], blinds[1], min_bet, stacks, finishing, actions, scale)
    if history.chips(blinds[1]) <= 0:
        raise Unsupported("The hand has no big blind.")
    if history.chips(max(min(stacks), 0)) == 0:
        raise Unsupported("Every starting stack must be above zero.")
    return history


def _field(table: Json, name: str) -> Any:
    if name not in table:
        raise Unsupported(f"The field {name} is missing.")
    return table[name]


def _amounts(table: Json, name: str, *, unknown: bool = False) -> list[Amount]:
    values = _field(table, name)
    if not isinstance(values, list) or not all(
        _is_amount(value) or (unknown and _is_unknown(value)) for value in values
    ):
        raise Unsupported(f"The field {name} must be a list of numbers of at most 15 whole digits.")
    return values


def _is_amount(value: object) -> bool:
    if type(value) is int or (isinstance(value, Decimal) and value.is_finite()):
        return -MAX_AMOUNT < value < MAX_AMOUNT
    return False


def _is_unknown(value: object) -> bool:
    # Comparing an int with a Decimal converts it, in time that grows with the square of its length.
    return isinstance(value, Decimal) and value == UNKNOWN_STACK


def _scale(played: Sequence[Amount], finishing: Sequence[Amount] | None) -> int:
    """Whole chips, or cents (finer if need be) where the amounts played are decimals."""
    decimals = [amount for amount in played if isinstance(amount, Decimal)]
    places = max(map(_places, decimals), default=0)
    if places:
        return int(10 ** max(places, 2))
    # `3.00` is money. But where the hand also ends in whole numbers, `3.0` is just three chips.
    written_as_money = any(amount.is_finite() for amount in decimals)
    return 100 if written_as_money and (finishing is None or any(map(_places, finishing))) else 1


def _places(amount: Amount) -> int:
    if isinstance(amount, int) or not amount.is_finite():
        return 0
    return len(f"{round(amount, MAX_PLACES):f}".partition(".")[2].rstrip("0"))
