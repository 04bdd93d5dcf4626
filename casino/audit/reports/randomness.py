"""Tests of whether decks are in uniformly random order.

A deck holds each card once, so its counts are not independent, and the textbook chi-square of a
table would be wrong. Each statistic here is scaled by its exact variance over permutations.

NumPy would cost every worker 11 MB, so it is imported only where it is used.
"""

from collections.abc import Callable
from math import erfc, exp, factorial, fsum, lgamma, log, sqrt
from typing import TYPE_CHECKING, Any, NamedTuple

from games.contract import DECK

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, NDArray

CARDS, RANKS = len(DECK), 13
FLAG_BELOW = 0.001


class DeckCounts:
    """All that the tests need to know, in the same space however many decks there are."""

    def __init__(self) -> None:
        import numpy as np

        self.decks = 0
        self.repeats = 0
        self.places = np.zeros((CARDS, CARDS), np.int64)
        """By position, then card."""
        self.followers = np.zeros((CARDS, CARDS), np.int64)
        """By card, then the next card. The first card follows the last."""

    def add(self, decks: "ArrayLike", repeats: int = 0) -> None:
        """Each deck is 52 indexes into `DECK`."""
        import numpy as np

        cards = np.asarray(decks).reshape(-1, CARDS).astype(np.intp)
        self.decks += len(cards)
        self.repeats += repeats
        for table, cells in (
            (self.places, np.arange(CARDS) * CARDS + cards),
            (self.followers, cards * CARDS + np.roll(cards, -1, axis=1)),
        ):
            table += np.bincount(cells.ravel(), minlength=CARDS**2).reshape(CARDS, CARDS)


class Result(NamedTuple):
    statistic: float
    degrees_of_freedom: int | None
    p_value: float


class Test(NamedTuple):
    name: str
    description: str
    least_hands: int
    """With fewer, its p-value would not mean what it says."""
    run: Callable[[DeckCounts], Result]


def overall_p_value(p_values: list[float]) -> float | None:
    """The smallest, allowing for how many were looked at (Bonferroni)."""
    return min(1.0, min(p_values) * len(p_values)) if p_values else None


def _chi_square(statistic: float, degrees: int) -> Result:
    return Result(float(statistic), degrees, chi_square_tail(float(statistic), degrees))


def _pearson(observed: "NDArray[Any]") -> float:
    expected = observed.mean()
    return float(((observed - expected) ** 2).sum() / expected)


def _card_by_position(counts: DeckCounts) -> Result:
    return _chi_square(_pearson(counts.places) * (CARDS - 1) / CARDS, (CARDS - 1) ** 2)


def _neighbours(counts: DeckCounts) -> Result:
    import numpy as np

    # Two cards cannot each follow the other, so the table's symmetric and skew parts vary unalike.
    chance = 1 / (CARDS - 1)
    excess = counts.followers - counts.decks * chance * (1 - np.eye(CARDS))
    symmetric = ((excess + excess.T) ** 2).sum() / 4 / chance
    skew = ((excess - excess.T) ** 2).sum() / 4 / (chance * CARDS / (CARDS - 2))
    return _chi_square((symmetric + skew) / counts.decks, CARDS**2 - 3 * CARDS + 1)


def _top_rank(counts: DeckCounts) -> Result:
    return _chi_square(_pearson(counts.places[0].reshape(RANKS, -1).sum(axis=1)), RANKS - 1)


def _first_ten(counts: DeckCounts) -> Result:
    without_replacement = (CARDS - 1) / (CARDS - 10)
    return _chi_square(_pearson(counts.places[:10].sum(axis=0)) * without_replacement, CARDS - 1)


def _favourite_place(counts: DeckCounts) -> Result:
    most = int(counts.places.max())
    return Result(most, None, min(1.0, CARDS**2 * binomial_tail(most, counts.decks, 1 / CARDS)))


def _repeated_decks(counts: DeckCounts) -> Result:
    # A deck may repeat one that the filters left out, so allow for any log that could exist.
    any_repeat = counts.decks * 2**53 / factorial(CARDS)
    return Result(counts.repeats, None, any_repeat if counts.repeats else 1.0)


TESTS = (
    Test("card_by_position", "Is every card as likely in every position?", 30, _card_by_position),
    Test("neighbours", "Is every card as likely to follow every other?", 30, _neighbours),
    Test("top_rank", "Is every rank as likely to be dealt first?", 130, _top_rank),
    Test("first_ten_cards", "Is every card as likely to be among the first ten?", 30, _first_ten),
    Test(
        "favourite_place", "Does one card turn up too often in one position?", 2, _favourite_place
    ),
    Test("repeated_decks", "Has a whole deck come up before?", 1, _repeated_decks),
)


def chi_square_tail(statistic: float, degrees: int) -> float:
    """The chance of so much or more. It is summed in logarithms, to keep tiny ones accurate."""
    if statistic <= 0:
        return 1.0
    half, odd = statistic / 2, degrees % 2
    powers = (step + odd / 2 for step in range(degrees // 2))
    total = fsum(exp(power * log(half) - half - lgamma(power + 1)) for power in powers)
    return min(1.0, total + (erfc(sqrt(half)) if odd else 0.0))


def binomial_tail(hits: int, trials: int, chance: float) -> float:
    """The chance of `hits` or more, which must be no fewer than the mean."""
    ways = lgamma(trials + 1) - lgamma(hits + 1) - lgamma(trials - hits + 1)
    term = exp(ways + hits * log(chance) + (trials - hits) * log(1 - chance))
    total = 0.0
    while term > total * 1e-15:
        total += term
        term *= (trials - hits) / (hits + 1) * chance / (1 - chance)
        hits += 1
    return min(1.0, total)
