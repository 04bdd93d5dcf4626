"""What the teams report flags. benchmarks/teams.py measures it in full."""

import os
from itertools import product
from math import comb, prod
from pathlib import Path
from random import Random

import pytest

from benchmarks import teams as simulated
from benchmarks.team_styles import tuning as styles
from benchmarks.team_styles.plots import COMPUTERS, calls, checks, folds
from casino.audit.reports.contrasts import ODDS, Contrast, Rate, chance_of_gap, chance_of_so_few
from games.contract import DECK, Played
from games.holdem import Holdem
from games.holdem.simulation.opponents import OPPONENTS, always_call, at_random, min_raise
from tests.support.tables import holdem_deck

CALL, FOLD, CHECK = ({"type": kind} for kind in ("call", "fold", "check"))
TIGHT, STEADY = OPPONENTS["tight-aggressive"], COMPUTERS[1]


def test_a_hands_choices_say_who_was_in_who_bet_and_who_was_ahead():
    top = holdem_deck("7s 2h", "Ad 9c", "As Ah", board="3c 8d 9h Js 4d").split()
    deck, game = top + [card for card in DECK if card not in top], Holdem()
    raises = [(0, {"type": "raise", "to": 150}), (1, {"type": "raise", "to": 500})]
    actions = [*raises, (2, FOLD), (0, CALL), *[(1, CHECK), (0, CHECK)] * 3]
    hand = Played(game.spec.setup(), dict.fromkeys(range(3), 5000), deck, None, actions)
    found = [
        (each.action, each.question, each.yes, sorted(each.rivals), each.bettor, sorted(each.ahead))
        for each in game.choices(hand)
    ]
    assert found[:12] == [
        (0, "open", True, [1, 2], None, []),
        (0, "enter", True, [1, 2], None, []),
        (0, "lead_early", True, [1, 2], None, []),
        (1, "reraise_weak", True, [0, 2], 0, []),
        (1, "enter", True, [0, 2], 0, [0, 2]),
        (2, "enter", False, [0, 1], 1, [0]),
        (3, "defend", True, [1], 1, []),
        (3, "enter", True, [1], 1, []),
        (4, "bet", False, [0], None, []),
        (4, "lead", False, [0], None, [0]),
        (5, "bet_strong_last", False, [1], None, []),
        (5, "lead", False, [1], None, []),
    ]


def test_the_chance_of_a_gap_is_the_sum_over_every_split_that_is_as_uneven():
    contrasts = [Contrast(Rate(1, 6), Rate(5, 5)), Contrast(Rate(1, 3), Rate(7, 7))]

    def weight(split):
        return prod(
            comb(low.of, k) * comb(high.of, low.yes + high.yes - k) / ODDS**k
            for k, (low, high) in zip(split, contrasts, strict=True)
        )

    splits = list(product(range(7), range(4)))
    exact = sum(weight(each) for each in splits if sum(each) <= 2) / sum(map(weight, splits))
    assert chance_of_gap(contrasts) == pytest.approx(exact) and 0 < exact < 0.01


def test_a_small_difference_is_no_sign_at_any_volume():
    assert chance_of_gap([Contrast(Rate(250_000, 10**6), Rate(600_000, 10**6))]) == 1
    assert chance_of_gap([Contrast(Rate(1000, 10**6), Rate(200_000, 10**6))]) == 1
    assert chance_of_gap([Contrast(Rate(500, 5000), Rate(3000, 5000))]) < 1e-100


def test_the_chance_of_so_few_is_an_upper_bound():
    for yes in range(8):
        exact = sum(comb(20, k) * 0.35**k * 0.65 ** (20 - k) for k in range(yes + 1))
        assert exact * 0.999 <= chance_of_so_few(Rate(yes, 20), 0.35) <= 6 * exact


@pytest.mark.parametrize(
    ("team", "other", "sign"),
    [
        (styles.raises_out, folds, "checked_down"),
        (styles.raises_out, calls(0.6), "soft_play"),
        (styles.captain_and_mate, checks, "checked_down"),
        (styles.squeezes_and_yields, STEADY, "squeezing"),
        (styles.squeezes_and_yields, checks, "squeezing"),
        (styles.takes_turns_to_fold, checks, "giving_up"),
        (styles.steps_aside_for_a_raise, checks, "folding_to_better"),
        (styles.baits_and_pounces, checks, "squeezing"),
        (styles.plays_the_better_hand, STEADY, "folding_to_better"),
        (styles.compares_after_the_flop, checks, "folding_to_better"),
    ],
    ids=lambda each: getattr(each, "__name__", each),
)
def test_a_team_is_flagged_for_what_it_does_and_nobody_else_is(team, other, sign):
    flags = simulated.flags(simulated.play([other] * 5, 200, Random(1), team, {1: 3, 3: 1}))
    assert flags.keys() == {("1", "3")} and sign in flags["1", "3"]


def test_a_pair_who_play_only_each_other_are_not_flagged():
    def raises_and_checks_down(plot, rng):
        return plot.check_or_call() if plot.board or plot.raises else plot.raise_by(1)

    hands = simulated.play([always_call] * 2, 100, Random(1), raises_and_checks_down, {0: 1, 1: 0})
    assert len(hands) == 100 and simulated.flags(hands) == {}


HONEST = {
    "maniacs among folders": [styles.raises_twice_a_round] * 2 + [folds, checks],
    "least raises among callers": [min_raise, styles.raises_twice_a_round, always_call],
    "callers among folders": [always_call, always_call, checks, folds],
    "a maniac, a caller and a folder": [styles.raises_twice_a_round, always_call, folds],
    "random": [at_random] * 4,
    "passive after the flop": [styles.tires_after_the_flop, always_call, calls(0.3), TIGHT],
    "bets only in position": [styles.bets_in_position, always_call, checks, checks],
    "raises any bet": [OPPONENTS["check-raise"], OPPONENTS["pot-bet"], calls(0.5)],
    "a maniac over someone timid": [OPPONENTS["overbet"], min_raise, checks],
    "play by fixed limits": [styles.by_the_book(Random(n)) for n in range(2)] + [TIGHT],
    "timid beside a bully": [OPPONENTS["pot-bet"], checks, min_raise, checks],
    "bets give the cards away": [OPPONENTS["two-sizes"], TIGHT, OPPONENTS["premium"]],
}


@pytest.mark.parametrize("hands", [200, pytest.param(2000, marks=pytest.mark.slow)])
@pytest.mark.parametrize("table", HONEST)
def test_honest_tables_are_not_flagged(table, hands):
    assert simulated.flags(simulated.play(HONEST[table], hands, Random(table))) == {}


@pytest.mark.slow
def test_real_play_is_not_flagged():
    if not (folder := os.environ.get("CASINO_TEST_HANDS")):
        pytest.skip("CASINO_TEST_HANDS names no folder of real hands.")
    sittings = simulated.real_sittings(Path(folder, "pluribus.phhs"))
    hands = [simulated.real_hand(history) for each in sittings for history in each]
    for history, hand in zip((h for each in sittings for h in each), hands, strict=True):
        ended = dict(zip(history["players"], history["finishing_stacks"], strict=True))
        assert all(abs(10_000 + part.won - ended[who]) < 1 for who, part in hand.people.items())
    assert simulated.flags(hands) == {}
