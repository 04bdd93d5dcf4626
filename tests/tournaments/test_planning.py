"""The presets, and the estimate of how long a night will last."""

from random import Random
from statistics import median

import pytest

from benchmarks.farming import HOSTED
from benchmarks.night_length import Night as SimulatedNight
from casino.core.clock import MINUTE, SECOND
from casino.tournaments.planning import minutes_expected, preset_terms
from tests.support.client import HOLDEM, refused
from tests.support.tournaments import Night


def plan(player, entrants, **terms):
    return player.post(f"{HOLDEM}/tournament-plans", {"entrants": entrants, "terms": terms})


@pytest.mark.slow
@pytest.mark.parametrize("preset", ["quick", "evening", "deep"])
def test_the_estimate_is_within_a_sixth_of_what_computers_take_at_a_human_pace(preset):
    terms, rng = preset_terms(HOSTED)[preset], Random(preset)
    nights = [SimulatedNight(terms, 25, 5 * SECOND, rng) for _ in range(5)]
    for night in nights:
        night.play()
    took = median(night.now / MINUTE for night in nights)
    assert minutes_expected(terms, 25) == pytest.approx(took, rel=1 / 6)


def test_a_plan_foretells_the_levels_the_breaks_and_the_prizes(world):
    terms = {"buy_in": 100, "level_minutes": 1, "break_every": 2, "break_minutes": 3}
    night = Night(world, 4, terms=terms).start()
    planned = plan(night.organiser, 4, **terms)
    assert [each["starts_after"] for each in planned["levels"][:5]] == [0, 1, 5, 6, 10]
    assert planned["minutes"] == planned["levels"][-1]["starts_after"] + 1
    assert (planned["terms"], planned["prizes"]) == (night.get()["terms"], night.get()["prizes"])

    minutes = 0
    for expected in planned["levels"][:4]:
        world.clock.advance(60 * (expected["starts_after"] - minutes))
        minutes, level = expected["starts_after"], night.get()["level"]
        assert (level["number"], level["stakes"]) == (expected["number"], expected["stakes"])


def test_a_night_is_longer_with_a_slower_preset_more_entrants_or_re_entries(world):
    player = world.player()
    by_size = [
        player.get(f"{HOLDEM}/tournament-presets", entrants=count)["items"]
        for count in (2, 25, 500)
    ]
    minutes = [[each["minutes"] for each in presets] for presets in by_size]
    for row in (*minutes, *zip(*minutes, strict=True)):
        assert list(row) == sorted(set(row))
    assert plan(player, 25, re_entries=1)["minutes"] > plan(player, 25)["minutes"]


def test_the_most_extreme_terms_have_a_plan_and_impossible_ones_are_named(world):
    player, least = world.player(), {"small_blind": 1, "big_blind": 2}
    longest = plan(player, 500, chips=10_000_000, levels=[least] * 50, level_minutes=1)
    assert 50 < len(longest["levels"]) < 100
    assert plan(player, 2, chips=100, level_minutes=120)["minutes"] == 120
    with refused("invalid") as problem:
        plan(player, 25, chips=99)
    assert list(problem["errors"]) == ["terms.chips"]
