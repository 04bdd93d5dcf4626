"""The review on real play: small versions of `benchmarks.review`, with room for a new strategy."""

import os
from collections import Counter
from statistics import fmean

import pytest

from benchmarks.blunders import BLUNDERS
from benchmarks.review import GAME, SETUP, real_hands, share_won, turns_in, verdicts_on

LEAST_CAUGHT = {"Calling off a stack with junk": 0.4, "The same on the flop or turn": 0.2}


@pytest.fixture(scope="module")
def turns():
    if not (folder := os.environ.get("CASINO_TEST_HANDS")):
        pytest.skip("Set CASINO_TEST_HANDS to a folder with pluribus.phhs.")
    return list(turns_in(real_hands(folder, slice(600))))


@pytest.fixture(scope="module")
def lessons(turns):
    return [GAME.coach(SETUP, turn.view, turn.action) for turn in turns[:2500]]


def test_strong_players_are_seldom_faulted(lessons):
    verdicts = Counter(lesson.verdict for lesson in lessons)
    assert verdicts["mistake"] < 0.004 * len(lessons)
    assert verdicts["good"] > 0.85 * len(lessons)


@pytest.mark.parametrize("name", BLUNDERS)
def test_planted_blunders_are_faulted(turns, name):
    verdicts = verdicts_on(BLUNDERS[name], turns, most=40)
    assert verdicts.total() >= 15
    assert verdicts["mistake"] >= LEAST_CAUGHT.get(name, 0.65) * verdicts.total()
    assert verdicts["good"] <= 0.15 * verdicts.total()


@pytest.mark.parametrize(("least", "most"), [(0, 0.35), (0.35, 0.6), (0.6, 1)])
def test_the_chances_come_true(turns, lessons, least, most):
    found = [(t, e) for t, e in zip(turns, lessons, strict=False) if least <= e.chances <= most]
    won = fmean(share_won(turn) for turn, _ in found)
    assert fmean(lesson.chances for _, lesson in found) == pytest.approx(won, abs=0.1)
