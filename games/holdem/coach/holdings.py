"""Guesses at what the opponents hold, and at the hands with which they would pay to stay in."""

from collections.abc import Iterator, Mapping
from math import sqrt
from typing import NamedTuple

import numpy as np

from games.holdem.computer.cards import Board, Floats, possible, standings
from games.holdem.computer.prizes import prizes_matter
from games.holdem.computer.ranges import ANY_HAND, rivals_ranges, scaled, share_among_best
from games.holdem.computer.spot import Spot

VERY_STRONG = 0.05
"""The best of all hands on a board, as a share."""
MISREAD = 0.1
"""After the flop, how often an opponent has any two cards whatever their play suggests, and how
often a very strong hand. People bluff and lie in wait where the strategy does not."""
SERIOUS = 0.2
"""The price of a third of the pot. Someone who bets that much may never be bluffing."""
TIGHT = 0.4
"""A tight opponent holds only this share of the hands that their play suggests: the best."""
PREMIUM = 0.045
"""About tens and ace-king. Even a tight opponent makes a first or second raise with these."""
LOOSE = 0.6
"""A loose one holds any two cards, but only this often where a raise is judged. Someone who always
bet any two, and then folded them, would make every bluff pay."""
TIMID = 0.5
"""A timid one calls a raise this share of the times that they should."""
FEARFUL = 0.2
"""Likewise for one who is playing for prizes, and may fold even a keeper."""


class Keepers(NamedTuple):
    """The best of all hands, which are seldom folded."""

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
    keeping: float = 1
    """Scales the share of hands that are keepers."""


def likeliest(spot: Spot) -> Guess:
    read = rivals_ranges(spot, seen=spot.cards)
    if not spot.board:
        return Guess(read)
    others = _best_hands(spot, 1) + _best_hands(spot, VERY_STRONG)
    return Guess({seat: held + MISREAD * (others - 2 * held) for seat, held in read.items()})


def far_off(spot: Spot, guess: Guess, *, raises: bool) -> Iterator[Guess]:
    """The ways in which `guess` might be badly wrong, for judging a raise or another move."""
    anything, loose = _best_hands(spot, 1), LOOSE if raises else 1
    yield Guess({seat: held + loose * (anything - held) for seat, held in guess.ranges.items()})
    yield Guess({seat: _tightened(spot, held) for seat, held in guess.ranges.items()})
    yield guess._replace(calling=TIMID)
    if spot.board and spot.raises and spot.price >= SERIOUS and not raises:
        honest = _best_hands(spot, VERY_STRONG if spot.raises[1:] else KEEPERS_AFTER_THE_FLOP.share)
        yield Guess({**guess.ranges, spot.raises[-1].seat: honest})
    if raises and plays_for_prizes(spot):
        yield guess._replace(calling=FEARFUL, keeping=FEARFUL)


def plays_for_prizes(spot: Spot) -> bool:
    """Whether lasting longer may be worth more than chips. It may if the prizes are unknown."""
    prizes = spot.view.prizes
    return prizes is not None and (not prizes or prizes_matter(prizes, len(spot.paid)))


def staying(guess: Guess, seat: int, board: Board, share: float, size: float) -> Floats:
    """The part of a range that calls a bet of `size` pots: its best `share`, and any keepers."""
    held = guess.ranges[seat]
    keepers = KEEPERS_AFTER_THE_FLOP if board else KEEPERS_BEFORE_THE_FLOP
    kept = guess.keeping * keepers.share * sqrt(keepers.up_to / max(size, keepers.up_to))
    is_kept = standings(board) <= max(kept, standings(board).min())
    return np.where(is_kept, held, best_of(held, board, guess.calling * share))


def best_of(held: Floats, board: Board, share: float) -> Floats:
    """The strongest hands of a range, whose weights add up to `share`."""
    return held * share_among_best(held, board, share)


def _tightened(spot: Spot, held: Floats) -> Floats:
    is_early = not spot.board and len(spot.raises) <= 2 and not any(w.all_in for w in spot.raises)
    premium = float(held @ (standings(()) <= PREMIUM)) if is_early else 0
    return scaled(best_of(held, spot.board, max(TIGHT, premium)))


def _best_hands(spot: Spot, share: float) -> Floats:
    """A range of that share of all the hands that an opponent could have."""
    return scaled(best_of(scaled(ANY_HAND * possible(spot.board + spot.cards)), spot.board, share))
