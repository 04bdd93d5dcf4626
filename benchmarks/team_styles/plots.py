"""What the styles share, and the crowds that a team sits among."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import NamedTuple

from benchmarks.dumping import loose_passive
from games.contract import Json, View
from games.holdem.computer import STYLES
from games.holdem.computer.spot import Spot
from games.holdem.simulation.duplicate import strategy
from games.holdem.simulation.opponents import (
    OPPONENTS,
    Strategy,
    always_call,
    tight_aggressive,
)
from games.holdem.starting_hands import percentile
from games.poker import RANKS, strength

FOLD = {"type": "fold"}


class Plot(Spot):
    """A decision as a member of a team sees it."""

    def __init__(self, view: View, partner: int, partners_cards: Sequence[str]) -> None:
        super().__init__(view)
        self.partner, self.partners_cards = partner, partners_cards
        rivals = {each["seat"] for each in self.opponents}
        self.together, self.alone = partner in rivals, rivals == {partner}
        bettor = self.raises[-1].seat if self.raises else None
        self.partner_bet, self.outsider_bet = bettor == partner, bettor not in (None, partner)

    def is_behind(self, starting_rank: Callable[[Sequence[str]], float]) -> bool:
        own, theirs = self.cards, self.partners_cards
        if self.board:
            return strength([*own, *self.board]) < strength([*theirs, *self.board])
        return starting_rank(own) < starting_rank(theirs)


Team = Callable[[Plot, Random], Json]
Maker = Callable[[Random], Strategy]
"""Makes one honest player, who may remember things."""


class Styles(NamedTuple):
    blatant: Mapping[str, Team]
    """They do it in most hands."""
    subtle: Mapping[str, Team]
    honest: Sequence[Maker]


def by_percentile(cards: Sequence[str]) -> float:
    return -percentile(cards)


def by_high_cards(cards: Sequence[str]) -> float:
    low, high = sorted(RANKS.index(card[0]) for card in cards)
    return 200 * (low == high) + 13 * high + low


def grade_of(spot: Spot) -> int:
    """From 0 for nothing to 2 for a good hand."""
    if not spot.board:
        return (percentile(spot.cards) < 0.45) + (percentile(spot.cards) < 0.12)
    own, board = ([RANKS.index(card[0]) for card in each] for each in (spot.cards, spot.board))
    if strength(spot.cards + spot.board) >= strength(["5c", "4d", "3h", "2s", "Ac"]):
        return 2
    paired = [rank for rank in own if rank in board or own[0] == own[1]]
    return bool(paired) + (len(set(paired)) > 1 or max(paired, default=-1) >= max(board))


def is_last(spot: Spot) -> bool:
    return all(spot.order.index(p["seat"]) < spot.order.index(spot.seat) for p in spot.opponents)


# The others at a team's table.


def folds(view: View, rng: Random) -> Json:
    return FOLD


def checks(view: View, rng: Random) -> Json:
    return Spot(view).check_or_fold()


def calls(share: float) -> Strategy:
    return lambda view, rng: (always_call if rng.random() < share else checks)(view, rng)


COMPUTERS = [strategy(style) for style in STYLES]
CROWDS: dict[str, Sequence[Strategy]] = {
    "fold": [checks, calls(0.1)],
    "call": [calls(0.6), loose_passive],
    "computers": COMPUTERS,
    "mixed": [*COMPUTERS[:3], tight_aggressive, loose_passive, calls(0.3), OPPONENTS["overbet"]],
}
