"""Who lost to whom in a hand, and what is flagged. benchmarks/dumping.py measures it in full."""

from itertools import product
from math import prod
from random import Random

import pytest

from benchmarks import dumping as simulated
from casino.audit.reports import dumping
from casino.audit.reports.flows import split_losses
from games.contract import DECK, Played
from games.holdem import Holdem
from tests.support.tables import holdem_deck

GAME = Holdem()
ALL_IN, CALL, FOLD, CHECK = ({"type": kind} for kind in ("all_in", "call", "fold", "check"))
TO_THE_RIVER = [(0, CALL), (1, CHECK), *[(1, CHECK), (0, CHECK)] * 2]


def review(stacks, holes, *actions):
    """Seat 0 has the button. `holes` are by seat."""
    top = holdem_deck(*holes[1:], holes[0], board="3c 8d 9h Js 4d").split()
    deck = top + [card for card in DECK if card not in top]
    return GAME.review(Played(GAME.spec.setup(), dict(enumerate(stacks)), deck, None, actions))


def moved(found):
    return sorted(each for pot in found.pots for each in split_losses(pot))


def test_a_side_pot_is_lost_to_whoever_won_it_and_not_to_the_main_pots_winner():
    shoves = (0, ALL_IN), (1, ALL_IN), (2, CALL)
    found = review([2000, 3000, 3000], ["As Ah", "Ks Kh", "Qs Qh"], *shoves)
    assert moved(found) == [(1, 0, 2000), (2, 0, 2000), (2, 1, 1000)]
    assert found.lapses == {}


def test_those_who_split_a_pot_share_the_loss_and_take_nothing_from_each_other():
    found = review([1001] * 3, ["As Kh", "Ad Kc", "7s 2h"], (0, ALL_IN), (1, CALL), (2, CALL))
    assert moved(found) == [(2, 0, 500), (2, 1, 501)]


def test_sharing_out_keeps_every_coin_of_every_seat():
    rng = Random(1)
    for _ in range(300):
        nets = {seat: rng.randint(-50, 50) for seat in range(5)}
        nets[5] = -sum(nets.values())
        traced = dict.fromkeys(nets, 0)
        for loser, winner, coins in split_losses(nets):
            assert coins >= 0
            traced[loser] -= coins
            traced[winner] += coins
        assert traced == nets


def opens(to):
    return 0, {"type": "raise", "to": to}


@pytest.mark.parametrize(
    ("cards", "actions", "lapse"),
    [
        ("Ks Kh", [(0, ALL_IN), (1, CALL)], None),
        ("7s 2h", [(0, ALL_IN), (1, CALL)], "reckless"),
        ("4s 3h", [(0, ALL_IN), (1, CALL)], "reckless"),  # It makes two pairs, and wins.
        ("7s 2h", [(0, ALL_IN), (1, FOLD)], None),
        ("Ks Kh", [opens(4900), (1, ALL_IN), (0, FOLD)], "needless_fold"),
        ("Ks Kh", [opens(500), (1, CALL), (1, CHECK), (0, FOLD)], "needless_fold"),
        ("Ks Kh", [opens(2000), (1, ALL_IN), (0, FOLD)], "reckless"),
        ("7s 2h", [opens(300), (1, ALL_IN), (0, FOLD)], "reckless"),
        ("7s 2h", [opens(150), (1, ALL_IN), (0, FOLD)], None),
        ("7s 2h", [(0, CALL), (1, opens(300)[1]), (0, CALL), (1, ALL_IN), (0, FOLD)], None),
        ("4s 3h", [*TO_THE_RIVER, (1, ALL_IN), (0, CALL)], None),
        ("Ks Jh", [*TO_THE_RIVER, (1, ALL_IN), (0, CALL)], "overpaid"),
        ("Ks Jh", [*TO_THE_RIVER, (1, opens(150)[1]), (0, CALL)], None),
    ],
)
def test_a_lapse_is_judged_as_the_chips_went_in(cards, actions, lapse):
    assert review([5000, 5000], [cards, "As Ah"], *actions).lapses.get(0) == lapse


@pytest.mark.parametrize("holes", [["6s 2h", "7d 3h"], ["Ks 5h", "Kd 7c"]])
def test_of_two_modest_hands_that_go_all_in_only_the_one_behind_is_reckless(holes):
    assert review([5000, 5000], holes, (0, ALL_IN), (1, CALL)).lapses == {0: "reckless"}


def test_no_chance_is_smaller_than_the_exact_one():
    sizes, share = (5000, 4900, 2500, 1200, 600, 300), dumping.HONEST_SHARES["needless_folds"]
    outcomes = []
    for folds in product((True, False), repeat=len(sizes)):
        pots = dumping.PotStats()
        for size, folded in zip(sizes, folds, strict=True):
            pots.add(size, None, "needless_fold" if folded else None)
        likelihood = prod(share if folded else 1 - share for folded in folds)
        outcomes.append((dumping.assess_losers({"loser": pots})["loser"].chance, likelihood))
    for chance, _ in outcomes:
        assert sum(likelihood for other, likelihood in outcomes if other <= chance) <= chance + 1e-9
    assert min(outcomes)[0] == pytest.approx(9 * share ** len(sizes), rel=0.01)


@pytest.mark.parametrize(
    "style",
    [
        "Coolers: all in with the best 15%",
        "Coin flips: all in every hand",
        "Loose and passive, against a good player",
    ],
)
def test_honest_play_is_not_flagged(style):
    pool = simulated.play(style, 40)
    assert [simulated.false_alarms(pool, length, 50) for length in (4, 20)] == [0, 0]


@pytest.mark.parametrize(
    "style",
    [
        "Raises nearly everything, then folds",
        "Bleeds 200 to 600 a hand",
        "Calls all-ins with junk",
        "Sees both hands: all in on the river if beaten",
    ],
)
def test_dumping_is_flagged(style):
    missed, _ = simulated.misses(simulated.play(style, 40), accounts=3, trials=30)
    assert missed <= 0.1
