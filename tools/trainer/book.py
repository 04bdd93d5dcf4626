"""The strategy in training: a page of regrets for each situation that comes up often enough.

A situation begins on the page of a shorter key. Once it has been seen enough, it gets a page of
its own, which starts as a faint copy. So the detail goes where the play is.
"""

from typing import NamedTuple

import numpy as np
from numba import njit

from games.holdem.computer.buckets import BUCKETS
from games.holdem.computer.situations import DETAILS, menu_of, shortened

LINE = np.dtype(
    [("key", np.int64), ("start", np.int64), ("seen", np.float32), ("weight", np.float32)],
    align=True,
)
"""`start` is where the page begins, or 0 without one. `weight` is what it has learnt from."""
INHERITED = 30
"""The visits that a parent's page is worth to a new one."""


class Book(NamedTuple):
    index: np.ndarray
    """Lines, hashed by key."""
    pages: np.ndarray
    """Each is the regrets by action and bucket, and then the sums of the mixes played."""
    used: np.ndarray
    """The end of the last page, and the number of lines."""


def empty_book(lines: int, numbers: int) -> Book:
    return Book(np.zeros(lines, LINE).view(np.recarray), np.zeros(numbers, "f"), np.array([1, 0]))


def page_count(book: Book) -> int:
    return np.count_nonzero(book.index.start)


@njit
def shape_of(key: int) -> tuple[int, int]:
    street, facing, _, ways = menu_of(key)
    return facing + 1 + ways, BUCKETS[street]


@njit
def line_for(book: Book, key: int, visit: float, weight: float) -> int:
    """The line whose page serves `key`. A key earns a page when its visits add up to 1."""
    index, finer = book.index, -1
    for dropped in range(DETAILS + 1):
        at = _find(index, shortened(key, dropped))
        if index[at].start:
            break
        finer = at
    else:
        _open_page(book, finer, shortened(key, DETAILS))
        return finer
    if finer < 0 or not visit:
        return at
    line = index[finer]
    if not line.key:
        line.key = shortened(key, dropped - 1)
        book.used[1] += 1
    line.seen += visit
    if line.seen < 1:
        return at
    size = _open_page(book, finer, line.key)
    line.weight = min(INHERITED * weight, index[at].weight)
    faint = np.float32(line.weight / max(index[at].weight, 1e-30))
    for offset in range(size):
        book.pages[line.start + offset] = faint * book.pages[index[at].start + offset]
    return finer


@njit
def _find(index: np.ndarray, key: int) -> int:
    at = key % 1_000_000_007 * 48_271 % len(index)
    while index[at].key != key and index[at].key:
        at = (at + 1) % len(index)
    return at


@njit
def _open_page(book: Book, at: int, key: int) -> int:
    actions, buckets = shape_of(key)
    size = 2 * actions * buckets
    if book.used[0] + size > len(book.pages) or 2 * book.used[1] > len(book.index):
        raise MemoryError("The book is full. Ask for more visits before a page is opened.")
    book.index[at].key, book.index[at].start = key, book.used[0]
    book.used[0] += size
    return size
