"""Hold'em's review of one choice."""

import re
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from games.contract import DECK, Coaching
from games.holdem import computer
from games.holdem.computer import wars
from games.holdem.computer.spot import Spot
from games.lessons import check_lesson
from tests.games.holdem_spots import GAME, SETUP, any_action, odd_table, review
from tests.games.test_computer import situation

SIX = {"stacks": [5000] * 6}
TO_THE_RIVER = "120 call check check check check"
BUBBLE = {"stacks": (2000, 2000, 2000, 100)}


def test_holdem_offers_a_review():
    assert isinstance(GAME, Coaching)


@pytest.mark.parametrize(
    ("cards", "actions", "choice", "table", "words"),
    [
        ("Kd 9c", "call", "fold", {}, "Folding when you could check"),
        ("As Ah", "", "fold", SIX, "Folding was"),
        ("As Ah", "", "fold", {}, "Folding was"),
        ("Ks Kh", "120 400", "fold", SIX, "Folding was"),
        ("As Ah", "all_in", "fold", {"stacks": (500_000, 500_000)}, "Folding was"),
        ("7c 2d", "all_in", "call", {}, "Calling was"),
        ("7c 2d", "", "all_in", SIX, "Going all-in"),
        ("7c 2d", "120", "all_in", SIX, "Going all-in"),
        ("Ks Kh", "", "all_in", {"stacks": [500_000] * 6}, "Going all-in"),
        ("9s 9h", "120 call 200", "fold", {"board": "9d 5c 2h"}, "Folding was"),
        ("4c 3d", f"{TO_THE_RIVER} 240", "call", {"board": "As Kh 9d 8c Js"}, "Calling was"),
        ("Qc Td", f"{TO_THE_RIVER} 240", "fold", {"board": "As Kh 9d 8c Js"}, "could not lose"),
        ("Qc Td", f"{TO_THE_RIVER} 240", "call", {"board": "As Kh 9d 8c Js"}, "Only calling"),
        ("Qc Td", f"{TO_THE_RIVER} check", "check", {"board": "As Kh 9d 8c Js"}, "Only checking"),
        ("4c 3d", f"{TO_THE_RIVER} all_in", "fold", {"board": "As Kh Qd Jc Ts"}, "could not lose"),
        # The strategy would never have come this far with these cards.
        ("7c 2d", "120 400 1000 all_in", "call", {"stacks": (20_000, 20_000)}, "Calling was"),
    ],
)
def test_a_blunder_is_a_mistake_with_a_cost(cards, actions, choice, table, words):
    lesson = review(cards, actions, choice, **table)
    assert lesson.verdict == "mistake"
    assert words in lesson.text
    assert f"an estimated {lesson.cost:,} chips" in lesson.text
    assert 0 < lesson.cost <= sum(table.get("stacks", (5000, 5000)))


@pytest.mark.parametrize(
    ("cards", "actions", "choice", "table"),
    [
        pytest.param("7c 2d", "", "call", SIX, id="a loose limp costs little"),
        pytest.param("7c 2d", "", "120", SIX, id="so does a loose raise"),
        pytest.param("As Ah", "", "call", SIX, id="a slow play"),
        pytest.param("As Ah", "", "all_in", SIX, id="too much with the best hand"),
        pytest.param("7c 2d", "", "all_in", {"stacks": (250, 250)}, id="a short stack's push"),
        pytest.param("Kd Jc", "all_in", "call", {}, id="right against any two cards"),
        pytest.param("Jd Jc", "120 400 all_in", "fold", SIX, id="right against a tight player"),
        pytest.param(
            "Ad 5d", "fold fold 112 fold 475 fold 1125", "all_in", SIX, id="a known bluff"
        ),
        pytest.param(
            "Kc As",
            "150 call 150 call 450 call check 750 1500 all_in",
            "fold",
            {"board": "3d Ad 8d Kh 6h"},
            id="right against someone who never bluffs",
        ),
        pytest.param("6h 5h", "120 call 400", "call", {"board": "Kh 9h 2c"}, id="a dear draw"),
        pytest.param(
            "4c 3d", f"{TO_THE_RIVER} check", "180", {"board": "As Kh 9d 8c Js"}, id="a bluff"
        ),
        pytest.param(
            "Qc Td", TO_THE_RIVER, "check", {"board": "As Kh 9d 8c Js"}, id="the nuts, not last"
        ),
        pytest.param(
            "4c 3d", f"{TO_THE_RIVER} 240", "call", {"board": "As Kh Qd Jc Ts"}, id="board plays"
        ),
        pytest.param(
            "4c 3d", f"{TO_THE_RIVER} check", "check", {"board": "As Ks Qs Js Ts"}, id="so it does"
        ),
    ],
)
def test_what_is_not_clearly_worse_is_no_mistake(cards, actions, choice, table):
    lesson = review(cards, actions, choice, **table)
    assert lesson.verdict != "mistake"
    assert lesson.cost == 0
    assert "estimate" in lesson.text


def test_a_lesson_gives_the_price_the_chances_and_the_strategy():
    lesson = review("As Ah", "all_in", "call")
    assert (lesson.stage, lesson.chose, lesson.verdict) == ("Before the flop", "Call 4,950", "good")
    assert lesson.price == 4950 / 10_000
    assert 0.78 < lesson.chances < 0.9
    assert not lesson.exact
    assert lesson.text == (
        "A call of 4,950 had to win 50% of the time to break even, and your chances were about"
        f" {lesson.chances:.0%} against what your opponent could hold. Here, strong play almost"
        " always calls. By this estimate, calling was a good choice."
    )


def test_the_chances_follow_the_opponents_play():
    def chances(actions):
        return review("Kd Jc", actions, "fold", **SIX).chances

    assert chances("") > chances("120") + 0.05 > chances("120 400") + 0.1


def test_the_options_are_the_computers_own():
    view = situation("Ah 5h", "120 call check", board="Kh 9h 2c")
    found = computer.chances(Spot(view), computer.STEADY)
    options = GAME.coach(SETUP, view, {"type": "check"}).options
    bets = sum(each.share for each in options if each.action["type"] == "raise")
    assert bets == pytest.approx(1 - found[0], abs=0.02)


def test_another_size_of_raise_is_a_raise_unless_it_is_huge():
    verdicts = [review("Ks Kh", "", to, **SIX).verdict for to in ("100", "137", "250", "1500")]
    assert verdicts == ["good", "good", "good", "unusual"]


def test_a_short_stack_pays_only_for_the_pot_that_it_can_win():
    lesson = review("As Ah", "all_in all_in", "call", stacks=(5000, 5000, 500))
    assert (lesson.chose, lesson.price) == ("Call 450", 450 / 1500)


def test_a_side_pot_is_played_against_its_own_rivals():
    def chances(short):
        return review("Qs Qh", "all_in all_in", "call", stacks=(short, 5000, 5000)).chances

    assert chances(100) > chances(4900) + 0.05


@pytest.mark.parametrize("prizes", [(100, 100, 100), ()], ids=["equal prizes", "unknown prizes"])
def test_prizes_can_excuse_a_tight_fold(prizes):
    def lesson(prizes):
        return review("Ks Kh", "fold fold all_in", "fold", prizes=prizes, **BUBBLE)

    assert lesson(None).verdict == lesson((300,)).verdict == "mistake"
    assert lesson(prizes).verdict != "mistake"
    assert "prizes at stake" in lesson(prizes).text


@pytest.mark.parametrize("prizes", [(150, 90, 60), ()])
def test_prizes_excuse_no_blunder(prizes):
    assert review("7c 2d", "fold fold all_in", "call", prizes=prizes, **BUBBLE).verdict == "mistake"
    assert review("As Ah", "fold", "fold", prizes=prizes, **BUBBLE).verdict == "mistake"


@pytest.mark.parametrize("seed", range(4))
def test_any_choice_at_any_table_gets_a_plain_lesson(seed):
    rng = Random(seed)
    for _ in range(20):
        setup, stacks, step = odd_table(rng)
        prizes = rng.choice((None, (), (50, 30, 20), (1, 1)))
        while step.to_act is not None:
            view = replace(GAME.view(step.state, step.to_act), prizes=prizes)
            action = any_action(view, rng)
            lesson = check_lesson(GAME.coach(setup, view, action), view)
            assert lesson == GAME.coach(setup, view, action)
            assert (lesson.verdict == "mistake") == (lesson.cost > 0)
            assert lesson.cost <= 1.05 * sum(stacks.values()) + 1
            assert lesson.text.count(".") == 3
            assert not re.search(r"\d{4}|equity|range|\bEV\b|\bnan\b|None", lesson.text)
            assert len({each.label for each in lesson.options}) == len(lesson.options)
            for option in lesson.options:
                GAME.act(step.state, step.to_act, option.action)
                if option.share >= 0.1:
                    assert GAME.coach(setup, view, option.action).verdict == "good"
            step = GAME.act(step.state, step.to_act, action)


@pytest.mark.parametrize("seats", [2, 3, 9])
def test_a_war_of_least_raises_is_cut_short_and_keeps_its_price(seats):
    rng, stacks = Random(seats), dict.fromkeys(range(seats), 500_000)
    step, moves = GAME.deal(SETUP, stacks, rng.sample(DECK, len(DECK)), None), 0
    while step.to_act is not None:
        view, moves = GAME.view(step.state, step.to_act), moves + 1
        spot = Spot(view)
        made = Counter((a["street"], a["type"]) for a in view.table["actions"])
        raises = made[view.table["street"], "raise"] < 150 and (spot.seat < 2 or rng.random() < 0.3)
        action = spot.raise_to(0) if raises else spot.check_or_call()
        if moves % 37 == 0:
            assert len(spot.history) <= max(wars.MOST_MOVES, 12 * seats)
            assert spot.paid == {seat: stacks[seat] - view.stacks[seat] for seat in stacks}
            assert (spot.antes, sum(spot.blinds.values())) == (0, 75)
            owed = view.legal_actions[1].get("amount", 0)
            lesson = check_lesson(GAME.coach(SETUP, view, action), view)
            assert lesson.price == (owed / (view.table["pot"] + owed) or None)
        step = GAME.act(step.state, step.to_act, action)
    assert moves > 600
