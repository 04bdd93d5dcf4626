"""The trained strategy, as it ships: for each situation, a mix of actions for each bucket."""

import struct
import zlib
from bisect import bisect_left
from collections.abc import Sequence
from functools import cache
from itertools import accumulate, combinations_with_replacement, pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from games.holdem.computer.buckets import BUCKETS
from games.holdem.computer.cards import Floats
from games.holdem.computer.course import is_usual, size_on_menu
from games.holdem.computer.situations import DETAILS, menu_of, shortened

FOLDER = Path(__file__).with_name("trained")
HEADS_UP, FULL_TABLE, BUBBLE = "heads-up", "full-table", "bubble"
MATCHUPS, RUNOUTS = FOLDER / "matchups.npy", FOLDER / "runouts.npz"

FOLD, CALL, ALL_IN = -1.0, 0.0, float("inf")
"""Any other action is a raise, and is its size in pots. A check is a call."""
STEPS = {1: 1, 2: 16, 3: 16, 4: 9, 5: 6}
"""By the number of actions, the shares that a mix is made of: few enough to name it in a byte."""


class Entry(NamedTuple):
    street: int
    raises: int
    actions: tuple[float, ...]
    codes: bytes
    """For each bucket, an index into `mixes`."""

    def mixes(self) -> Floats:
        """By action and bucket."""
        return _mixes_by_action(len(self.actions))[:, np.frombuffer(self.codes, np.uint8)]


class Table:
    def __init__(self, packed: bytes) -> None:
        self._data = data = zlib.decompress(packed)
        (size,) = struct.unpack_from("<q", data)
        self.keys = list(accumulate(struct.unpack_from(f"<{size}q", data, 8)))
        widths = (BUCKETS[menu_of(key)[0]] for key in self.keys)
        self._starts = list(accumulate(widths, initial=8 + 8 * size))

    def entry(self, key: int) -> Entry:
        """The most detailed entry that fits, or else the most alike."""
        keys = self.keys
        for dropped in range(DETAILS + 1):
            wanted = shortened(key, dropped)
            at = min(bisect_left(keys, wanted), len(keys) - 1)
            if keys[at] == wanted:
                break
        else:
            before = max(at - 1, 0)
            at = min(before, at, key=lambda near: keys[near] ^ key)
            at = bisect_left(keys, shortened(keys[at], DETAILS))
        codes = self._data[self._starts[at] : self._starts[at + 1]]
        street, facing, raises, ways = menu_of(keys[at])
        return Entry(street, raises, actions_of(street, facing, raises, ways), codes)


def pack(entries: Sequence[tuple[int, bytes]]) -> bytes:
    """The file for `Table`, from keys in order and their codes."""
    gaps = [key - before for before, key in pairwise([0, *(key for key, _ in entries)])]
    head = struct.pack(f"<{len(gaps) + 1}q", len(gaps), *gaps)
    return zlib.compress(head + b"".join(codes for _, codes in entries), 9)


@cache
def table(name: str) -> Table:
    return Table((FOLDER / f"{name}.bin").read_bytes())


@cache
def actions_of(street: int, facing: int, raises: int, ways: int) -> tuple[float, ...]:
    sizes = [
        ALL_IN if way == ways - 1 else size_on_menu(street, raises, way)
        for way in range(ways)
        if is_usual(street, raises, way, ways)
    ]
    return (*[FOLD] * facing, CALL, *sizes)


@cache
def mixes(actions: int) -> list[tuple[float, ...]]:
    steps = STEPS[actions]
    return [
        tuple((end - start) / steps for start, end in pairwise((0, *cuts, steps)))
        for cuts in combinations_with_replacement(range(steps + 1), actions - 1)
    ]


@cache
def _mixes_by_action(actions: int) -> Floats:
    return np.array(mixes(actions)).T
