"""The self-tuning opponent looks for a table at which it wins, as well as for its thresholds.

It tries many tables briefly. At those where it did best it tunes again for longer, and is scored
on deals that played no part in choosing the table.
"""

from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from benchmarks.strength import tuned
from games.holdem.simulation.duplicate import WinRate, win_rate
from games.holdem.simulation.table import Table

DEPTHS, SEATS, ANTES = (10, 30, 100, 1000, 10_000), (2, 3, 6, 9), (0, 0.2)
SIZES = ((0.25, 1), (0.6, 5))
UNEVEN = (1, 0.3, 2, 0.1, 0.6, 3)
"""The stacks, as multiples of the depth."""
TOURNAMENT_DEPTHS = (10, 20, 30, 50, 100)
TOURNAMENTS = {3: (65, 35), 4: (50, 30, 20), 6: (65, 35), 9: (50, 30, 20)}
"""The prizes, by the players who are left. The first two are bubbles."""
LONGER = 4


class Format(NamedTuple):
    is_uneven: bool
    has_prizes: bool

    def __str__(self) -> str:
        return "un" * self.is_uneven + "even" + ", prizes" * self.has_prizes


FORMATS = [Format(uneven, prizes) for prizes in (False, True) for uneven in (False, True)]


class Case(NamedTuple):
    format: Format
    seats: int
    depth: int
    ante: float
    sizes: Sequence[float]

    def __str__(self) -> str:
        sizes = " or ".join(f"{size:g}" for size in self.sizes)
        table = f"{self.format}, {self.seats} seats, {self.depth:,} bb"
        return f"{table}, ante {self.ante:g}, {sizes} pots"


def cases(count: int, seed: int) -> list[Case]:
    """Each depth, size of table, ante and format comes about as often as the others."""
    rng = Random(f"cases {seed}")
    choices = (FORMATS, SEATS, DEPTHS, ANTES, SIZES)
    columns = [rng.sample(list(islice(cycle(each), count)), count) for each in choices]
    found = []
    for case in map(Case._make, zip(*columns, strict=True)):
        if case.format.has_prizes:
            seats = list(TOURNAMENTS)[SEATS.index(case.seats)]
            case = case._replace(seats=seats, depth=TOURNAMENT_DEPTHS[DEPTHS.index(case.depth)])
        found.append(case)
    return list(dict.fromkeys(found))


def play(case: Case, style: str, deals: int, fresh: int, seed: int) -> WinRate:
    prizes = TOURNAMENTS[case.seats] if case.format.has_prizes else None
    stacks = UNEVEN if case.format.is_uneven else (1,)
    table = Table(case.seats, case.depth, case.ante, stacks, prizes)
    return win_rate(tuned.tune(table, style, case.sizes, deals, seed).winnings(fresh, seed))


def search(
    style: str, tables: int, finalists: int, deals: int, fresh: int, seed: int
) -> Iterator[tuple[bool, Case, WinRate]]:
    """Each result as it comes, and whether it is one of the longer ones."""
    with ProcessPoolExecutor() as pool:
        tried, rates = cases(tables, seed), {}
        brief = partial(play, style=style, deals=deals, fresh=fresh, seed=seed)
        for case, rate in zip(tried, pool.map(brief, tried), strict=True):
            rates[case] = rate
            yield False, case, rate
        # In standard errors, or the deepest tables would be chosen for their noise alone.
        tried.sort(key=lambda case: -rates[case].mean / (rates[case].high - rates[case].mean))
        longer = partial(
            play, style=style, deals=LONGER * deals, fresh=LONGER * fresh, seed=seed + 1000
        )
        for case, rate in zip(tried, pool.map(longer, tried[:finalists]), strict=False):
            yield True, case, rate
