"""The exact value of betting, over the 163,185 hands that the dealer may hold.

Suits matter only to a flush. So count the dealer's four hidden cards by rank (at most 1,820
cases), then move the one hand in each case that would be a flush to where it belongs.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement
from math import comb
from typing import Literal, NamedTuple, get_args

from games.caribbean_stud.rules import (
    FOLD_ANTES,
    Rules,
    Showdown,
    payouts,
    qualifying_strength,
    showdown,
)
from games.contract import DECK
from games.poker import RANKS, strength, strength_of_ranks

Choice = Literal["bet", "fold"]

_CHOOSE = [[comb(left, taken) for taken in range(5)] for left in range(5)]
_HIDDEN_RANKS = list(combinations_with_replacement(range(len(RANKS)), 4))
_HIDDEN_COUNTS = [[(rank, ranks.count(rank)) for rank in set(ranks)] for ranks in _HIDDEN_RANKS]


class Prospects(NamedTuple):
    """What advice and the review both say."""

    dealer_hands: dict[Showdown, int]
    bet_value: Fraction
    """The expected net of betting, in antes."""

    @property
    def best(self) -> Choice:
        return "bet" if self.bet_value > FOLD_ANTES else "fold"

    def value_of(self, choice: Choice) -> Fraction:
        return self.bet_value if choice == "bet" else Fraction(FOLD_ANTES)


def dealer_hands(rules: Rules, player_cards: Sequence[str], up_card: str) -> dict[Showdown, int]:
    """How many of the dealer's possible hands end a bet in each way."""
    player, qualifying = strength(player_cards), qualifying_strength(rules)
    up_rank = RANKS.index(up_card[0])
    unseen = [card for card in DECK if card != up_card and card not in player_cards]
    left = [sum(card[0] == rank for card in unseen) for rank in RANKS]
    left_in_suit = {RANKS.index(card[0]) for card in unseen if card[1] == up_card[1]}

    hands: dict[Showdown, int] = dict.fromkeys(get_args(Showdown), 0)
    for ranks, counts, dealer in zip(
        _HIDDEN_RANKS, _HIDDEN_COUNTS, _strengths(up_rank), strict=True
    ):
        ways = 1
        for rank, count in counts:
            ways *= _CHOOSE[left[rank]][count]
        if len(counts) == 4 and left_in_suit.issuperset(ranks):
            flush = strength_of_ranks((up_rank, *ranks), suited=True)
            hands[showdown(player, flush, qualifying)] += 1
            ways -= 1
        hands[showdown(player, dealer, qualifying)] += ways
    return hands


def prospects(rules: Rules, player_cards: Sequence[str], up_card: str) -> Prospects:
    hands = dealer_hands(rules, player_cards, up_card)
    nets = payouts(rules, strength(player_cards))
    total = sum(hands[end] * sum(nets[end]) for end in hands)
    return Prospects(hands, Fraction(total, sum(hands.values())))


@cache
def _strengths(up_rank: int) -> list[int]:
    """What each of `_HIDDEN_RANKS` makes with the up card, flushes aside; 0 for five of a rank."""
    return [
        strength_of_ranks((up_rank, *ranks)) if ranks.count(up_rank) < 4 else 0
        for ranks in _HIDDEN_RANKS
    ]
