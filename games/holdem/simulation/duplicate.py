"""Duplicate poker: each deck is played once from every seat, so that the luck of the cards
mostly cancels."""

from collections.abc import Iterator, Sequence
from math import sqrt
from random import Random
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple

from games.contract import DECK
from games.holdem import computer
from games.holdem.rules import SPEC, Rules
from games.holdem.simulation.opponents import OPPONENTS, Strategy

MIN_DEALS = 100
"""With fewer, the mean is too far from normal for the interval to mean what it says."""


class Matchup(NamedTuple):
    style: str
    opponent: str
    """One of `OPPONENTS`, or another style. It takes all the other seats."""
    seats: int
    stack: int = 100
    """Everyone's, in big blinds, afresh for each hand."""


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
    rules, setup = Rules(), SPEC.setup()
    big_blind = setup.rules["big_blind"]
    stacks = dict.fromkeys(range(matchup.seats), matchup.stack * big_blind)
    hero, villain = strategy(matchup.style), strategy(matchup.opponent)
    # The decks have a stream of their own, so every matchup with this seed gets the same cards.
    shuffler, rng = Random(f"decks {seed}"), Random(f"choices {seed}")
    for _ in range(deals):
        dealt = rules.deal(setup, stacks, shuffler.sample(DECK, len(DECK)), None)
        won = 0
        for seat in stacks:
            step = dealt
            while step.to_act is not None:
                player = hero if step.to_act == seat else villain
                action = player(rules.view(step.state, step.to_act), rng)
                step = rules.act(step.state, step.to_act, action)
            won += rules.view(step.state, seat).stacks[seat] - stacks[seat]
        yield won / big_blind / matchup.seats


def win_rate(results: Sequence[float]) -> WinRate:
    """The hands of one deck depend on each other, so the interval counts decks, not hands."""
    mean = 100 * fmean(results)
    margin = 100 * NormalDist().inv_cdf(0.975) * stdev(results) / sqrt(len(results))
    return WinRate(mean, mean - margin, mean + margin)
