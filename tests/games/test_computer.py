"""How the Hold'em computer player behaves, in every style."""

import os
import subprocess
import sys
from collections import Counter
from itertools import combinations
from random import Random

import pytest

from games.contract import DECK
from games.holdem import Holdem
from games.holdem.simulation.opponents import OPPONENTS

GAME = Holdem()
ALL_HANDS = list(combinations(DECK, 2))
every_style = pytest.mark.parametrize("style", GAME.styles)


def situation(cards, actions="", *, board="", stacks=(5000, 5000)):
    """The view of whoever acts after `actions`, holding `cards`. A number is a raise to it."""
    step = GAME.deal(GAME.spec.setup(), dict(enumerate(stacks)), DECK, None)
    for word in actions.split():
        action = {"type": "raise", "to": int(word)} if word.isdigit() else {"type": word}
        step = GAME.act(step.state, step.to_act, action)
    step.state["board"] = board.split()
    step.state["players"][step.state["turn"]]["cards"] = cards.split()
    return GAME.view(step.state, step.to_act)


def choices(view, style, times=60):
    return [GAME.choose(view, style, Random(seed)) for seed in range(times)]


def kinds(view, style, times=60):
    return Counter(action["type"] for action in choices(view, style, times))


def first_in(style, folds=0, stack=5000):
    """The style's action with every starting hand, six-handed, when it is folded to."""
    rng = Random(1)
    views = (situation(" ".join(h), "fold " * folds, stacks=[stack] * 6) for h in ALL_HANDS[::3])
    return [GAME.choose(view, style, rng) for view in views]


def share(actions, kind):
    return sum(action["type"] == kind for action in actions) / len(actions)


def test_the_styles_differ_as_their_names_say():
    def rates(view, kind):
        return {style: kinds(view, style, 300)[kind] for style in GAME.styles}

    assert len(set(GAME.styles.values())) == 6
    opens = {style: share(first_in(style, folds=2), "raise") for style in GAME.styles}
    assert min(opens, key=opens.get) == GAME.cover_style
    assert max(opens.values()) > 1.25 * min(opens.values())
    bluffs = rates(situation("7c 6d", "120 call check", board="As Kh 2d"), "raise")
    assert bluffs["careful"] < bluffs["steady"] < bluffs["bold"]
    traps = rates(situation("Kc Kd", "120 call", board="Ks 7h 2d"), "check")
    assert traps["bold"] <= traps["steady"] <= traps["tricky"]


@every_style
def test_it_is_always_legal_and_never_folds_when_it_can_check(style):
    rng, opponents = Random(style), list(OPPONENTS.values())
    for _ in range(150):
        seats = rng.sample(range(6), rng.randint(2, 6))
        stacks = {seat: rng.randint(1, rng.choice([80, 800, 12000])) for seat in seats}
        step = GAME.deal(GAME.spec.setup(), stacks, rng.sample(DECK, 52), None)
        while step.to_act is not None:
            view = GAME.view(step.state, step.to_act)
            if rng.random() < 0.5:
                action = rng.choice(opponents)(view, rng)
            else:
                action = GAME.choose(view, style, rng)
                assert action != {"type": "fold"} or {"type": "check"} not in view.legal_actions
            step = GAME.act(step.state, step.to_act, action)


@every_style
def test_it_opens_small_and_wider_in_late_position(style):
    early, late = first_in(style), first_in(style, folds=3)
    assert 0.1 < share(early, "raise") < 0.32 < 0.35 < share(late, "raise") < 0.65
    for action in early + late + first_in(style, folds=4):
        assert action["type"] != "all_in"
        assert action.get("to", 0) <= 200


@every_style
def test_a_short_stack_goes_all_in_or_folds(style):
    actions = first_in(style, folds=3, stack=400)
    assert share(actions, "call") < 0.02
    assert 0.25 < 1 - share(actions, "fold") < 0.6
    assert share(actions, "raise") == 0


@every_style
def test_it_calls_an_all_in_with_good_hands_only(style):
    for cards, expected in [("As Ad", "call"), ("Qs Qd", "call"), ("9c 4d", "fold")]:
        assert set(kinds(situation(cards, "all_in"), style, 20)) == {expected}


@every_style
def test_it_never_folds_a_hand_that_cannot_lose(style):
    shove = "call check check check check check all_in"
    for cards, board in [
        ("As Ks", "Qs Js Ts 2d 2c"),
        ("2c 3d", "As Ks Qs Js Ts"),
        ("Ks 2d", "Kh Kd Kc As Ad"),
    ]:
        assert "fold" not in kinds(situation(cards, shove, board=board), style, 20)


@every_style
def test_a_draw_calls_a_small_bet_and_folds_to_a_huge_one(style):
    def facing(bet):
        view = situation("8s 7s", f"150 call check check {bet}", board="As Ks 2d 3c")
        return kinds(view, style, 20)

    assert facing(50)["fold"] == 0
    assert facing(2000)["fold"] == 20


def test_each_size_of_bet_is_made_with_strong_hands_and_weak():
    board = "Ks 9h 5d 3c Jd"
    strong, weak = (
        {
            action.get("to")
            for cards in hands
            for action in choices(
                situation(cards, "120 call" + " check" * 5, board=board), "steady"
            )
        }
        for hands in (["Qc Tc", "Jc Js", "Jc 9c", "Jc 8c", "9c 8c"], ["4c 2d", "7c 6c", "8c 2d"])
    )
    assert len(strong & weak - {None}) >= 2


@every_style
def test_it_makes_no_huge_bet_with_deep_stacks(style):
    rng = Random(style)
    for actions, shown in [("120 call", 3), ("120 call check", 3), ("120 call check check", 4)]:
        for _ in range(30):
            cards = rng.sample(DECK, 2 + shown)
            view = situation(" ".join(cards[:2]), actions, board=" ".join(cards[2:]))
            action = GAME.choose(view, style, rng)
            assert action["type"] != "all_in"
            assert action.get("to", 0) < 2 * view.table["pot"]


def test_a_larger_bet_gets_more_folds_whether_or_not_it_is_on_the_menu():
    def folds(bet):
        rng, found = Random(1), []
        for _ in range(200):
            cards = rng.sample(DECK, 5)
            actions = f"500 call check {bet}"
            view = situation(" ".join(cards[:2]), actions, board=" ".join(cards[2:]))
            found.append(GAME.choose(view, "steady", rng))
        return share(found, "fold")

    rates = [folds(bet) for bet in (50, 250, 600, 2500)]
    assert rates == sorted(set(rates))
    assert rates[0] < 0.15


def test_decisions_are_the_same_in_every_process_and_whatever_came_before():
    script = """
import sys
from games.holdem.simulation.duplicate import Matchup, play_deals
list(play_deals(Matchup("bold", "tricky", 3), int(sys.argv[1]), seed=9))
print(list(play_deals(Matchup("steady", "curious", 6), 8, seed=1)))
"""
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", script, warm_up], env=os.environ | {"PYTHONHASHSEED": warm_up}
        )
        for warm_up in ("0", "5")
    )
    assert first == second
