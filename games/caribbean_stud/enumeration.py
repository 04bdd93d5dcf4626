"""Every deal counted, under the best play. Only this module needs numpy; play never imports it.

Suits matter only to flushes, and no suit is special. So let the up card be a spade, and multiply
by four. All that then matters of the player's hand is its ranks, whether it is a flush, and which
ranks it holds in spades. For each such hand and each up card, count the dealer's hands by rank as
if none were a flush, then move the spade flushes that are still possible to where they belong.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, combinations_with_replacement
from math import comb, prod, sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.caribbean_stud.odds import STRATEGY
from games.caribbean_stud.rules import (
    FOLD_ANTES,
    Rules,
    Showdown,
    bet_antes,
    payouts,
    qualifying_strength,
)
from games.contract import Odds
from games.poker import CATEGORIES, category_of, strength_of_ranks

Counts = NDArray[np.int64]
Ranks = tuple[int, ...]

_RANKS = range(13)
_DEALER_HANDS = comb(46, 4)
# In the order of the dealer's strength, and with the names that the outcome table gives them.
_ENDS: dict[Showdown, str] = {
    "dealer_not_qualified": "dealer_not_qualified",
    "win": "win_{category}",
    "push": "push",
    "lose": "dealer_wins",
}


class Row(NamedTuple):
    net_antes: int
    wagered_antes: int
    deals: int


@dataclass(frozen=True, slots=True)
class OutcomeTable:
    rows: dict[str, Row]
    weakest_bet: int
    """The strength of the weakest hand that is worth a bet against some up card."""
    strongest_fold: int
    """The strength of the strongest hand that is folded against some up card."""

    @property
    def combinations(self) -> int:
        return sum(row.deals for row in self.rows.values())

    @property
    def net_antes(self) -> int:
        return sum(row.deals * row.net_antes for row in self.rows.values())

    def odds(self) -> Odds:
        rows, deals = self.rows.values(), self.combinations
        wagered = sum(row.deals * row.wagered_antes for row in rows)
        # paid - return * wagered = net - (net per ante wagered) * wagered, whose mean is zero.
        rate = self.net_antes / wagered
        squares = sum(row.deals * (row.net_antes - rate * row.wagered_antes) ** 2 for row in rows)
        return Odds(STRATEGY, -self.net_antes / deals, wagered / deals, sqrt(squares / deals))


class _Hands:
    """Five-card sets of ranks, weakest first."""

    def __init__(self, hands: Sequence[Ranks], *, suited: bool) -> None:
        ranked = sorted((strength_of_ranks(hand, suited=suited), hand) for hand in hands)
        self.strengths = np.array([value for value, _ in ranked])
        self.bits = np.array([_bits(hand) for _, hand in ranked])
        self.counts = np.array([[hand.count(rank) for rank in _RANKS] for _, hand in ranked])
        # numpy multiplies float matrices far faster, and is exact on whole numbers this small.
        self._factors = self.counts.astype(np.float64)

    def cards_by_end(self, ways: NDArray[np.float64], player: int, qualifying: int) -> Counts:
        """Given the ways to deal each hand, their cards counted by [end, row of `ways`, rank]."""
        limits = [qualifying, max(player, qualifying), max(player + 1, qualifying)]
        cuts = [0, *self.strengths.searchsorted(limits), None]
        # Row by row: whole matrices would start threads, which crawl on a busy machine.
        sums = [ways[:, None, span] @ self._factors[span] for span in map(slice, cuts, cuts[1:])]
        return np.array(sums, dtype=np.int64)[:, :, 0]


class _Dealer:
    def __init__(self, hands: Sequence[Ranks], qualifying: int) -> None:
        unpaired = [hand for hand in hands if len(set(hand)) == 5]
        self._qualifying = qualifying
        self._all = _Hands(hands, suited=False)
        self._flushes = _Hands(unpaired, suited=True)
        self._flushes_by_rank_alone = _Hands(unpaired, suited=False)
        # By [cards of a rank that the player holds, rank, hand]: the ways to deal it that rank.
        choose = np.array([[comb(4 - held, count) for count in range(5)] for held in range(5)])
        self._ways = choose[:, self._all.counts.T].astype(np.uint16, order="C")

    def hands_by_end(self, ranks: Ranks, player: int, spades: Counts) -> Counts:
        """The dealer's possible hands, counted by [end, the player's spades, the up card]."""
        held = np.array([ranks.count(rank) for rank in _RANKS])
        ways = self._ways[held, _RANKS].prod(axis=0, dtype=np.uint16).astype(np.float64)
        cards = self._all.cards_by_end(ways[None], player, self._qualifying)
        # Each card of a rank that is left is in equally many of those hands.
        by_rank_alone: Counts = cards // np.maximum(4 - held, 1)

        def flushes(hands: _Hands) -> Counts:
            possible = (spades[:, None] & hands.bits) == 0
            return hands.cards_by_end(possible.astype(np.float64), player, self._qualifying)

        return by_rank_alone - flushes(self._flushes_by_rank_alone) + flushes(self._flushes)


def outcome_table(rules: Rules) -> OutcomeTable:
    """How every deal ends, when the player bets just where that is worth more than a fold."""
    hands = [hand for hand in combinations_with_replacement(_RANKS, 5) if hand[0] != hand[4]]
    dealer = _Dealer(hands, qualifying_strength(rules))
    deals: Counter[str] = Counter()
    stakes = {"fold": (FOLD_ANTES, 1)}
    bet, folded = [], []

    for ranks, player, holdings in _player_hands(hands):
        spades = np.array(list(holdings))
        ends = dealer.hands_by_end(ranks, player, spades)
        up_card_is_left = (spades[:, None] >> np.arange(13) & 1) == 0
        situations = 4 * np.array(list(holdings.values()))[:, None] * up_card_is_left

        nets = {end: sum(wagers) for end, wagers in payouts(rules, player).items()}
        value = sum(nets[end] * count for end, count in zip(_ENDS, ends, strict=True))
        bets = situations * (value > FOLD_ANTES * _DEALER_HANDS)
        if folds := int((situations - bets).sum()):
            folded.append(player)
            deals["fold"] += folds * _DEALER_HANDS
        if bets.any():
            bet.append(player)
        for end, count in zip(_ENDS, (ends * bets).sum(axis=(1, 2)), strict=True):
            name = _ENDS[end].format(category=category_of(player))
            deals[name] += int(count)
            stakes[name] = (nets[end], 1 + bet_antes(rules))

    wins = [f"win_{category}" for category in reversed(CATEGORIES)]
    names = [*wins, "dealer_not_qualified", "push", "fold", "dealer_wins"]
    rows = {name: Row(*stakes[name], deals[name]) for name in names}
    return OutcomeTable(rows, weakest_bet=min(bet), strongest_fold=max(folded))


def _player_hands(hands: Sequence[Ranks]) -> Iterator[tuple[Ranks, int, dict[int, int]]]:
    """Each strength's ranks, with how many such hands hold each set of ranks in spades."""
    for ranks in hands:
        counts = Counter(ranks)
        holdings = {
            _bits(spades): prod(comb(3, count - (rank in spades)) for rank, count in counts.items())
            for size in range(len(counts) + 1)
            for spades in combinations(counts, size)
        }
        if len(counts) == 5:
            flushes = {_bits(ranks): 1, 0: 3}
            yield ranks, strength_of_ranks(ranks, suited=True), flushes
            holdings = {bits: ways - flushes.get(bits, 0) for bits, ways in holdings.items()}
        yield ranks, strength_of_ranks(ranks), holdings


def _bits(ranks: Ranks) -> int:
    return sum(1 << rank for rank in set(ranks))
