"""Duplicate poker: each deck is played once from every seat, so that the luck of the cards
mostly cancels."""

from collections.abc import Iterator, Sequence
from math import sqrt
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple

from games.holdem import computer
from games.holdem.simulation.opponents import OPPONENTS, Strategy
from games.holdem.simulation.table import Table

MIN_DEALS = 100
"""With fewer, the mean is too far from normal for the interval to mean what it says."""


class Matchup(NamedTuple):
    style: str
    opponent: str
    """One of `OPPONENTS`, or another style. It takes all the other seats."""
    seats: int
    stack: int = 100
    """Everyone's, in big blinds, afresh for each hand."""
    ante: float = 0
    """Everyone's, in big blinds."""


class WinRate(NamedTuple):
    """In big blinds per 100 hands, with a 95% interval."""

    mean: float
    low: float
    high: float


def strategy(name: str) -> Strategy:
    if name in OPPONENTS:
        return OPPONENTS[name]
    style = computer.STYLES[name]
    return lambda view, rng: computer.choose(view, style, rng)


def play_deals(matchup: Matchup, deals: int, seed: int) -> Iterator[float]:
    """For each deck, the big blinds that the style won per hand, over all the seats."""
    table = Table(matchup.seats, matchup.stack, matchup.ante)
    return table.duplicate(strategy(matchup.style), strategy(matchup.opponent), deals, seed)


def win_rate(results: Sequence[float]) -> WinRate:
    """The hands of one deck depend on each other, so the interval counts decks, not hands."""
    mean = 100 * fmean(results)
    margin = 100 * NormalDist().inv_cdf(0.975) * stdev(results) / sqrt(len(results))
    return WinRate(mean, mean - margin, mean + margin)
