"""Solves a small game of one betting round, by predictive counterfactual regret minimisation.

Each player acts twice at most, and holds one of a few classes of hand. A *sequence* is one of a
player's moves at one point of the game. Sequence 0 stands for having made none yet.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.holdem.computer.cards import Floats

Singles = NDArray[np.float32]
ITERATIONS = 40


class Side(NamedTuple):
    """One player's part of the game."""

    choice: list[int]
    """By sequence: a number that is the same for moves that are open at the same point."""
    parent: list[int]
    """By sequence: the player's move before it."""
    stakes: Floats
    """By own sequence, the rival's, and 0 or 1: what an ending there gains whatever the cards,
    and what the better hand gains on top. The worse one loses as much."""
    meetings: Floats
    """By 0 or 1, own class and the rival's: how often the rival holds it, and that again with
    the sign of who wins."""


class _Learner:
    def __init__(self, side: Side) -> None:
        sequences, classes = len(side.parent), side.meetings.shape[1]
        choice, self.parent = np.array(side.choice), np.array(side.parent)
        self.same: Singles = (choice[:, None] == choice).astype(np.float32)
        self.follows: Singles = (np.arange(sequences)[:, None] == self.parent).astype(np.float32)
        self.stakes: Singles = side.stakes.reshape(sequences, -1).astype(np.float32)
        self.meetings: Singles = side.meetings.reshape(-1, classes).T.astype(np.float32)
        self.regrets: Singles = np.zeros((sequences, classes), np.float32)
        self.mix: Singles = self.regrets + 1 / self.same.sum(axis=1, keepdims=True)
        self.reach: Singles = self.mix * self.mix[self.parent]
        self.sums: Singles = self.regrets.copy()

    def learn(self, rival: Singles, weight: float) -> None:
        mix, regrets = self.mix, self.regrets
        values = self.stakes.dot(rival.dot(self.meetings).reshape(-1, mix.shape[1]))
        values += self.follows.dot(mix * values)
        values -= self.same.dot(mix * values)
        regrets += values
        np.maximum(regrets, _ZERO, out=regrets)
        values += regrets  # The next regrets are taken to be like the last.
        np.maximum(values, _TINY, out=values)
        values /= self.same.dot(values)
        self.mix, self.reach = values, values * values.take(self.parent, axis=0)
        if weight:
            self.sums += self.reach * weight


_ZERO, _TINY = np.float32(0), np.float32(1e-12)


def solve(first: Side, second: Side) -> tuple[Floats, Floats]:
    """For each player: how often each class plays its way to each sequence."""
    one, other = _Learner(first), _Learner(second)
    for number in range(ITERATIONS):
        # The early guesses are left out of the average: a huge bet would punish them.
        weight = max(number - ITERATIONS // 4, 0) ** 2
        one.learn(other.reach, weight)
        other.learn(one.reach, weight)
    mine, theirs = (np.asarray(each.sums / each.sums[0], np.float64) for each in (one, other))
    return mine, theirs
