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
from games.holdem.computer.draws import outs
from games.holdem.computer.equity import equity, equity_against
from games.holdem.computer.ranges import Range
from games.holdem.computer.spot import Spot
from games.holdem.computer.starting_hands import holding, percentile
from games.holdem.simulation.opponents import OPPONENTS
from games.poker import strength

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


def test_a_full_table_has_no_twins_and_cover_is_the_most_careful():
    assert len(set(GAME.styles.values())) >= 5
    opens = {style: share(first_in(style, folds=3), "raise") for style in GAME.styles}
    bluffs = situation("7c 6d", "150 call check", board="As Kh 2d")
    bets = {style: kinds(bluffs, style, 100)["raise"] for style in GAME.styles}
    assert min(opens, key=opens.get) == min(bets, key=bets.get) == GAME.cover_style
    assert max(opens.values()) > 1.25 * min(opens.values())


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
    assert 0.1 < share(early, "raise") < 0.27 < 0.35 < share(late, "raise") < 0.65
    for action in early + late + first_in(style, folds=4):
        assert action["type"] != "all_in"
        assert action.get("to", 0) <= 175


@every_style
def test_a_short_stack_goes_all_in_or_folds(style):
    actions = first_in(style, folds=3, stack=400)
    assert share(actions, "raise") == 0
    assert 0.25 < share(actions, "all_in") < 0.65


@every_style
def test_it_calls_an_all_in_with_good_hands_only(style):
    for cards, expected in [("As Ad", "call"), ("Qs Qd", "call"), ("9c 4d", "fold")]:
        assert set(kinds(situation(cards, "all_in"), style, 20)) == {expected}


@every_style
def test_it_never_folds_a_hand_that_cannot_lose(style):
    shove = "call check check check check check all_in"
    for cards, board in [("As Ks", "Qs Js Ts 2d 2c"), ("2c 3d", "As Ks Qs Js Ts")]:
        assert "fold" not in kinds(situation(cards, shove, board=board), style, 20)


@every_style
def test_a_draw_calls_a_small_bet_and_folds_to_a_huge_one(style):
    def facing(bet):
        view = situation("8s 7s", f"150 call check check {bet}", board="As Ks 2d 3c")
        return kinds(view, style, 20)

    assert facing(50)["fold"] == 0
    assert facing(2000)["fold"] == 20


@every_style
def test_neither_a_bet_nor_its_size_gives_the_hand_away(style):
    sizes = []
    for cards in ("Ad Ac", "7c 6d"):
        actions = choices(situation(cards, "150 call check", board="As Kh 2d"), style, 100)
        assert 0.1 < share(actions, "raise") < 1
        bets = [action["to"] for action in actions if "to" in action]
        assert len(set(bets)) > 3
        assert 100 <= min(bets) <= max(bets) <= 300
        sizes.append(sum(bets) / len(bets))
    assert sizes[0] == pytest.approx(sizes[1], rel=0.1)


def test_betting_narrows_the_opponents_range():
    def top_pair(actions):
        view = situation("Kd 9c", actions, board="Ks Th 6d 3c 2s")
        return equity(Spot(view), [1], Random(1)).share

    checked, bet = (
        top_pair("150 call check check check check check"),
        top_pair("150 call 200 call 500 call 1200"),
    )
    assert checked > 0.85 > 0.7 > bet


def test_sampled_equity_is_near_the_exact_count():
    own, theirs, board = ["Ah", "Kh"], ["Qs", "Qd"], ["7h", "2h", "9c"]
    rest = [card for card in DECK if card not in own + theirs + board]
    wins = [
        strength([*own, *board, *r]) > strength([*theirs, *board, *r])
        for r in combinations(rest, 2)
    ]
    sampled = equity_against(own, board, [Range([holding(theirs)], [1])], 10_000, Random(1))
    assert sampled.share == pytest.approx(sum(wins) / len(wins), abs=0.015)


def test_starting_hands_are_in_a_sensible_order():
    order = ["As Ad", "Ks Kd", "As Ks", "As Kd", "Ks Qd", "7s 6s", "Js 4d", "7s 2d"]
    ranks = [percentile(cards.split()) for cards in order]
    assert ranks == sorted(set(ranks))
    assert ranks[0] == 6 / 1326


@pytest.mark.parametrize(
    ("cards", "board", "expected"),
    [
        ("9c 8d", "7h 6s 2c", 8),
        ("Ac 2d", "3h 4s Kc", 4),
        ("Ah Jh", "7h 2h 8c", 9),
        ("Kc 2d", "9h 8h 7h 6h", 0),  # the draws are the board's
    ],
)
def test_outs(cards, board, expected):
    assert outs(holding(cards.split()), holding(board.split())) == expected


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
