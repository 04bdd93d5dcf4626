"""The solver, on a game whose solution is known."""

import numpy as np
import pytest

from games.holdem.computer.solver import Side, solve

CHECK, BET, FOLD, CALL = 1, 2, 1, 2


@pytest.mark.parametrize("pots", [0.5, 1, 4])
def test_it_bluffs_and_calls_as_often_as_theory_says(pots):
    # One holds the best of three classes or the worst, and the other the middle one.
    stakes = np.zeros((3, 3, 2))
    stakes[CHECK, 0, 1], stakes[BET, FOLD, 0], stakes[BET, CALL, 1] = 0.5, 0.5, 0.5 + pots
    wins = np.sign(np.arange(3) - np.arange(3)[:, None])

    def side(stakes, rivals):
        met = np.tile(rivals, (3, 1))
        return Side([-1, 1, 1], [0, 0, 0], stakes, np.array([met, met * wins]))

    bets, calls = solve(
        side(stakes, [0, 1, 0]), side(stakes.swapaxes(0, 1) * (-1, 1), [0.5, 0, 0.5])
    )
    assert bets[BET, [0, 2]] == pytest.approx([1, pots / (1 + pots)], abs=0.03)
    assert calls[CALL, 1] == pytest.approx(1 / (1 + pots), abs=0.03)
