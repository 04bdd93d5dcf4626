"""The betting that is left on the river between two players, as a small tree for the solver."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from games.holdem.computer.cards import Floats
from games.holdem.computer.prizes import worth
from games.holdem.computer.spot import FOLDS, Spot

OWN, RIVAL = range(2)
OWN_BETS, RIVAL_BETS, RAISES = (0.36, 0.75, 1.5), (0.5, 1.5), (0.8,)
"""In pots."""
MOST_MOVES = 4
"""Two each, which is what the solver takes."""


class _Point(NamedTuple):
    actor: int
    bets: tuple[int, int]
    sequences: tuple[int, int]
    ends_on_a_check: bool
    moves: int


class Tree:
    """It starts before the bet that the computer faces, so that the solver chooses who makes it.

    No guess at which hands a person would bet that much with is then needed.
    """

    def __init__(self, spot: Spot, start: Spot, sizing: float) -> None:
        """`start` is the decision that made that bet. Without one, it is `spot`."""
        self._spot, self._sizing = spot, sizing
        (rival,) = spot.opponents
        self._pot = spot.pot - spot.bet - min(rival["bet"], spot.level)
        self._endings: list[tuple[int, int, int | None, int]] = []
        """Each player's last sequence, who folded if anyone did, and what both had bet."""
        self.choice: tuple[list[int], list[int]] = ([-1], [-1])
        self.parent: tuple[list[int], list[int]] = ([0], [0])
        """These two are by player, as in `solver.Side`."""
        self.faced = 0
        """The rival's sequence that has led to the real decision."""
        if spot.owed:
            acted = any(w.seat == spot.seat and w.street == spot.street for w in spot.history)
            bets = spot.bet, min(start.bet, spot.bet)
            self._grow(_Point(RIVAL, bets, (0, 0), acted, 0), spot.level)
        else:
            self.asked = self._grow(_Point(OWN, (0, 0), (0, 0), spot.ends_the_round, 0))
            """The sequence of each move of the real decision, by `Spot.total_of`."""

    def stakes(self, player: int) -> Floats:
        """As in `solver.Side`, in pots."""
        stakes = np.zeros((len(self.parent[OWN]), len(self.parent[RIVAL]), 2))
        won, lost = self._outcomes[:, :, player]
        if player == RIVAL:
            won, lost = lost, won
        for (own, rival, folder, _), win, loss in zip(self._endings, won, lost, strict=True):
            if folder is None:
                stakes[own, rival] = (win + loss) / 2, (win - loss) / 2
            else:
                stakes[own, rival, 0] = loss if folder == player else win
        return stakes if player == OWN else stakes.transpose(1, 0, 2)

    @cached_property
    def _outcomes(self) -> Floats:
        """If the computer wins and if it loses, by ending and player: the gain over a split pot."""
        spot, (rival,) = self._spot, self._spot.opponents
        behind = {p["seat"]: p["stack"] for p in spot.view.table["seats"]}
        both = [behind.pop(spot.seat) + spot.bet, behind.pop(rival["seat"]) + rival["bet"]]
        split = np.array([*(chips + self._pot / 2 for chips in both), *behind.values()])
        moved = self._pot / 2 + np.array([bet for *_, bet in self._endings])
        stacks = np.tile(split, (2 * len(moved) + 1, 1))
        stacks[1:, :2] += np.outer([*moved, *-moved], (1, -1))
        values = worth(np.maximum(stacks, 0), spot.prizes)[:, :2]
        gains: Floats = (values[1:] - values[0]).reshape(2, -1, 2) / self._pot
        return gains

    def _grow(self, at: _Point, made: int | None = None) -> dict[int, int]:
        actor, bets, level = at.actor, at.bets, max(at.bets)
        totals = [FOLDS] * (bets[actor] < level) + [level, *([made] if made else self._raises(at))]
        choice = len(self.choice[actor])
        found = {total: choice + n for n, total in enumerate(totals)}
        self.choice[actor].extend([choice] * len(totals))
        self.parent[actor].extend([at.sequences[actor]] * len(totals))
        for total, sequence in found.items():
            then = _with(at.sequences, actor, sequence)
            if total == FOLDS:
                self._endings.append((*then, actor, bets[actor]))
            elif total == level and (level or at.ends_on_a_check):
                self._endings.append((*then, None, level))
            else:
                after = _Point(1 - actor, _with(bets, actor, total), then, True, at.moves + 1)
                answers = self._grow(after)
                if total == made:
                    self.faced, self.asked = sequence, answers
        return found

    def _raises(self, at: _Point) -> list[int]:
        spot, level = self._spot, max(at.bets)
        is_asked = at.actor == OWN and at.moves < 2 and level == spot.level
        if at.moves + 1 == MOST_MOVES or level >= spot.depth or (is_asked and not spot.can_raise):
            return []
        sizes = RAISES if level else OWN_BETS if is_asked else RIVAL_BETS
        sizing = self._sizing if at.actor == OWN else 1
        wanted = [level + sizing * size * (self._pot + 2 * level) for size in sizes]
        if is_asked:
            return sorted({spot.total_of(spot.raise_to(total)) for total in wanted})
        return sorted({min(max(round(total), level + 1), spot.depth) for total in wanted})


def _with(pair: tuple[int, int], player: int, value: int) -> tuple[int, int]:
    return (value, pair[RIVAL]) if player == OWN else (pair[OWN], value)
