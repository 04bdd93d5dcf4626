"""RFC 6962's Merkle tree and its proofs, as arithmetic on hashes. It stores nothing."""

from collections.abc import Sequence
from functools import reduce
from hashlib import sha256
from typing import NamedTuple

from msgspec import Struct


class Span(NamedTuple):
    """The subtree over the leaves from `start` up to, but not including, `end`."""

    start: int
    end: int

    def halves(self) -> tuple["Span", "Span"]:
        """The left one is the largest power of two that leaves something for the right."""
        middle = self.start + (1 << (self.end - self.start - 1).bit_length() - 1)
        return Span(self.start, middle), Span(middle, self.end)

    def full_parts(self) -> list["Span"]:
        """The full subtrees that make it up, largest first. Their hashes never change."""
        parts, start = [], self.start
        while start < self.end:
            parts.append(Span(start, start := start + (1 << (self.end - start).bit_length() - 1)))
        return parts

    @property
    def height(self) -> int:
        """Of a full subtree. A leaf's is 0."""
        return (self.end - self.start).bit_length() - 1


def leaf_hash(leaf: bytes) -> bytes:
    return sha256(b"\x00" + leaf).digest()


def node_hash(left: bytes, right: bytes) -> bytes:
    return sha256(b"\x01" + left + right).digest()


def root_of(full_parts: Sequence[bytes]) -> bytes:
    if not full_parts:
        return sha256().digest()
    return reduce(lambda right, left: node_hash(left, right), reversed(full_parts))


class Edge(Struct):
    """A tree's right edge, which is all that it takes to add leaves and to give the root."""

    size: int = 0
    full_parts: list[bytes] = []

    def add(self, hashed_leaf: bytes) -> list[bytes]:
        """Gives the hashes of the full subtrees that end with this leaf, by height."""
        made = [hashed_leaf]
        self.size += 1
        while self.size % (1 << len(made)) == 0:
            made.append(node_hash(self.full_parts.pop(), made[-1]))
        self.full_parts.append(made[-1])
        return made

    @property
    def root(self) -> bytes:
        return root_of(self.full_parts)


def inclusion_path(index: int, size: int) -> list[Span]:
    """The subtrees whose hashes prove leaf `index` to be in a tree of `size`."""
    path, within = [], Span(0, size)
    while within.end - within.start > 1:
        left, right = within.halves()
        within, sibling = (left, right) if index < left.end else (right, left)
        path.append(sibling)
    return path[::-1]


def consistency_path(earlier: int, later: int) -> list[Span]:
    """The subtrees whose hashes prove that a tree of size `later` extends one of `earlier`."""
    if earlier == 0:
        return []
    path, within = [], Span(0, later)
    while within.end != earlier:
        left, right = within.halves()
        within, sibling = (left, right) if earlier <= left.end else (right, left)
        path.append(sibling)
    if within.start:  # Otherwise it is the earlier root, which the asker has.
        path.append(within)
    return path[::-1]
