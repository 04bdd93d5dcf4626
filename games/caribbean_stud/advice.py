"""The exact value of betting, over the 163,185 hands that the dealer may hold.

Suits matter only to a flush. So count the dealer's four hidden cards by rank (at most 1,820
cases), then move the one hand in each case that would be a flush to where it belongs.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement
from math import comb
from typing import NamedTuple, get_args

from games.caribbean_stud.rules import Rules, Showdown, payouts, qualifying_strength, showdown
from games.poker import RANKS, strength, strength_of_ranks

_CHOOSE = [[comb(left, taken) for taken in range(5)] for left in range(5)]


class _HiddenRanks(NamedTuple):
    counts: tuple[tuple[int, int], ...]
    """(rank, how many) of the four hidden cards."""
    bits: int
    unsuited: int
    """The strength that they make with the up card, if not all of its suit."""
    suited: int | None
    """And if they are. None where a repeated rank rules that out."""


def dealer_hands(rules: Rules, player_cards: Sequence[str], up_card: str) -> dict[Showdown, int]:
    """How many of the dealer's possible hands end a bet in each way."""
    player, qualifying = strength(player_cards), qualifying_strength(rules)
    unseen = [4] * len(RANKS)
    seen_in_suit = 0
    for card in (*player_cards, up_card):
        rank = RANKS.index(card[0])
        unseen[rank] -= 1
        if card[1] == up_card[1]:
            seen_in_suit |= 1 << rank

    hands: dict[Showdown, int] = dict.fromkeys(get_args(Showdown), 0)
    for counts, bits, unsuited, suited in _hidden_ranks(RANKS.index(up_card[0])):
        ways = 1
        for rank, count in counts:
            ways *= _CHOOSE[unseen[rank]][count]
        if suited is not None and not bits & seen_in_suit:
            hands[showdown(player, suited, qualifying)] += 1
            ways -= 1
        hands[showdown(player, unsuited, qualifying)] += ways
    return hands


def bet_value(rules: Rules, player_cards: Sequence[str], up_card: str) -> Fraction:
    """The expected net of betting, in antes."""
    hands = dealer_hands(rules, player_cards, up_card)
    nets = payouts(rules, strength(player_cards))
    return Fraction(sum(hands[end] * sum(nets[end]) for end in hands), sum(hands.values()))


@cache
def _hidden_ranks(up_rank: int) -> list[_HiddenRanks]:
    cases = []
    for hidden in combinations_with_replacement(range(len(RANKS)), 4):
        if hidden.count(up_rank) == 4:
            continue
        ranks, different = (up_rank, *hidden), set(hidden)
        cases.append(
            _HiddenRanks(
                counts=tuple([(rank, hidden.count(rank)) for rank in different]),
                bits=sum([1 << rank for rank in different]),
                unsuited=strength_of_ranks(ranks),
                suited=strength_of_ranks(ranks, suited=True) if len(set(ranks)) == 5 else None,
            )
        )
    return cases
