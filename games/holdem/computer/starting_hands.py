"""The 1,326 starting hands from best to worst, and how many of them each position plays."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from games.contract import DECK
from games.poker import CARD_KEYS, RANKS

CARD_BITS = {card: 1 << index for index, card in enumerate(DECK)}
RANK_BITS = {card: 1 << RANKS.index(card[0]) for card in DECK}
_FIVE, _TEN, _ACE = map(RANKS.index, "5TA")

# The share of hands worth opening, by the number of players still to act.
_OPENING = (0.45, 0.56, 0.48, 0.32, 0.24, 0.19)
_OPENING_HEADS_UP = 0.78


class Holding(NamedTuple):
    key: int
    """For the evaluator."""
    bits: int
    """One for each card, to tell quickly whether two holdings clash."""
    ranks: int
    suits: str


def holding(cards: Sequence[str]) -> Holding:
    key = bits = ranks = 0
    for card in cards:
        key += CARD_KEYS[card]
        bits |= CARD_BITS[card]
        ranks |= RANK_BITS[card]
    return Holding(key, bits, ranks, "".join(card[1] for card in cards))


def opening_share(players_behind: int, dealt_in: int) -> float:
    return _OPENING_HEADS_UP if dealt_in == 2 and players_behind else _OPENING[players_behind]


@cache
def best_first() -> list[Holding]:
    return [holding(cards) for cards in sorted(combinations(DECK, 2), key=_score, reverse=True)]


def percentile(cards: Sequence[str]) -> float:
    """The share of starting hands at least this good: 0.005 for aces, 1 for the worst."""
    return _percentiles()[_score(cards)]


@cache
def _percentiles() -> dict[int, float]:
    scores = sorted(map(_score, combinations(DECK, 2)), reverse=True)
    return {score: place / len(scores) for place, score in enumerate(scores, 1)}


def _score(cards: Sequence[str]) -> int:
    """A rule of thumb, in points: high cards first, then the chances of a flush or a straight."""
    first, second = cards
    low, high = sorted((RANKS.index(first[0]), RANKS.index(second[0])))
    if low == high:
        return 310 + 22 * high
    closeness = max(4 - (high - low), 0)
    score = 20 * high + 15 * low + 6 * closeness + 30 * (high == _ACE) + 25 * (low >= _TEN)
    if first[1] == second[1]:
        # Small suited cards are played for their draws, so being close counts for more.
        score += (
            42 + 4 * closeness * min(_ACE - high, 3 * low) + 20 * (high == _ACE and low <= _FIVE)
        )
    return score
