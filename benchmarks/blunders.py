"""Blunders to plant in real decisions. They are model-labelled: each is a rule about the cards and
the bets, which uses neither the strategy nor the review's estimates."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import combinations
from random import Random
from typing import NamedTuple

from games.contract import DECK, Json, View
from games.holdem.computer import buckets
from games.holdem.computer.cards import draws, index_of, is_unbeaten, standings
from games.holdem.computer.spot import Spot
from games.holdem.starting_hands import percentile
from games.holdem.state import FLOP, PREFLOP, RIVER, TURN

Cards = Sequence[str]


class Blunder(NamedTuple):
    suits: Callable[[Spot], bool]
    """Whether it can be made here."""
    holding: Callable[[Cards, tuple[str, ...]], bool]
    """Whether it is one with these cards, on this board."""
    action: Callable[[Spot], Json]


def _fold(_: Spot) -> Json:
    return {"type": "fold"}


def _all_in(_: Spot) -> Json:
    return {"type": "all_in"}


def _junk(cards: Cards, board: tuple[str, ...]) -> bool:
    """The worst quarter of hands, with no draw."""
    if not board:
        return percentile(cards) > 0.75
    has_draw = len(board) < 5 and draws(board)[index_of(cards)] > buckets.BACKDOOR
    return standings(board)[index_of(cards)] > 0.75 and not has_draw


def _nuts(cards: Cards, board: tuple[str, ...]) -> bool:
    """Where most other hands do not have them too."""
    return is_unbeaten(cards, board) and (standings(board) == 0).mean() < 0.5


def _monster(cards: Cards, board: tuple[str, ...]) -> bool:
    return standings(board)[index_of(cards)] < 0.02


def _is_last_on_the_river(spot: Spot) -> bool:
    acted = {wager.seat for wager in spot.history if wager.street == RIVER}
    return spot.street == RIVER and all(
        player["seat"] in acted and player["bet"] == spot.level for player in spot.opponents
    )


def _faces_half_the_pot(spot: Spot) -> bool:
    return spot.price >= 0.25


BLUNDERS = {
    "Folding when checking is free": Blunder(lambda s: not s.owed, lambda *_: True, _fold),
    "Folding aces or kings before the flop": Blunder(
        lambda s: s.street == PREFLOP and s.owed > 0,
        lambda cards, _: cards[0][0] == cards[1][0] in "AK",
        _fold,
    ),
    "Folding one of the best 2% of hands on the flop or turn": Blunder(
        lambda s: s.street in (FLOP, TURN) and s.owed > 0, _monster, _fold
    ),
    "Folding the nuts on the river": Blunder(
        lambda s: s.street == RIVER and s.owed > 0, _nuts, _fold
    ),
    "Only checking or calling, last on the river with the nuts": Blunder(
        lambda s: _is_last_on_the_river(s) and s.can_raise, _nuts, Spot.check_or_call
    ),
    "Going all-in with junk before the flop": Blunder(
        lambda s: s.street == PREFLOP and s.can_raise, _junk, _all_in
    ),
    "Going all-in for five pots or more with junk, after it": Blunder(
        lambda s: s.street > PREFLOP and s.can_raise and s.depth >= 5 * s.pot, _junk, _all_in
    ),
    "Calling off a stack with junk": Blunder(
        lambda s: s.owed == s.stack >= 20 * s.big_blind, _junk, Spot.check_or_call
    ),
    "Calling half the pot or more with junk on the river": Blunder(
        lambda s: s.street == RIVER and _faces_half_the_pot(s), _junk, Spot.check_or_call
    ),
    "The same on the flop or turn": Blunder(
        lambda s: s.street in (FLOP, TURN) and _faces_half_the_pot(s), _junk, Spot.check_or_call
    ),
}


def planted(blunder: Blunder, view: View, rng: Random) -> tuple[View, Json] | None:
    """The same decision, with other cards if the player's own would not make it a blunder."""
    spot = Spot(view)
    if not blunder.suits(spot):
        return None
    hands = list(combinations((card for card in DECK if card not in spot.board), 2))
    rng.shuffle(hands)
    cards = next((each for each in (spot.cards, *hands) if blunder.holding(each, spot.board)), None)
    if cards is None:
        return None
    seats = [p | {"cards": [*cards]} if p["seat"] == view.seat else p for p in view.table["seats"]]
    dealt = replace(view, table=view.table | {"seats": seats}, cards=[*cards, *spot.board])
    return dealt, blunder.action(spot)
