"""One recorded hand: its fields checked, and its amounts counted in whole chips."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from games.contract import Json
from games.holdem.phh.notation import MAX_AMOUNT, Entry, parse
from games.holdem.state import MIN_PLAYERS

Amount = int | Decimal

MOST_PLAYERS = 10
MAX_PLACES = 8
"""Digits beyond this are taken for the noise of binary floats, as in 0.30000000000000004."""
UNKNOWN_STACK = Decimal("inf")
_BOTTOMLESS = 10**30
"""Stands in for an unknown stack: more chips than all the bets that a file can hold."""


class Unsupported(Exception):
    """The hand is not one that the dealer can play, or it cannot be settled."""


@dataclass(frozen=True, slots=True)
class History:
    """Lists are in the file's order of players, which are also their seats. Amounts as written."""

    antes: list[Amount]
    trims_antes: bool
    blinds: list[Amount]
    """Straddles too. One below zero is a newcomer's post. Heads-up, both lists are reversed."""
    big_blind: Amount
    min_bet: Amount
    starting_stacks: list[Amount]
    finishing_stacks: list[Amount] | None
    winnings: list[Amount] | None
    """Read only where no finishing stack can be compared."""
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
    if not MIN_PLAYERS <= count <= MOST_PLAYERS:
        raise Unsupported(f"A hand has {MIN_PLAYERS} to {MOST_PLAYERS} players, not {count}.")
    antes = _forced({"antes": []} | table, "antes", count)
    if min(antes) < 0:
        raise Unsupported("The field antes must have none below zero.")
    trims = table.get("ante_trimming_status", False)
    if any(antes) and not isinstance(trims, bool):
        raise Unsupported("The field ante_trimming_status must be true or false.")
    blinds = _forced(table, "blinds_or_straddles", count)
    big = max(0, *blinds[:2])
    min_bet = table.get("min_bet", big)
    if not _is_amount(min_bet):
        raise Unsupported("The field min_bet must be a number.")
    # Someone was dealt in ahead of the blinds, so the big one is further down the list.
    if not big or (min(blinds[:2]) <= 0 and min_bet in blinds[2:]):
        big = max(big, min_bet)
    finishing, winnings = _ending(table, stacks)
    texts = _field(table, "actions")
    if not isinstance(texts, list) or not all(isinstance(text, str) for text in texts):
        raise Unsupported("The field actions must be a list of strings.")
    actions = [(text, parse(text)) for text in texts]
    played = [*antes, *blinds, big, *stacks, *(entry.amount for _, entry in actions)]
    scale = _scale(played, finishing or winnings)
    history = History(
        antes, bool(trims), blinds, big, min_bet, stacks, finishing, winnings, actions, scale
    )
    if history.chips(big) <= 0 or not any(antes + blinds):
        raise Unsupported("The hand has no big blind, nor a min_bet and other forced bets.")
    if history.chips(max(min(stacks), 0)) == 0:
        raise Unsupported("Every starting stack must be above zero.")
    return history


def _forced(table: Json, name: str, count: int) -> list[Amount]:
    """Writers leave out zeros at the end, or write some for empty seats."""
    amounts = _amounts(table, name)
    if any(amounts[count:]):
        raise Unsupported(f"The field {name} has amounts for more than the {count} players.")
    return (amounts + [0] * count)[:count]


def _ending(table: Json, stacks: list[Amount]) -> tuple[list[Amount] | None, list[Amount] | None]:
    """The finishing stacks, or else the winnings."""
    count = len(stacks)
    if "finishing_stacks" in table:
        finishing = _amounts(table, "finishing_stacks", unknown=True)
        if len(finishing) != count:
            raise Unsupported(f"The field finishing_stacks must have {count} stacks.")
        if any(UNKNOWN_STACK not in pair for pair in zip(stacks, finishing, strict=True)):
            return finishing, None
    if "winnings" not in table:
        return None, None
    winnings = _amounts(table, "winnings")
    if len(winnings) != count:
        raise Unsupported(f"The field winnings must have {count} amounts.")
    # Someone wins every hand, so zeros all round mean that the writer did not know.
    return None, winnings if any(winnings) else None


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


def _scale(played: Sequence[Amount], ending: Sequence[Amount] | None) -> int:
    """Whole chips, or cents (finer if need be) where the amounts played are decimals."""
    decimals = [amount for amount in played if isinstance(amount, Decimal)]
    places = max(map(_places, decimals), default=0)
    if places:
        return int(10 ** max(places, 2))
    # `3.00` is money. But where the hand also ends in whole numbers, `3.0` is just three chips.
    written_as_money = any(amount.is_finite() for amount in decimals)
    return 100 if written_as_money and (ending is None or any(map(_places, ending))) else 1


def _places(amount: Amount) -> int:
    if isinstance(amount, int) or not amount.is_finite():
        return 0
    return len(f"{round(amount, MAX_PLACES):f}".partition(".")[2].rstrip("0"))
