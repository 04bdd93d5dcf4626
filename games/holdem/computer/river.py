"""The river between two players, solved as it stands: with the real board, stacks and bet."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from games.holdem.computer.cards import HANDS, Floats, Ints, levels, possible
from games.holdem.computer.ranges import rivals_ranges, scaled
from games.holdem.computer.solver import Side, solve
from games.holdem.computer.spot import FOLDS, Spot
from games.holdem.computer.styles import Style
from games.holdem.computer.trained_play import Mix
from games.holdem.state import RIVER

OWN, RIVAL = range(2)
OWN_BETS, RIVAL_BETS, RAISES = (0.36, 0.75, 1.5), (0.5, 1.5), (0.8,)
"""In pots."""
CLASSES = 40
DOUBT = 0.2
"""The share of the rival's range that is any two cards."""


def is_a_duel(spot: Spot) -> bool:
    return spot.street == RIVER and len(spot.opponents) == 1


def solved_mix(spot: Spot, own: Floats, style: Style) -> Mix:
    """`own` is the range that the computer really has."""
    (rival,) = spot.opponents
    start = spot
    while spot.owed and start.seat != rival["seat"]:
        start = start.before
    theirs = rivals_ranges(spot, doubt=DOUBT, at=start)[rival["seat"]]
    own = scaled(own * possible(spot.board))
    tree = _Tree(spot, start, style)
    level = _classes(levels(spot.board), own + theirs)
    mine, others = _meetings(level, own, theirs)
    reach, _ = solve(tree.side(OWN, mine), tree.side(RIVAL, others))
    totals = sorted({FOLDS, *tree.asked})
    chances = np.zeros((len(totals), reach.shape[1]))
    for total, sequence in tree.asked.items():
        chances[totals.index(total)] = reach[sequence]
    chances /= chances.sum(axis=0)
    return Mix(tuple(totals), chances.take(level, axis=1))


class _Point(NamedTuple):
    actor: int
    bets: tuple[int, int]
    sequences: tuple[int, int]
    ends_on_a_call: bool
    plies: int


class _Tree:
    """Starts before the bet that the computer faces, so that the solver chooses who makes it."""

    def __init__(self, spot: Spot, start: Spot, style: Style) -> None:
        self.spot, self.style = spot, style
        self.choice: tuple[list[int], list[int]] = ([-1], [-1])
        self.parent: tuple[list[int], list[int]] = ([0], [0])
        self.endings: list[tuple[int, int, int, float]] = []
        (rival,) = spot.opponents
        self.pot = spot.pot - spot.bet - min(rival["bet"], spot.level)
        """Before the two players' bets of this round."""
        if not spot.owed:
            is_last = spot.order.index(spot.seat) > spot.order.index(rival["seat"])
            self.asked = self._grow(_Point(OWN, (0, 0), (0, 0), is_last, 0))
            return
        acted = any(w.seat == spot.seat and w.street == RIVER for w in spot.history)
        self._grow(
            _Point(RIVAL, (spot.bet, min(start.bet, spot.bet)), (0, 0), acted, 0), spot.level
        )

    def side(self, player: int, meetings: Floats) -> Side:
        stakes = np.zeros((len(self.parent[OWN]), len(self.parent[RIVAL]), 2))
        for own, rival, is_shown, chips in self.endings:
            stakes[own, rival, is_shown] = chips / self.pot
        if player == RIVAL:
            stakes = stakes.transpose(1, 0, 2) * (-1, 1)
        return Side(self.choice[player], self.parent[player], stakes, meetings)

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
                lost = self.pot / 2 + bets[actor]
                self.endings.append((*then, 0, lost if actor == RIVAL else -lost))
            elif total == level and (at.ends_on_a_call or level):
                self.endings.append((*then, 1, self.pot / 2 + level))
            else:
                after = _Point(1 - actor, _with(bets, actor, total), then, True, at.plies + 1)
                answers = self._grow(after)
                if total == made:
                    self.asked = answers
        return found

    def _raises(self, at: _Point) -> list[int]:
        spot, level = self.spot, max(at.bets)
        is_asked = at.actor == OWN and at.plies < 2 and level == spot.level
        if at.plies == 3 or level >= spot.depth or (is_asked and not spot.can_raise):
            return []
        sizes = RAISES if level else OWN_BETS if is_asked else RIVAL_BETS
        sizing = self.style.sizing if at.actor == OWN else 1
        wanted = [level + sizing * size * (self.pot + 2 * level) for size in sizes]
        if is_asked:
            return sorted({spot.total_of(spot.raise_to(total)) for total in wanted})
        return sorted({spot.depth if t > 0.7 * spot.depth else max(round(t), 1) for t in wanted})


def _with(pair: Sequence[int], player: int, value: int) -> tuple[int, int]:
    return (value, pair[RIVAL]) if player == OWN else (pair[OWN], value)


def _classes(level: Ints, weights: Floats) -> Ints:
    """Each hand's class, from the best. The classes are finer near the top."""
    mass = np.bincount(level, weights)
    ahead = (np.cumsum(mass) - mass) / mass.sum()
    _, merged = np.unique((CLASSES * ahead**0.6).astype(np.int64), return_inverse=True)
    found: Ints = merged[level]
    return found


def _meetings(level: Ints, own: Floats, theirs: Floats) -> tuple[Floats, Floats]:
    """For both sides, as the solver wants them. Hands that share a card never meet."""
    classes = int(level.max()) + 1
    places = (52 * level[:, None] + HANDS).ravel()
    mine, others = (
        np.bincount(places, each.repeat(2), 52 * classes).reshape(classes, 52)
        for each in (own + 1e-9 * theirs, theirs)
    )
    mass, rivals = mine.sum(axis=1) / 2, others.sum(axis=1) / 2
    both = np.outer(mass, rivals) - mine @ others.T + np.diag(np.bincount(level, own * theirs))
    order = np.arange(classes)
    wins = np.sign(order - order[:, None])
    for_me, for_them = both / (mass[:, None] + 1e-30), both.T / (rivals[:, None] + 1e-30)
    return np.array([for_me, for_me * wins]), np.array([for_them, for_them * wins])
