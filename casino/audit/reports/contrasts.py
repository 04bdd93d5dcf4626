"""Whether someone does a thing more in one company than in another, comparing like with like."""

from collections.abc import Iterable, Sequence
from math import exp, log
from typing import NamedTuple

ODDS = 1.5
"""How many times an honest player's odds of doing a thing may differ between two opponents."""
TIMES, MORE = 3, 0.3
"""The higher rate must be so many times the lower, and so much above it. However many hands
there are, a smaller difference is no sign."""


class Rate(NamedTuple):
    yes: int = 0
    of: int = 0

    @property
    def no(self) -> int:
        return self.of - self.yes

    @property
    def opposite(self) -> "Rate":
        return Rate(self.no, self.of)

    @property
    def share(self) -> float:
        return self.yes / self.of if self.of else 0.0


def total(rates: Iterable[Rate]) -> Rate:
    return Rate(*map(sum, zip(Rate(), *rates, strict=True)))


class Contrast(NamedTuple):
    """One player in one situation, seen in both companies. `low` is suspected of being lower."""

    low: Rate
    high: Rate


def comparable(contrasts: Iterable[Contrast]) -> list[Contrast]:
    """Those in which the thing was ever done. The others would only water a difference down."""
    return [c for c in contrasts if c.low.yes + c.high.yes]


def shares(contrasts: Sequence[Contrast]) -> tuple[float, float]:
    """The low and the high rate over one mix of situations, by Mantel and Haenszel's weights."""
    weights = [c.low.of * c.high.of / (c.low.of + c.high.of) for c in contrasts]
    low, high = (
        sum(w * c[side].share for w, c in zip(weights, contrasts, strict=True)) for side in (0, 1)
    )
    return low / (sum(weights) or 1), high / (sum(weights) or 1)


def is_wide(low: float, high: float) -> bool:
    return high >= max(TIMES * low, low + MORE)


def chance_of_gap(contrasts: Sequence[Contrast], odds: float = ODDS) -> float:
    """Of so few in `low`, given each situation's totals and honest `odds` between the companies.

    It is exact, by Fisher's noncentral hypergeometric law, so it holds for a handful of choices.
    """
    if not is_wide(*shares(contrasts)):
        return 1.0
    import numpy as np  # Only now, since it would cost every worker 11 MB.

    fewest = [max(0, c.low.yes + c.high.yes - c.high.of) for c in contrasts]
    seen = sum(c.low.yes for c in contrasts) - sum(fewest)
    chances = np.ones(1)
    for (low, high), least in zip(contrasts, fewest, strict=True):
        yes = low.yes + high.yes
        k = np.arange(least, min(yes, low.of), dtype=float)
        steps = np.log((low.of - k) * (yes - k) / ((k + 1) * (high.of - yes + k + 1) * odds))
        logs = np.concatenate(([0], np.cumsum(steps)))
        law = np.exp(logs - np.logaddexp.reduce(logs))
        chances = np.convolve(chances, law[: seen + 1])[: seen + 1]
    return min(float(chances.sum()), 1.0)


def chance_of_so_few(rate: Rate, honest: float) -> float:
    """Chernoff's bound, if each choice were a yes with the probability `honest`."""
    if not rate.of or rate.share >= honest:
        return 1.0
    sides = (rate.yes, honest), (rate.no, 1 - honest)
    return exp(sum(count * log(share * rate.of / count) for count, share in sides if count))
