"""Caribbean Stud's advice and odds, against known counts and against brute force."""

import json
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import combinations
from math import comb, sqrt
from pathlib import Path

import pytest
from click.testing import CliRunner
from phevaluator import Card, evaluate_cards

from casino.cli import main
from games.caribbean_stud import CaribbeanStud
from games.caribbean_stud.advice import dealer_hands, prospects
from games.caribbean_stud.rules import CURRENT, with_payout
from games.contract import DECK, IllegalAction

CASES = json.loads((Path(__file__).parents[1] / "cases" / "stud.json").read_text())
OPTIMAL = CASES["optimal_play"]
GAME = CaribbeanStud()
SETUP = GAME.spec.setup({"ante": 25})


def deal(hand, up_card):
    cards = [*hand.split(), up_card]
    deck = cards + [card for card in DECK if card not in cards]
    return GAME.deal(SETUP, {0: 75}, deck, None).state


def casino_odds(*arguments):
    return CliRunner().invoke(main, ["odds", *arguments], catch_exceptions=False)


@pytest.fixture(scope="module")
def counted():
    return json.loads(casino_odds("caribbean-stud", "--json").stdout)


@pytest.mark.parametrize("case", CASES["situations"], ids=lambda case: case["hand"])
def test_advice_in_known_situations(case):
    hand, up_card, value = case["hand"], case["upcard"], Fraction(case["bet_ev"])
    assert dealer_hands(CURRENT, hand.split(), up_card) == case["dealer_hands"]
    assert prospects(CURRENT, hand.split(), up_card).bet_value == value
    advice = GAME.advise(SETUP, GAME.view(deal(hand, up_card), 0))
    assert advice == {"best": case["best"], "bet_ev": float(value), "fold_ev": -1}


@pytest.mark.parametrize(
    ("hand", "up_card"),
    [
        ("Kh Jh 8h 5h 2h", "Ah"),  # a flush in the up card's suit
        ("Ks Js 8s 5s 2s", "Kd"),  # a flush that the dealer can tie
        ("7c 7d 7h 3s 2s", "7s"),  # the up card is the last of its rank
        ("Qc Qd Qh Qs 4d", "Td"),  # no queen is left for a straight
        ("7c 5d 4h 3s 2s", "6s"),  # the worst hand
    ],
)
def test_advice_counts_as_dealing_out_every_hand_does(hand, up_card):
    mine = evaluate_cards(*hand.split())
    weakest_qualifier = evaluate_cards("Ac", "Kd", "4h", "3s", "2s")
    unseen = [Card.to_id(card) for card in DECK if card not in [*hand.split(), up_card]]
    up = Card.to_id(up_card)
    ends = Counter()
    for hidden in combinations(unseen, 4):
        dealer = evaluate_cards(up, *hidden)  # lower is better
        if dealer > weakest_qualifier:
            ends["dealer_not_qualified"] += 1
        else:
            ends["push" if dealer == mine else "win" if mine < dealer else "lose"] += 1
    assert Counter(dealer_hands(CURRENT, hand.split(), up_card)) == ends


def test_advice_uses_the_hands_own_pay_table():
    view = GAME.view(deal("As Ks Qs Js Ts", "Ah"), 0)
    setup = replace(SETUP, rules=with_payout(CURRENT, "royal_flush", 100))
    assert GAME.advise(setup, view)["bet_ev"] == (62_551 + 100_633 * 201) / comb(46, 4)


def test_there_is_no_advice_for_an_onlooker_or_a_finished_hand():
    state = deal("As Ks Qs Js Ts", "Ah")
    folded = GAME.act(state, 0, {"type": "fold"}).state
    for view in (GAME.view(state, None), GAME.view(folded, 0)):
        with pytest.raises(IllegalAction, match="still open"):
            GAME.advise(SETUP, view)


def test_the_command_counts_every_deal(counted):
    assert counted["outcomes"] == OPTIMAL["outcomes"]
    assert counted["combinations"] == CASES["combinations"] == comb(52, 5) * comb(47, 5) * 5
    assert counted["net_antes"] == OPTIMAL["net_antes"]
    assert counted["house_edge"] == -OPTIMAL["net_antes"] / CASES["combinations"]


def test_the_published_odds_follow_from_the_pay_table(counted):
    published = {**GAME.odds._asdict(), "theoretical_return": GAME.odds.theoretical_return}
    assert counted["strategy"] == published.pop("strategy")
    assert {name: counted[name] for name in published} == pytest.approx(published, rel=1e-12)


def test_the_published_deviation_is_that_of_paid_less_expected(counted):
    mean = squares = 0
    for name, row in counted["outcomes"].items():
        wagered = 1 if name == "fold" else 3
        surprise = wagered + row["net_antes"] - GAME.odds.theoretical_return * wagered
        mean += surprise * row["count"] / counted["combinations"]
        squares += surprise**2 * row["count"] / counted["combinations"]
    assert mean == pytest.approx(0, abs=1e-12)
    assert sqrt(squares) == pytest.approx(GAME.odds.deviation, rel=1e-12)


@pytest.mark.slow
def test_the_command_tries_another_royal_flush_payout():
    report = casino_odds("caribbean-stud", "--royal-pays", "100").stdout
    assert f"{OPTIMAL['net_antes_if_royal_paid_100']:,} antes" in report
    assert "5.224% of the ante" in report
    # What the published strategy claims: only ace-king hands go both ways.
    assert "Weakest bet     A-K-" in report
    assert "Strongest fold  A-K-" in report


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["holdem"], "caribbean-stud"),
        (["caribbean-stud", "--royal-pays", "0"], "--royal-pays"),
        (["caribbean-stud", "--royal-pays", "many"], "--royal-pays"),
    ],
)
def test_the_command_refuses_bad_arguments(arguments, complaint):
    result = casino_odds(*arguments)
    assert result.exit_code == 2
    assert complaint in result.stderr


def test_only_the_count_loads_numpy():
    check = "import sys, casino.cli.odds; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0
