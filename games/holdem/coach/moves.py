"""What the strategy does with a hand, in the few moves that a player tells apart."""

from collections.abc import Mapping
from typing import Literal

from games.holdem import computer
from games.holdem.computer.spot import FOLDS, Spot

Kind = Literal["fold", "check", "call", "bet", "raise"]
Shares = Mapping[int, float]
"""How often each move is made, by `Spot.total_of`."""

LEAST_SHOWN = 0.01
ALIKE = 1.4
"""Raises are shown as one if neither adds more than this many times the other."""
OVERSIZED, LARGE = 3, 2.5
"""A raise is another kind of move if it adds this many times the strategy's largest, and pots."""


def usual_moves(spot: Spot) -> Shares:
    """The most frequent first. A rare size of raise counts towards the nearest common one."""
    chances = computer.chances(spot, computer.STEADY)
    found: dict[int, float] = {}
    for total in sorted(chances, key=lambda total: -chances[total]):
        shown = total
        if total > spot.to_call and (raises := [each for each in found if each > spot.to_call]):
            nearest = min(raises, key=lambda each: _times_apart(spot, each, total))
            if _times_apart(spot, nearest, total) <= ALIKE or chances[total] < LEAST_SHOWN:
                shown = nearest
        found[shown] = found.get(shown, 0) + chances[total]
    common = sorted((t for t in found if found[t] >= LEAST_SHOWN), key=lambda t: -found[t])
    whole = sum(found[total] for total in common)
    return {total: found[total] / whole for total in common}


def kind_of(spot: Spot, total: int) -> Kind:
    if total == FOLDS:
        return "fold"
    if total > spot.to_call:
        return "raise" if spot.level else "bet"
    return "check" if "check" in spot.offers else "call"


def by_kind(spot: Spot, usual: Shares) -> dict[Kind, float]:
    """The most frequent first."""
    found: dict[Kind, float] = {}
    for total, share in usual.items():
        kind = kind_of(spot, total)
        found[kind] = found.get(kind, 0) + share
    return dict(sorted(found.items(), key=lambda each: -each[1]))


def usual_raise(spot: Spot, usual: Shares) -> int | None:
    return next((total for total in usual if total > spot.to_call), None)


def is_oversized(spot: Spot, usual: Shares, total: int) -> bool:
    """Whether the strategy raises here, but only by far less."""
    if total <= spot.to_call or max(usual) <= spot.to_call:
        return False
    return size_in_pots(spot, total) > max(OVERSIZED * size_in_pots(spot, max(usual)), LARGE)


def size_in_pots(spot: Spot, total: int) -> float:
    """What a raise adds, as far as anyone can call it."""
    return max(min(total, spot.depth) - spot.level, 0) / (spot.pot + spot.owed)


def _times_apart(spot: Spot, one: int, other: int) -> float:
    less, more = sorted((one - spot.to_call, other - spot.to_call))
    return more / less
