"""Guesses at what the opponents hold, and at the hands with which they would pay to stay in."""

from collections.abc import Iterator, Mapping
from functools import cache
from math import sqrt
from typing import NamedTuple

import numpy as np

from games.holdem.computer.cards import HANDS, NUMBERS, Board, Floats, frozen, possible, standings
from games.holdem.computer.ranges import ANY_HAND, rivals_ranges, scaled
from games.holdem.computer.spot import Spot
from games.holdem.computer.starting_hands import percentile

TIGHT = 0.5
"""A tight opponent holds only this share of the hands that their play suggests: the best."""
TIMID = 0.5
"""A timid one calls a raise this share of the times that they should."""


class Keepers(NamedTuple):
    """The best of all hands, which nobody folds."""

    share: float
    up_to: float
    """In pots. Against a larger bet, fewer stay."""


KEEPERS_BEFORE_THE_FLOP = Keepers(0.05, up_to=40)  # about tens and ace-queen
KEEPERS_AFTER_THE_FLOP = Keepers(0.12, up_to=16)  # about top pair


class Guess(NamedTuple):
    ranges: Mapping[int, Floats]
    """By seat, for every opponent who is still in."""
    calling: float = 1
    """Scales how often they call a raise."""


def likeliest(spot: Spot) -> Guess:
    return Guess(rivals_ranges(spot, seen=spot.cards))


def far_off(spot: Spot, guess: Guess) -> Iterator[Guess]:
    """The ways in which `guess` might be badly wrong."""
    yield Guess(dict.fromkeys(guess.ranges, scaled(ANY_HAND * possible(spot.board + spot.cards))))
    yield Guess({s: scaled(best_of(held, spot.board, TIGHT)) for s, held in guess.ranges.items()})
    yield guess._replace(calling=TIMID)


def staying(held: Floats, board: Board, share: float, size: float) -> Floats:
    """The part of a range that calls a bet of `size` pots: its best `share`, and any keepers."""
    keepers = KEEPERS_AFTER_THE_FLOP if board else KEEPERS_BEFORE_THE_FLOP
    kept = keepers.share * sqrt(keepers.up_to / max(size, keepers.up_to))
    return np.where(_standings(board) <= kept, held, best_of(held, board, share))


def best_of(held: Floats, board: Board, share: float) -> Floats:
    """The strongest hands of a range, whose weights add up to `share`."""
    _, level = np.unique(_standings(board), return_inverse=True)
    mass = np.bincount(level, held)
    taken = np.clip(share - (np.cumsum(mass) - mass), 0, mass)
    best: Floats = held * (taken / np.maximum(mass, 1e-30))[level]
    return best


def _standings(board: Board) -> Floats:
    return standings(board) if board else _starting_standings()


@cache
def _starting_standings() -> Floats:
    names = {number: card for card, number in NUMBERS.items()}
    return frozen(np.array([percentile((names[a], names[b])) for a, b in HANDS.tolist()]))
