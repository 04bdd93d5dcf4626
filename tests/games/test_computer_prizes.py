"""The computers with side pots, and near a tournament's money."""

from dataclasses import replace
from itertools import permutations
from math import prod

import numpy as np
import pytest

from games.holdem import computer
from games.holdem.computer import STEADY
from games.holdem.computer.all_ins import gain_by_calling, pots_after_calling
from games.holdem.computer.cards import HANDS, index_of
from games.holdem.computer.prizes import prizes_matter, worth
from games.holdem.computer.spot import FOLDS, Spot
from games.holdem.computer.strategy import mix_for
from games.holdem.simulation.duplicate import strategy, win_rate
from games.holdem.simulation.table import Table
from tests.games.test_computer import situation

TWO_PAID = (65, 35)


def spot_of(cards, actions, prizes=None, **table):
    return Spot(replace(situation(cards, actions, **table), prizes=prizes))


def only(cards):
    return (np.arange(len(HANDS)) == index_of(cards.split())).astype(float)


def staying(actions, stacks, prizes):
    return 1 - mix_for(spot_of("As Ah", actions, prizes, stacks=stacks), STEADY).chances[0].mean()


def test_the_prize_model_agrees_with_counting_every_order_of_finish():
    stacks, prizes, expected = [500, 300, 150, 50], [50, 30, 20, 0], np.zeros(4)
    for order in permutations(range(4)):
        chance = prod(stacks[s] / sum(stacks[t] for t in order[n:]) for n, s in enumerate(order))
        expected[list(order)] += chance * np.array(prizes)
    assert worth(np.array([stacks], float), prizes[:3])[0] == pytest.approx(10 * expected)


def test_prizes_change_nothing_for_the_last_two_or_when_one_takes_all():
    assert prizes_matter(TWO_PAID, 3) and prizes_matter((50, 30, 20), 3)
    for prizes, players in [(TWO_PAID, 2), ((100,), 6), ((0, 0), 6), ((), 6), ((50, 25, 25), 3)]:
        assert not prizes_matter(prizes, players)


def test_a_call_plays_for_each_side_pot_against_its_own_rivals():
    spot = spot_of("Ks Kh", "all_in all_in", stacks=(2000, 300, 5000))
    assert [(pot.amount, sorted(pot.seats)) for pot in pots_after_calling(spot)] == [
        (900, [0, 1, 2]),
        (3400, [0, 2]),
    ]


def test_a_hand_that_loses_the_main_pot_still_gains_by_a_larger_side_pot():
    spot = spot_of("Ks Kh", "all_in all_in", stacks=(300, 2000, 5000))
    # Kings beat queens four times in five, aces once in five, and both about once in six.
    behind_the_short, behind_the_deep = (
        gain_by_calling(spot, {0: only(short), 1: only(deep)})
        for short, deep in permutations(("Ac Ad", "Qc Qd"))
    )
    assert behind_the_short == pytest.approx(0.17 * 900 + 0.8 * 3400 - 1950, abs=200)
    assert behind_the_deep == pytest.approx(0.17 * 900 + 0.19 * 3400 - 1950, abs=200)


def test_with_nothing_at_stake_but_chips_the_push_is_the_known_equilibrium():
    # With ten big blinds, the small blind goes all-in with 58% and is called by 37%.
    all_but_chips = (10**6, 1)
    assert staying("fold", [500] * 3, all_but_chips) == pytest.approx(0.58, abs=0.04)
    assert staying("fold all_in", [500] * 3, all_but_chips) == pytest.approx(0.37, abs=0.04)


def test_on_the_bubble_it_calls_less_and_the_largest_stack_pushes_more():
    assert staying("fold all_in", [500] * 3, TWO_PAID) < 0.6 * staying(
        "fold all_in", [500] * 3, None
    )
    leader, second = (
        staying("", stacks, TWO_PAID) for stacks in ((1500, 100, 500), (500, 100, 1500))
    )
    assert leader > 0.5 > 0.2 > second


@pytest.mark.parametrize("stack", [500, 1500, 4000])
def test_it_folds_ace_queen_to_the_leader_while_a_tiny_stack_is_about_to_bust(stack):
    def folds(cards, prizes):
        spot = spot_of(cards, "fold all_in", prizes, stacks=(60, 3 * stack, stack))
        return computer.chances(spot, STEADY)[FOLDS]

    assert folds("As Qs", TWO_PAID) == 1 > 0.5 > folds("As Qs", None)
    assert folds("As Ah", TWO_PAID) == 0


def test_folding_while_the_computers_fight_gains_no_share_of_the_prizes():
    table = Table(3, 60, 0.1, prizes=TWO_PAID)
    results = table.duplicate(lambda view, rng: {"type": "fold"}, strategy("steady"), 2000, seed=1)
    assert win_rate(list(results)).high < 0


@pytest.mark.parametrize("stack", [1250, 1500, 2000])
@pytest.mark.parametrize("actions", ["120 fold fold", "fold 120 fold"])
def test_on_the_bubble_a_middling_stack_seldom_goes_all_in_over_a_raise(actions, stack):
    mix = mix_for(spot_of("As Ah", actions, (50, 30, 20), stacks=[stack] * 4), STEADY)
    assert mix.chances[np.array(mix.totals) >= stack].sum(axis=0).mean() < 0.18


@pytest.mark.parametrize("prizes", [None, TWO_PAID])
def test_a_measuring_table_with_unequal_stacks_gives_equals_nothing(prizes):
    table, player = Table(4, 12, 0.2, (1, 0.3, 2), prizes), strategy("bold")
    assert list(table.duplicate(player, player, 25, seed=1)) == pytest.approx([0] * 25, abs=1e-6)


def test_a_short_stacks_call_is_not_taken_for_the_bet_that_it_faces():
    stacks = (5000, 150, 1250)
    assert staying("1250 call", stacks, TWO_PAID) < 0.15
