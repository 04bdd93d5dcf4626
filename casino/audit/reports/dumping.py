"""Whether bad luck and weak play can explain what people lost to one winner.

A few big pots say little by their results alone: one fair pair in eight splits four all-ins
four to none. So how a pot was played counts too, and so do several people losing to one alike.
docs/reference/reports.md has the method.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from math import comb, exp, log
from typing import Literal, NamedTuple

Sign = Literal["one_sided", "reckless", "needless_folds", "overpaid"]
HONEST_SHARES: dict[Sign, float] = {
    "one_sided": 0.85,
    "reckless": 0.3,
    "needless_folds": 0.05,
    "overpaid": 0.15,
}
"""By sign: the most often that a weak but honest player is taken to show it in a pot."""
FLAG_BELOW = 1e-4
"""Fixed, so that a flag does not come and go with the number of other pairs."""
LEAST_COINS = 2500
_JOINS_GROUP_BELOW = 0.25
"""Somebody who only lost to the same winner is not flagged for the company."""
_LARGEST_GROUP = 50
_PENALTIES = {**dict.fromkeys(HONEST_SHARES, 9), "reckless": 6}
"""A chance is multiplied by its sign's, to allow for trying every sign both alone and in a group.
So 2 / penalty must add up to 1. The sign with least to go on in a few pots pays least."""
_SIGNS_OF: dict[str | None, tuple[Sign, ...]] = {
    "reckless": ("reckless",),
    "needless_fold": ("reckless", "needless_folds"),
    "overpaid": ("reckless", "overpaid"),
}


@dataclass
class PotStats:
    """The pots between a player and one opponent, from the player's side."""

    won: int = 0
    hands: int = 0
    sizes: Counter[int] = field(default_factory=Counter)
    signs: Counter[Sign] = field(default_factory=Counter)
    """The coins in pots where the opponent showed each sign. The player's lapses offset them."""

    def add(self, won: int, lapse: str | None, others_lapse: str | None) -> None:
        size = round(abs(won), 2 - len(str(abs(won))))  # Two figures, so that `sizes` stays small.
        self.won += won
        self.hands += 1
        self.sizes[size] += 1
        if won > 0:
            self.signs["one_sided"] += size
        for sign in _SIGNS_OF.get(others_lapse, ()):
            self.signs[sign] += size
        for sign in _SIGNS_OF.get(lapse, ()):
            self.signs[sign] -= size


class Finding(NamedTuple):
    chance: float
    sign: Sign
    group: int
    """How many losers the chance was worked out over."""

    @property
    def flagged(self) -> bool:
        return self.chance < FLAG_BELOW


def assess_losers(opponents: Mapping[str, PotStats]) -> dict[str, Finding]:
    """Given all of one player's opponents, a finding for each who lost enough to matter."""
    losers = {other: each for other, each in opponents.items() if each.won >= LEAST_COINS}
    found: dict[str, list[Finding]] = {other: [] for other in losers}
    for sign in HONEST_SHARES:
        alone = {other: _log_chance([each], sign) for other, each in losers.items()}
        for other, chance in alone.items():
            found[other].append(_finding(chance, sign, 1))
        odd = [other for other in losers if alone[other] < log(_JOINS_GROUP_BELOW)]
        odd.sort(key=lambda other: (alone[other], other))
        if len(odd) > 1:
            chance, size = _oddest_group([losers[other] for other in odd], len(opponents), sign)
            for other in odd[:size]:
                found[other].append(_finding(chance, sign, size))
    return {other: min(findings) for other, findings in found.items()}


def _finding(log_chance: float, sign: Sign, group: int) -> Finding:
    return Finding(exp(min(log_chance + log(_PENALTIES[sign]), 0)), sign, group)


def _oddest_group(odd: Sequence[PotStats], among: int, sign: Sign) -> tuple[float, int]:
    """A group is picked for looking bad, so it pays for every other that could have been.

    Over all sizes from 2, the shares 1 / (size * (size - 1)) add up to 1.
    """
    return min(
        (_log_chance(odd[:size], sign) + log(comb(among, size) * size * (size - 1)), size)
        for size in range(2, min(len(odd), _LARGEST_GROUP) + 1)
    )


def _log_chance(group: Iterable[PotStats], sign: Sign) -> float:
    """Chernoff's bound on so many coins going this way, if each pot did at the honest rate.

    Unlike a bell curve, it holds for a handful of pots of very different sizes.
    """
    import numpy as np  # Only now, since it would cost every worker 11 MB.

    pots: Counter[int] = Counter()
    coins = 0
    for each in group:
        pots.update(each.sizes)
        coins += each.signs[sign]
    share = HONEST_SHARES[sign]
    if coins <= share * sum(size * count for size, count in pots.items()):
        return 0.0
    sizes, counts = np.array(list(pots.items()), float).T
    tilts = np.geomspace(0.02, 2000, 100)[:, None] / sizes.max()
    expected = np.logaddexp(log(1 - share), log(share) + tilts * sizes) @ counts
    return min(float((expected - tilts[:, 0] * coins).min()), 0.0)
