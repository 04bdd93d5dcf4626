"""The river between two players, solved as it stands: with the real board, stacks and bet."""

import numpy as np

from games.holdem.computer.cards import HANDS, Floats, Ints, levels, possible
from games.holdem.computer.ranges import rivals_ranges, scaled
from games.holdem.computer.river_tree import OWN, RIVAL, Tree
from games.holdem.computer.solver import Side, solve
from games.holdem.computer.spot import FOLDS, Spot
from games.holdem.computer.trained_play import Mix
from games.holdem.state import RIVER
from games.holdem.styles import Style

CLASSES = 40
"""Of hand, at most, by strength."""
DOUBT = 0.25
"""The share of the rival's range that is any two cards."""
BLOCKING = 10
"""A move that a hand's own two cards make better by one pot in this many is `e` times as likely."""


def is_a_duel(spot: Spot) -> bool:
    return spot.street == RIVER and len(spot.opponents) == 1


def solved_mix(spot: Spot, own: Floats, style: Style) -> Mix:
    """`own` is the range that the computer really has."""
    (rival,) = spot.opponents
    start = spot
    while spot.owed and start.seat != rival["seat"]:
        start = start.before
    theirs = rivals_ranges(spot, doubt=DOUBT, at=start)[rival["seat"]]
    own = scaled(own * possible(spot.board) + 1e-9 * theirs)
    kinds = _classes(levels(spot.board), own + theirs)
    mine, others = _by_card(kinds, own), _by_card(kinds, theirs)
    same = np.bincount(kinds, own * theirs).astype(np.float64)
    tree = Tree(spot, start, style.sizing)
    reach, rivals_reach = solve(
        *(
            Side(tree.choice[player], tree.parent[player], tree.stakes(player), meetings)
            for player, meetings in (
                (OWN, _meetings(mine, others, same)),
                (RIVAL, _meetings(others, mine, same)),
            )
        )
    )
    moves = list(tree.asked.values())
    blocked = _blocked(tree, moves, reach, rivals_reach, others)
    usual = (blocked * mine).sum(axis=2) / (mine.sum(axis=1) / 2 + 1e-30)
    edge = usual[:, kinds] - blocked[:, kinds, HANDS[:, 0]] - blocked[:, kinds, HANDS[:, 1]]
    chances = reach[moves][:, kinds] * np.exp(np.clip(BLOCKING * edge, -3, 3))
    chances /= chances.sum(axis=0)
    if spot.owed:
        return Mix(tuple(tree.asked), chances, knows_prizes=True)
    return Mix((FOLDS, *tree.asked), np.vstack([np.zeros(len(HANDS)), chances]))


def _classes(level: Ints, weights: Floats) -> Ints:
    """Each hand's class, from the best. The classes are finer near the top."""
    mass = np.bincount(level, weights)
    ahead = (np.cumsum(mass) - mass) / mass.sum()
    _, merged = np.unique((CLASSES * ahead**0.6).astype(np.int64), return_inverse=True)
    found: Ints = merged[level]
    return found


def _by_card(kinds: Ints, held: Floats) -> Floats:
    """By class and card, the weight of the hands that have it. So each hand counts twice."""
    places, size = (52 * kinds[:, None] + HANDS).ravel(), 52 * (int(kinds.max()) + 1)
    return np.bincount(places, held.repeat(2), size).reshape(-1, 52).astype(np.float64)


def _meetings(own: Floats, theirs: Floats, same: Floats) -> Floats:
    """As in `Side`. Hands that share a card never meet; `same` is those that share both."""
    mass = own.sum(axis=1) / 2
    both = np.outer(mass, theirs.sum(axis=1) / 2) - own @ theirs.T + np.diag(same)
    met = both / (mass[:, None] + 1e-30)
    return np.array([met, met * _wins(len(mass))])


def _wins(classes: int) -> Ints:
    order = np.arange(classes)
    signs: Ints = np.sign(order - order[:, None])
    return signs


def _blocked(
    tree: Tree, moves: list[int], reach: Floats, rivals_reach: Floats, theirs: Floats
) -> Floats:
    """By move, own class and card: what the move gains, in pots, from the rival's hands with it.

    A hand that holds the card itself gains none of that. The solver knew only each class's average.
    """
    stakes, parent = tree.stakes(OWN), np.array(tree.parent[OWN])
    by_any, by_winning = (stakes[:, None, :, kind] @ rivals_reach for kind in (0, 1))
    gains = (by_any + by_winning * _wins(len(theirs))) @ theirs * reach[:, :, None]
    onward = np.array([gains[move] + gains[parent == move].sum(axis=0) for move in moves])
    faced = rivals_reach[tree.faced] @ theirs.sum(axis=1) / 2
    found: Floats = onward / (reach[moves][:, :, None] * faced + 1e-30)
    return found
