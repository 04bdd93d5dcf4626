"""A rule-of-thumb order of the 1,326 starting hands."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations

from games.contract import DECK
from games.poker import RANKS

_FIVE, _TEN, _ACE = map(RANKS.index, "5TA")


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
