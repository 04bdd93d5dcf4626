"""From the book to the table that ships: the average strategy, a byte for each bucket."""

from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numba import njit

from games.contract import DECK
from games.holdem.computer.buckets import BARE_DRAWS, starting_bucket
from games.holdem.computer.cards import bucket_of
from games.holdem.computer.course import is_usual
from games.holdem.computer.situations import menu_of, price_of
from games.holdem.computer.tables import STEPS, mixes, pack
from games.holdem.computer.tilts import STRONG
from games.holdem.starting_hands import percentile
from games.holdem.state import PREFLOP, RIVER
from tools.trainer.book import Book, shape_of

NOISE = 0.05
"""An action taken less often than this is left over from early training."""
HUGE_PRICE = 8
"""A bet of about two pots or more."""
SURE = 0.75
"""Training deals hands independently, which undervalues high cards: they do not block others.
So this share of the hands that it would play before the flop are the best by rule of thumb."""
LEAST_OPENED = 0.1
"""And these are played from any seat while nobody has raised."""


class Tidying(NamedTuple):
    sure_raises: int = 1
    """`SURE` holds against up to so many raises."""
    bluffing: float = 1.0
    """Scales the odds of a bet without a strong hand. Boards that share an entry do not offer the
    same bluffs, and someone who tells them apart would catch the surplus."""
    doubt: float = 0.35
    """A wrong call of a huge bet costs so much that one made less often than this is dropped."""


def export(book: Book, tidying: Tidying) -> bytes:
    lines = np.sort(book.index[book.index.start > 0], order="key")
    names = {
        actions: {tuple(round(steps * p) for p in mix): n for n, mix in enumerate(mixes(actions))}
        for actions, steps in STEPS.items()
    }
    entries = []
    for key, start in zip(lines.key.tolist(), lines.start.tolist(), strict=True):
        sums = _usual(key, played(book, key, start))
        if sums.any():
            sums = _tidied(key, _with_bluffs(key, sums, tidying.bluffing), tidying)
            shares = in_shares(sums, STEPS[len(sums)])
            entries.append((key, bytes(names[len(sums)][tuple(row)] for row in shares.tolist())))
    return pack(entries)


def played(book: Book, key: int, start: int) -> np.ndarray:
    """How much each action was taken from each bucket."""
    actions, buckets = shape_of(key)
    return book.pages[start : start + 2 * actions * buckets].reshape(2, actions, buckets)[1]


def _usual(key: int, sums: np.ndarray) -> np.ndarray:
    street, facing, raises, ways = menu_of(key)
    kept = [True] * (facing + 1) + [is_usual(street, raises, way, ways) for way in range(ways)]
    return sums[kept].astype(np.float64)


def _with_bluffs(key: int, sums: np.ndarray, odds: float) -> np.ndarray:
    street, facing, _, _ = menu_of(key)
    scaled = sums.copy()
    if street > PREFLOP:
        scaled[facing + 1 :, STRONG:] *= odds
    return scaled * (sums.sum(axis=0) / np.maximum(scaled.sum(axis=0), 1e-300))


def _tidied(key: int, sums: np.ndarray, tidying: Tidying) -> np.ndarray:
    """Takes out the stray folds and calls that the luck of training leaves."""
    street, facing, raises, ways = menu_of(key)
    if not facing:
        return sums
    masses = sums.sum(axis=0)
    folds = sums[0] / np.maximum(masses, 1e-300)
    if street == PREFLOP and masses.all():
        for _ in range(2):
            folds = np.median(folds[_NEIGHBOURS], axis=2).mean(axis=1)
        if raises <= tidying.sure_raises and ways:
            order = _best_first()
            sure = max(SURE * masses @ (1 - folds), 0 if raises else LEAST_OPENED * masses.sum())
            folds[order[np.cumsum(masses[order]) <= sure]] = 0
    if raises and price_of(key) >= HUGE_PRICE:
        folds[folds > 1 - tidying.doubt] = 1
        if PREFLOP < street < RIVER:
            folds[BARE_DRAWS] = 1
    # A hand that never stayed in does so as the whole range does.
    stays = sums[1:] + 1e-9 * masses * sums[1:].sum(axis=1, keepdims=True) / masses.sum() + 1e-300
    return np.vstack([folds, (1 - folds) * stays / stays.sum(axis=0)]) * masses


@cache
def _best_first() -> np.ndarray:
    places = {bucket_of(cards, []): percentile(cards) for cards in combinations(DECK, 2)}
    return np.array(sorted(places, key=places.__getitem__))


def _neighbours(bucket: int) -> list[list[int]]:
    """Three lines through a starting hand, each from a worse hand to a better one."""
    row, column = divmod(bucket, 13)
    low, high = sorted((row, column))
    lines = []
    for up, kicker in ((0, 1), (1, 0), (1, 1)) if low < high else [(1, 1)] * 3:
        ends = [(high + way * up, low + way * kicker) for way in (-1, 0, 1)]
        fits = all(0 <= lower <= higher - (low < high) and higher < 13 for higher, lower in ends)
        lines.append([starting_bucket(*end, row > column) if fits else bucket for end in ends])
    return lines


_NEIGHBOURS = np.array([_neighbours(bucket) for bucket in range(169)])


@njit
def in_shares(sums: np.ndarray, steps: int) -> np.ndarray:
    """Each bucket's mix in whole shares. What one is rounded out of, the next is owed."""
    actions, buckets = sums.shape
    shares, owed = np.zeros((buckets, actions), np.int64), np.zeros(actions)
    masses = sums.sum(axis=0)
    known = np.flatnonzero(masses)
    for bucket in range(buckets):
        nearest = known[np.argmin(np.abs(known - bucket))]
        mix = sums[:, nearest] / masses[nearest]
        mix[mix < NOISE] = 0
        mix *= steps / mix.sum()
        wanted = mix + np.clip(owed / masses[nearest], -0.5, 0.5)
        wanted[mix == 0] = -np.inf
        for _ in range(steps):
            shares[bucket, np.argmax(wanted - shares[bucket])] += 1
        owed += (mix - shares[bucket]) * masses[bucket]
    return shares
