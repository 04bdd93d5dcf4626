"""How the tests of the shuffle treat fair and biased decks: `python -m benchmarks.shuffles`."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator, default_rng
from numpy.typing import NDArray

from casino.audit.reports.randomness import CARDS, FLAG_BELOW, TESTS, DeckCounts, overall_p_value
from games.contract import DECK

FAIR_TRIALS = {30: 4000, 130: 4000, 2000: 1000}
BIASED_TRIALS = 100
HANDS = (30, 100, 300, 1000, 2000, 5000, 10_000)
_ACES = [number for number, card in enumerate(DECK) if card[0] == "A"]

Decks = NDArray[np.uint8]
Shuffle = Callable[[Generator, int], Decks]


def _in_order(count: int) -> Decks:
    return np.tile(np.arange(CARDS, dtype=np.uint8), (count, 1))


def _swap(decks: Decks, rows: NDArray[np.intp], place: int, others: NDArray[np.intp]) -> None:
    decks[rows, place], decks[rows, others] = decks[rows, others], decks[rows, place]


def fair(rng: Generator, count: int) -> Decks:
    return rng.permuted(_in_order(count), axis=1)


def naive_swap(rng: Generator, count: int) -> Decks:
    """Swaps each card with any card, and not just with a later one."""
    decks = _in_order(count)
    for place in range(CARDS):
        _swap(decks, np.arange(count), place, rng.integers(CARDS, size=count))
    return decks


def off_by_one(rng: Generator, count: int) -> Decks:
    """Never lets a card stay where it is."""
    decks = _in_order(count)
    for place in range(CARDS - 1):
        _swap(decks, np.arange(count), place, rng.integers(place + 1, CARDS, size=count))
    return decks


def ace_on_top(share: float) -> Shuffle:
    def shuffle(rng: Generator, count: int) -> Decks:
        decks = fair(rng, count)
        rows = np.flatnonzero(rng.random(count) < share)
        _swap(decks, rows, 0, (decks[rows] == rng.choice(_ACES, (len(rows), 1))).argmax(axis=1))
        return decks

    return shuffle


def only_cut(rng: Generator, count: int) -> Decks:
    """A tenth of the decks are only cut, which favours no position."""
    decks = fair(rng, count)
    rows = np.flatnonzero(rng.random(count) < 0.1)
    decks[rows] = (np.arange(CARDS) + rng.integers(CARDS, size=(len(rows), 1))) % CARDS
    return decks


BIASED: dict[str, Shuffle] = {
    "The naive swap shuffle": naive_swap,
    "No card stays in its place": off_by_one,
    "An ace on top of 3% of decks": ace_on_top(0.03),
    "An ace on top of 10% of decks": ace_on_top(0.1),
    "10% of decks only cut": only_cut,
}


def p_values(counts: DeckCounts) -> dict[str, float]:
    """Each test's, and under "overall" the report's."""
    found = {t.name: t.run(counts).p_value for t in TESTS if counts.decks >= t.least_hands}
    return {**found, "overall": overall_p_value(list(found.values())) or 0.0}


def trials(shuffle: Shuffle, hands: int, count: int) -> dict[str, NDArray[np.float64]]:
    rng, found = default_rng(hands), []
    for _ in range(count):
        counts = DeckCounts()
        counts.add(shuffle(rng, hands))
        found.append(p_values(counts))
    return {name: np.array([each[name] for each in found]) for name in found[0]}


def main() -> None:
    levels = (0.5, 0.05, 0.01, FLAG_BELOW)
    for hands, count in FAIR_TRIALS.items():
        title = f"{count:,} fair logs of {hands:,} hands: p under"
        print(f"{title:<42}", *(f"{level:>7}" for level in levels))
        for name, found in trials(fair, hands, count).items():
            print(f"  {name:<40}", *(f"{(found < level).mean():>7.2%}" for level in levels))
    print(f"\n{f'Flagged, of {BIASED_TRIALS}, by hands':<32}", *(f"{n:>7,}" for n in HANDS))
    for name, shuffle in BIASED.items():
        found = (trials(shuffle, hands, BIASED_TRIALS)["overall"] for hands in HANDS)
        print(f"{name:<32}", *(f"{(each < FLAG_BELOW).sum():>7}" for each in found), flush=True)


if __name__ == "__main__":
    main()
