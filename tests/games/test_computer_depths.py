"""The computers against large bets and with very deep stacks, and what they read of a hand."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from games.contract import DECK
from games.holdem import computer
from games.holdem.computer import STEADY, STYLES, cards, wars
from games.holdem.computer.ranges import rivals_ranges, scaled
from games.holdem.computer.spot import FOLDS, Spot
from games.holdem.computer.strategy import mix_for, own_range
from games.holdem.simulation.duplicate import strategy, win_rate
from games.holdem.simulation.opponents import OPPONENTS
from games.holdem.simulation.table import Table
from games.poker import strength
from tests.games.holdem_spots import GAME, any_action, odd_table
from tests.games.test_computer import every_style, situation

DEEP = {"stacks": (500_000, 500_000)}
BOARD = ("Ks", "9s", "5d", "2c", "7s")


def staying(view, style=STEADY):
    """The share of the computer's range that does not fold."""
    spot = Spot(view)
    held = scaled(own_range(spot, style) * cards.possible(spot.board))
    return held @ (1 - mix_for(spot, style).chances[0])


def folds(hand, actions, style="steady", **table):
    return computer.chances(Spot(situation(hand, actions, **table)), STYLES[style])[FOLDS]


@pytest.mark.parametrize("shown", [3, 4, 5])
def test_the_larger_the_bet_the_fewer_hands_stay_but_enough_to_stop_a_bluff(shown):
    checks, board = "check check " * (shown - 3), " ".join(BOARD[:shown])
    for pots in (1, 3, 10, 40):
        view = situation("Ah Ad", f"150 call {checks} {300 * pots}", board=board, **DEEP)
        assert 0.5 < staying(view) * (1 + pots) < 1.8


@every_style
@pytest.mark.parametrize("shown", [3, 4])
@pytest.mark.parametrize("chips", [50, 75, 150])
def test_after_it_checks_it_does_not_give_up_to_a_small_bet(style, shown, chips):
    checks, board = "check check " * (shown - 3), " ".join(BOARD[:shown])
    view = situation("Ah Ad", f"150 call {checks} check {chips}", board=board)
    assert staying(view, STYLES[style]) > 0.84 * 300 / (300 + chips)


@every_style
@pytest.mark.parametrize("seats", [2, 6])
def test_an_all_in_of_thousands_of_pots_is_called_by_the_nuts_alone(style, seats):
    actions = "call " * (seats - 1) + "check " * (1 + 2 * seats) + "all_in"
    table = {"board": " ".join(BOARD), "stacks": [500_000] * seats}
    assert folds("As 3s", actions, style, **table) == 0
    for hand in ("Qs 8s", "8h 6h", "Kh Kd", "Ah Kd"):
        assert folds(hand, actions, style, **table) == 1


@every_style
def test_only_aces_take_a_deep_war_of_raises_to_the_end(style):
    war = "150 500 1600 5000 16000 50000 160000"
    for hand, expected in [("As Ah", 0), ("Ks Kh", 1), ("As Ks", 1)]:
        assert folds(hand, war, style, **DEEP) == pytest.approx(expected)
    assert folds("Ks Kh", "150 500 1600 all_in", style) == 0


@every_style
def test_it_never_answers_a_small_raise_with_thousands_of_big_blinds(style):
    spot = Spot(situation("Ks Kh", "100 150 200 250", **DEEP))
    assert max(mix_for(spot, STYLES[style]).totals) < 2000


def test_a_good_price_is_taken_however_much_is_in_the_pot():
    assert folds("Ks Kh", "150 450000 all_in", **DEEP) < 1


@pytest.mark.parametrize(("seats", "deals"), [(2, 250), (6, 120)])
def test_waiting_for_the_nuts_loses_at_ten_thousand_big_blinds(seats, deals):
    table = Table(seats, 10_000)
    results = table.duplicate(OPPONENTS["nuts-all-in"], strategy("curious"), deals, seed=1)
    assert win_rate(list(results)).high < 0


def test_a_card_that_blocks_the_flush_makes_a_call_likelier():
    actions, board = "120 call check 90 call check check 800", "Ks 9s 5d 2c 3s"
    assert folds("9c Qs", actions, board=board) < folds("9c Qd", actions, board=board) - 0.1


def test_the_nuts_never_let_the_river_end_without_a_raise():
    for last in ("check", "60", "240", "900"):
        view = situation("As Qs", f"120 call check check check check {last}", board=" ".join(BOARD))
        spot = Spot(view)
        assert computer.chances(spot, STEADY)[spot.to_call] == 0


def test_a_raise_narrows_a_rivals_range_to_better_hands():
    spot = Spot(situation("7c 2d", "120 400 fold fold fold fold", stacks=[5000] * 6))
    (held,) = rivals_ranges(spot, seen=spot.cards).values()
    aces, junk, blocked = (
        held[cards.index_of(each.split())] for each in ("As Ah", "8s 3h", "7c 7d")
    )
    assert held.sum() == pytest.approx(1)
    assert aces > 100 * junk > blocked == 0


def test_every_hands_strength_and_the_nuts_agree_with_the_evaluator():
    rng = Random(1)
    for deck in (DECK, DECK[-20:], DECK[::2]) * 4:
        board = tuple(rng.sample(deck, rng.randint(3, 5)))
        rest = [card for card in DECK if card not in board]
        made = {(a, b): strength([a, b, *board]) for a in rest for b in rest if a < b}
        best_first = sorted(made, key=made.get, reverse=True)
        for hand, value in made.items():
            best = next(other for other in best_first if not {*other} & {*hand})
            assert cards.strengths(board)[cards.index_of(hand)] == value
            assert cards.is_unbeaten(hand, board) == (value >= made[best])


def test_an_earlier_decision_is_worked_out_as_it_really_was():
    rng, compared = Random(1), 0
    for _ in range(200):
        (_, _, step), last = odd_table(rng), None
        while step.to_act is not None and len(step.state["actions"]) <= wars.MOST_MOVES:
            spot = Spot(GAME.view(step.state, step.to_act))
            # A blind that took a whole stack passes for an ante once the flop has come.
            if last and spot.blinds == last.blinds:
                assert (spot.before, spot.before.offers) == (last, last.offers)
                assert not spot.before.cards
                compared += 1
            step, last = GAME.act(step.state, step.to_act, any_action(spot.view, rng)), spot
    assert compared > 1000


@pytest.mark.parametrize("prizes", [None, (65, 35), (40, 30, 20, 10)])
def test_at_any_table_every_hand_has_chances_that_add_up_and_legal_moves(prizes):
    rng = Random(str(prizes))
    for _ in range(80):
        _, _, step = odd_table(rng)
        while step.to_act is not None:
            view = replace(GAME.view(step.state, step.to_act), prizes=prizes)
            spot, style = Spot(view), rng.choice(list(STYLES.values()))
            chances = mix_for(spot, style).chances[:, cards.possible(spot.board)]
            assert chances.min() >= 0
            np.testing.assert_allclose(chances.sum(axis=0), 1, atol=1e-5)
            for total, chance in computer.chances(spot, style).items():
                if chance:
                    GAME.act(step.state, step.to_act, spot.action_to(total))
            step = GAME.act(step.state, step.to_act, any_action(view, rng))


def test_a_war_of_a_thousand_raises_is_answered():
    actions = "call check check check check check " + " ".join(map(str, range(50, 50_000, 50)))
    view = situation("As Qs", actions, board=" ".join(BOARD), **DEEP)
    assert computer.choose(view, STEADY, Random(1))["type"] in ("raise", "all_in")
