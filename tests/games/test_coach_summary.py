"""What one finished hand of Hold'em shows of a player's habits and luck."""

from itertools import combinations
from random import Random
from statistics import fmean

import pytest

from benchmarks.review import habit_counts, steady_hands
from games.contract import DECK
from games.holdem.coach.habits import STRONG
from games.holdem.showdown import settle
from games.holdem.state import BOARD_SIZES, MAX_PLAYERS, MIN_PLAYERS, RIVER, copy_of
from games.lessons import check_summary
from tests.games.holdem_spots import GAME, SETUP, action_of, any_action, odd_table


def summaries(hands, actions, board="2c 7d 9h Js 3s", stacks=None):
    """By seat. Seat 0 has the button."""
    step = GAME.deal(SETUP, dict(enumerate(stacks or [5000] * len(hands))), DECK, None)
    step.state["board"] = board.split()
    for player in step.state["players"]:
        player["cards"] = hands[player["seat"]].split()
    for word in actions.split():
        step = GAME.act(step.state, step.to_act, action_of(word))
    assert step.outcome
    views = (GAME.view(step.state, seat) for seat in range(len(hands)))
    return [
        check_summary(GAME.summarise(SETUP, view, step.outcome.result), GAME.habits)
        for view in views
    ]


def shown(summary):
    return {name: each.did for name, each in summary.habits.items()}


def test_habits_of_a_raiser_a_folder_and_a_caller():
    raiser, folder, caller = summaries(["As Ah", "4c 5d", "Ks Kh"], "120 fold call" + " check" * 6)
    assert shown(raiser) == {"played": True, "raised": True, "showdown": True, "showdown_won": True}
    assert shown(folder) == {"played": False, "raised": False}
    assert shown(caller) == shown(raiser) | {"raised": False, "showdown_won": False}
    assert [each.all_in_net for each in (raiser, folder, caller)] == [None] * 3


def test_a_blind_is_no_choice():
    _, unasked = summaries(["4c 5d", "As Ah"], "fold")
    assert shown(unasked) == {}
    _, checker = summaries(["4c 5d", "As Ah"], "call check 100 fold")
    assert shown(checker) == {"played": False, "raised": False, "showdown": False}


def test_strong_play_depends_on_the_table():
    two, six = (summaries([f"{r}s {r}h" for r in "AKQT86"[:n]], "fold " * (n - 1)) for n in (2, 6))
    assert two[0].habits["played"].strong > 2 * six[0].habits["played"].strong
    assert list(STRONG) == list(range(MIN_PLAYERS, MAX_PLAYERS + 1))


@pytest.mark.parametrize("seats", [2, 6, 9])
def test_the_table_of_strong_play_is_still_the_strategys(seats):
    for (count, of), stated in zip(
        habit_counts(steady_hands(seats, 300)), STRONG[seats], strict=True
    ):
        assert count / of == pytest.approx(stated, abs=0.03 + 1.5 / of**0.5)


def test_aces_against_kings_are_worth_their_known_share():
    aces, kings = summaries(["As Ah", "Kd Kc"], "all_in call", board="Ks 7d 9h Js 3s")
    assert aces.all_in_net == pytest.approx((0.8126 - 0.5) * 10_000, abs=150)
    assert kings.all_in_net == pytest.approx(-aces.all_in_net)


def test_a_fold_and_a_river_all_in_leave_nothing_to_luck():
    found = summaries(["As Ah", "4c 5d", "Kd Kc"], "all_in fold call")
    assert [each.all_in_net is None for each in found] == [False, True, False]
    found = summaries(["As Ah", "Kd Kc"], "call check" + " check" * 4 + " all_in call")
    assert [each.all_in_net for each in found] == [None, None]


def test_a_stack_that_a_blind_took_is_an_all_in_too():
    found = summaries(["As Ah", "Kd Kc"], "call", stacks=(5000, 30))
    gain = 60 * 0.813 - 30
    assert [each.all_in_net for each in found] == pytest.approx([gain, -gain], abs=1)


def dealt_out(hand, boards):
    """Each seat's average net, as the rules settle the hand on each of the boards."""
    nets = []
    for board in boards:
        again = copy_of(hand) | {"board": board}
        for player in again["players"]:
            player["won"] = 0
        nets.append({each["seat"]: each["net"] for each in settle(again)[0].result["seats"]})
    return {seat: fmean(net[seat] for net in nets) for seat in nets[0]}


@pytest.mark.parametrize(("street", "hands"), [(0, 12), (1, 8), (2, 25)])
def test_all_ins_agree_with_dealing_out_the_board_and_add_up_to_nothing(street, hands):
    rng, side_pots = Random(street), 0
    while hands:
        setup, stacks, step = odd_table(rng)
        while step.to_act is not None:
            view = GAME.view(step.state, step.to_act)
            step = GAME.act(step.state, step.to_act, any_action(view, rng))
        hand = step.state
        if not hand["actions"] or hand["actions"][-1][0] != street:
            continue
        found = {
            seat: GAME.summarise(setup, GAME.view(hand, seat), step.outcome.result).all_in_net
            for seat in stacks
        }
        if not (found := {seat: net for seat, net in found.items() if net is not None}):
            continue
        hands, side_pots = hands - 1, side_pots + (len(step.outcome.result["pots"]) > 1)
        board = hand["board"][: BOARD_SIZES[street]]
        seen = {card for p in hand["players"] if p["seat"] in found for card in p["cards"]}
        rest = [card for card in DECK if card not in seen and card not in board]
        if street:
            endings, error = combinations(rest, BOARD_SIZES[RIVER] - len(board)), 0
        else:
            endings = (rng.sample(rest, BOARD_SIZES[RIVER]) for _ in range(500))
            error = 0.07 * sum(player["paid"] for player in hand["players"])
        exact = dealt_out(hand, ([*board, *ending] for ending in endings))
        odd_chips = len(step.outcome.result["pots"])
        assert found == pytest.approx({seat: exact[seat] for seat in found}, abs=error + odd_chips)
        assert sum((exact | found).values()) == pytest.approx(0, abs=1e-6)
    assert side_pots
